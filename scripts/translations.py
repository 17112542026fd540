"""Keeps the Portuguese catalogue in step with the source: `python -m scripts.translations`.

It adds new texts to the .po file, drops those no longer used, and compiles the .mo file.
Translate the empty ones in Poedit or any editor, and run it again.
"""

import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("app", "argumentation", "base", "llm", "metrics", "storage", "widgets")
CATALOGUE = ROOT / "resources" / "translations" / "pt_BR.po"
MARKERS = {"tr": (1,), "later": (1,), "tr_count": (1, 2)}
"""The functions that mark a text, with the positions of the arguments that hold it."""


def source_files() -> list[Path]:
    return sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))


def used_texts() -> Catalog:
    """Extract the texts that the source marks for translation."""
    used = Catalog()
    for path in source_files():
        for _, text, _, _ in extract.extract_from_file("python", path, MARKERS):
            used.add(text)
    return used


def read_catalogue() -> Catalog:
    with CATALOGUE.open("rb") as file:
        return pofile.read_po(file)


def updated_catalogue() -> Catalog:
    """Return the catalogue with exactly the texts that are used."""
    catalogue = read_catalogue()
    catalogue.update(used_texts(), no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def write_catalogue(catalogue: Catalog) -> None:
    with CATALOGUE.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, sort_output=True, ignore_obsolete=True)
    with CATALOGUE.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, read_catalogue())


def untranslated(catalogue: Catalog) -> list[object]:
    """List the texts that lack a translation, or one of its plural forms."""
    return [
        message.id
        for message in catalogue
        if message.fuzzy or not message.string or not all(message.string)
    ]


def main() -> int:
    catalogue = updated_catalogue()
    write_catalogue(catalogue)
    missing = untranslated(catalogue)
    print(f"{len(catalogue)} texts, {len(missing)} to translate in {CATALOGUE.name}")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
