"""Games on their way out, in other formats."""
