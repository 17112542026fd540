import ast
import re
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from app.window.appearance import CONTEXT
from scripts import translations

ADVICE = "run `python -m scripts.translations`"


@pytest.fixture(scope="module")
def catalogue():
    return translations.read_catalogue()


def fields(text):
    return sorted(parts[1:] for parts in Formatter().parse(text) if parts[1] is not None)


def test_every_text_is_translated_and_none_is_stale(catalogue):
    used = translations.used_texts()
    assert [text for text in used if not catalogue.get(text)] == [], ADVICE
    assert catalogue.keys() - set(used) == set(), ADVICE


def test_translations_keep_their_fields_mnemonics_and_ellipses(catalogue):
    def shape(text):
        return fields(text), len(re.findall(r"&\w", text)), text.endswith("…")

    assert [text for text, pt in catalogue.items() if pt and shape(text) != shape(pt)] == []


def test_the_compiled_catalogue_is_in_step(catalogue):
    compiled = QTranslator()
    assert compiled.load(str(translations.CATALOGUE.with_suffix(".qm")))
    differing = [text for text, pt in catalogue.items() if compiled.translate(CONTEXT, text) != pt]
    assert differing == [], ADVICE


def test_no_template_is_put_together_before_it_is_translated():
    """The catalogue could not hold it, so it would show in English."""
    built = [
        f"{path.name}:{node.lineno}"
        for path in translations.source_files()
        for node in translations.template_nodes(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.JoinedStr | ast.BinOp)
    ]
    assert built == []
