"""What is made from the Python models is up to date. `surface.txt` is one: the record of the public names."""

from pathlib import Path

from scripts.generate import generated_files

ROOT = Path(__file__).parents[1]


def test_no_generated_file_is_out_of_date():
    stale = [name for name, text in generated_files().items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert stale == [], "Run `make generate`. A line that leaves surface.txt needs its upgrade step in CHANGELOG.md."


def test_the_manual_names_all_that_is_public():
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").rglob("*.md"))
    lines = (ROOT / "tests" / "surface.txt").read_text(encoding="utf-8").splitlines()
    names = {line.split()[-1].rpartition(".")[2] for line in lines if "=" not in line}
    assert sorted(name for name in names if name not in manual) == []
