import ast
import re
from gettext import GNUTranslations
from string import Formatter

import pytest

from scripts import translations

ADVICE = "run `python -m scripts.translations`"


@pytest.fixture(scope="module")
def catalogue():
    return translations.read_catalogue()


def forms(catalogue):
    """Each English text with its translation, singulars and plurals alike."""
    for message in catalogue:
        if message.pluralizable:
            yield from zip(message.id, message.string, strict=True)
        elif message.id:
            yield message.id, message.string


def fields(text):
    return sorted(parts[1:] for parts in Formatter().parse(text) if parts[1] is not None)


def test_every_text_is_translated_and_none_is_stale(catalogue):
    assert translations.untranslated(catalogue) == [], ADVICE
    used = {message.id for message in translations.used_texts()}
    assert {message.id for message in catalogue} == used, ADVICE


def test_translations_keep_their_fields_mnemonics_and_ellipses(catalogue):
    def shape(text):
        return fields(text), len(re.findall(r"&\w", text)), text.endswith("…")

    assert [text for text, pt in forms(catalogue) if pt and shape(text) != shape(pt)] == []


def test_the_compiled_catalogue_is_in_step(catalogue):
    with translations.CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = GNUTranslations(file)

    def translated(text):
        if isinstance(text, str):
            return compiled.gettext(text)
        return tuple(compiled.ngettext(*text, n) for n in (1, 0))

    assert [m.id for m in catalogue if m.id and translated(m.id) != m.string] == [], ADVICE


def templates():
    """Each argument that holds a text to translate, with its place."""
    for path in translations.source_files():
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call):
                positions = translations.MARKERS.get(getattr(call.func, "id", ""), ())
                for node in call.args[: len(positions)]:
                    yield f"{path.name}:{node.lineno}", node


def test_no_template_is_put_together_or_hidden_from_the_catalogue(catalogue):
    """It would show in English. Babel does not look inside f-strings."""
    known = dict(forms(catalogue))
    missed = [
        place
        for place, node in templates()
        if isinstance(node, ast.JoinedStr | ast.BinOp)
        or (isinstance(node, ast.Constant) and node.value not in known)
    ]
    assert missed == []
