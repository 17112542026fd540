"""Keeps the Portuguese catalogue in step with the source: `python -m scripts.translations`.

It adds new texts to the .ts file as unfinished, drops those no longer used, and compiles the
.qm file. Translate the unfinished ones in Qt Linguist or any editor, and run it again.
Qt's own extractor would file each text under its class, and knows nothing of `later`.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("app", "argumentation", "llm", "metrics", "storage", "widgets")
CATALOGUE = ROOT / "resources" / "translations" / "tribuna_pt_BR.ts"
_TEMPLATE_ARGUMENTS = {"tr": 1, "later": 1, "tr_count": 2}


def source_files() -> list[Path]:
    return sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))


def template_nodes(tree: ast.AST) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            yield from node.args[: _TEMPLATE_ARGUMENTS.get(name, 0)]


def used_texts() -> list[str]:
    """File by file, so that a translator meets each text among its neighbours."""
    texts: list[str] = []
    for path in source_files():
        nodes = template_nodes(ast.parse(path.read_text(encoding="utf-8")))
        for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                texts.append(node.value)
    return list(dict.fromkeys(texts))


def read_catalogue() -> dict[str, str]:
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in ElementTree.parse(CATALOGUE).iter("message")
    }


def write_catalogue(translations: Mapping[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="pt_BR", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Tribuna"
    for source, text in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        state = {} if text else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = text
    ElementTree.indent(root, " ")
    CATALOGUE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    compiler = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run(
        [compiler, "-silent", CATALOGUE, "-qm", CATALOGUE.with_suffix(".qm")], check=True
    )


def main() -> int:
    known = read_catalogue()
    translations = {text: known.get(text, "") for text in used_texts()}
    write_catalogue(translations)
    missing = [text for text, translated in translations.items() if not translated]
    print(f"{len(translations)} texts, {len(missing)} to translate in {CATALOGUE.name}")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
