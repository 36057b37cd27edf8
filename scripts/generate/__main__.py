"""Writes every file that is made from the Python models."""

from pathlib import Path

from scripts.generate import generated_files

for name, text in generated_files().items():
    (Path(__file__).parents[2] / name).write_text(text, encoding="utf-8", newline="\n")
