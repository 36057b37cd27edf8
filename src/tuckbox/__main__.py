from tuckbox.cli import main

main()
