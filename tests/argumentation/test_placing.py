import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argumentation.placing import place_quotes
from argumentation.prediction import Placement
from benchmarks.misquotes import inventions, misquotations
from benchmarks.placing import is_right, ours
from storage.formats import read_debates
from storage.sample import sample_debate

SPOKEN = "Eu acho que a IA, né, é é muito útil na escola"
LONG = "A prova é difícil para quem trabalha o dia todo, chega cansado e ainda cuida dos filhos."


def places(text, *quotes):
    return [(quote.start, quote.end) for quote in place_quotes(text, quotes)]


@pytest.mark.parametrize(
    ("text", "quote", "found"),
    [
        (SPOKEN, "Eu acho que a IA é muito útil", "Eu acho que a IA, né, é é muito útil"),
        (SPOKEN, "MUITO UTIL NA ESCOLA", "muito útil na escola"),
        (SPOKEN, "“muito útil na escola.”", "muito útil na escola"),
        (LONG, "difícil pra quem trabalha", "difícil para quem trabalha"),
        (LONG, "O exame é difícil para quem trabalha", "A prova é difícil para quem trabalha"),
        (LONG, "A prova é difícil … cuida dos filhos.", LONG),
    ],
)
def test_a_misquotation_is_placed_approximately(text, quote, found):
    (placed,) = place_quotes(text, [quote])
    assert (placed.text, placed.placement) == (quote, Placement.APPROXIMATE)
    assert text[placed.start : placed.end] == found


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        (SPOKEN, "Eu prefiro comer pizza no domingo"),
        ("Obrigado.", "Obrigado. A inteligência artificial vai mudar tudo o que a escola faz."),
        (SPOKEN, "..."),
        ("", "A IA ajuda"),
    ],
)
def test_an_invented_quote_is_kept_without_a_place(text, quote):
    (placed,) = place_quotes(text, [quote])
    assert (placed.text, placed.placement, placed.start) == (quote, Placement.NONE, None)


def test_a_repeated_quote_takes_the_next_place_and_then_the_first_again():
    assert places("é ruim, e repito, é ruim", *["é ruim"] * 3) == [(0, 6), (18, 24), (0, 6)]


def test_offsets_count_code_points():
    assert places("Bom 😀😀 dia. A IA ajuda.", "A IA ajuda") == [(12, 22)]
    assert places("Sim.\r\nNão.\r\nA IA erra.", "A IA erra") == [(12, 21)]


def test_a_whole_word_comes_before_part_of_one():
    assert places("a democracia e a ia", "ia") == [(17, 19)]


def test_decomposed_accents_and_line_breaks_are_still_exact():
    text = unicodedata.normalize("NFD", "Sim, a ação\r\né útil até lá")
    (placed,) = place_quotes(text, ["a ação é útil até lá"])
    assert (placed.placement, placed.start, placed.end) == (Placement.EXACT, 5, len(text))


def test_blank_quotes_are_dropped():
    assert place_quotes(SPOKEN, ["", " \n"]) == ()


def test_a_long_quote_with_its_first_word_changed_in_a_huge_turn():
    words = Random(1).choices(" ".join(t.text for t in sample_debate().utterances).split(), k=9500)
    words = [word.strip(".,?!") for word in words]
    text, span = " ".join(words), " ".join(words[7000:7200])
    ((start, end),) = places(text, " ".join(["Xilofone", *words[7001:7200]]))
    assert len(text) > 45_000
    assert text[start:end] == span


@given(st.text(), st.lists(st.text(), max_size=3), st.integers(0, 30), st.integers(0, 30))
def test_places_lie_in_the_text_and_a_piece_of_it_is_always_placed(text, quotes, start, size):
    piece = text[start : start + size]
    for quote in place_quotes(text, [*quotes, piece]):
        if quote.text == piece or quote.placement is not Placement.NONE:
            assert 0 <= quote.start < quote.end <= len(text)


def test_misquotations_of_the_real_gold_are_placed_and_inventions_refused(corpora):
    debates, random = read_debates(corpora / "debiss"), Random(2)
    for cases in (misquotations(debates, random), inventions(debates, random)):
        sample = random.sample(list(cases), 800)
        assert sum(is_right(own, ours(own.text, own.quote), 1) for own in sample) >= 792
