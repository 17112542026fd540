"""Whatever the parsers are given, they read gold within its text, and refuse only faults."""

import re

from hypothesis import example, given
from hypothesis import strategies as st

from argumentation.audit import audit
from base.errors import TribunaError
from storage.formats.choices import Cut
from storage.formats.debiss.cells import parse_cell
from tests.support.corpus_files import kinds, links, read_one, row, write, write_brat, write_debiss

PIECES = ["a", "Ana: ", "RUI: ", "é", "😀", ". ", " ", "\n", "\r\n", "\xa0", "\ufeff", "\t", "\x1c"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)
CELLS = st.lists(st.sampled_from([*"[](),'\"|-. 19", "claim_1", "('a', 0, 1)"])).map("".join)
NAMES = st.sampled_from(["claim_1", "clam_1", "evidence_1", "evidence_hist_1", "", "{x}", "é"])
ENTRIES = st.lists(st.tuples(NAMES, st.integers(-2, 9), st.integers(-2, 9)), max_size=4)
NUMBERS = st.sampled_from([0, 1, 2, -1, "", "x", "1.0"])
TYPES = st.sampled_from(["support", "", "?", "agree"])


def check(path, may_refuse, **choices):
    """Return the debate, or None for a refusal, which only a faulty input may get."""
    try:
        debate = read_one(path, **choices)
    except TribunaError:
        if may_refuse:
            return None
        raise
    for span in debate.gold.spans:
        text = debate.utterance(span.utterance).text
        edges = [0, *(edge for piece in span.ranges for edge in piece), len(text)]
        assert edges == sorted(edges)
        assert all(text[a:b] == text[a:b].strip() != "" for a, b in span.ranges)
        assert span.label in debate.scheme.names
    assert all(finding.message for finding in audit(debate))
    assert len(links(debate)) == len(debate.gold.relations)
    return debate


def is_blank(text):
    return not text.replace("\ufeff", "").replace("Ana:", "").replace("RUI:", "").strip()


@given(st.lists(st.tuples(st.text("ab_1 |(,"), st.integers(-9, 999), st.integers(-9, 999))))
def test_a_cell_reads_as_python_wrote_it(entries):
    assert parse_cell(repr(entries)) == entries


@given(CELLS)
@example("[('a', 0, 1), ('a', 0, 1),]")
def test_no_entry_of_a_cell_is_passed_over(cell):
    entries = parse_cell(cell)
    if entries is None:
        assert not re.fullmatch(r"\[(\('a', 0, 1\), ?)*\]", cell)
    else:
        assert len(entries) >= cell.count("('a', 0, 1)")


@given(
    st.lists(st.tuples(TEXTS, ENTRIES, ENTRIES), max_size=3),
    st.lists(st.tuples(NUMBERS, NAMES, TYPES, NAMES), max_size=3),
    st.lists(st.tuples(NUMBERS, NAMES, NUMBERS, TYPES, NUMBERS, NAMES), max_size=3),
)
def test_debiss_tables(tmp_path, said, micro, macro):
    rows = [row(n, text, claim=a, evidence=b) for n, (text, a, b) in enumerate(said)]
    path = write_debiss(tmp_path, rows, micro, macro)
    if debate := check(path, may_refuse=all(is_blank(text) for text, *_ in said)):
        assert [turn.text for turn in debate.utterances] == [text for text, *_ in said]


IDS = st.sampled_from(["T1", "T2", "T3", "R1"])
PLACES = st.lists(st.builds("{} {}".format, *[st.integers(0, 40)] * 2), min_size=1, max_size=3)
LINES = st.one_of(
    st.builds(
        "{}\t{} {}\t{}".format,
        IDS,
        st.sampled_from(["Claim", "MajorClaim"]),
        PLACES.map(";".join),
        st.sampled_from(PIECES),
    ),
    st.builds(
        "R1\t{} Arg1:{} Arg2:{}".format, st.sampled_from(["supports", "parts_of_same"]), IDS, IDS
    ),
    st.builds("A1\tStance {} {}".format, IDS, st.sampled_from(["For", ""])),
    st.builds("*\tparts_of_same {} {}".format, IDS, IDS),
)


@given(
    TEXTS, st.lists(LINES, max_size=6, unique_by=lambda line: line[:2] if line[0] == "T" else line)
)
def test_brat_documents(tmp_path, text, lines):
    has_bad_id = any(re.match(r"R1\t\w*Claim", line) for line in lines)
    check(write_brat(tmp_path, text, *lines), may_refuse=has_bad_id or is_blank(text))


@given(st.text("TRA#*1 \t;:\n²٣", max_size=25))
@example("#1\tT")
def test_brat_lines(tmp_path, line):
    path = write_brat(tmp_path, "um dois três quatro", "T11\tClaim 0 2\tum", line)
    is_sound = all(part.strip()[:1] in "#" for part in line.split("\n"))
    if debate := check(path, may_refuse=not is_sound):
        assert debate.text_of(debate.gold.spans[0]) == "um"


MARKS = ["Ana", "Rui", ": ", ":", " - ", "[", "]", "(", ") ", "0:03", " ", "\t", "\n", "\n\n", ". "]
CUE = "\n\n00:00:01,000 --> 00:00:02,000\n"


@given(st.lists(st.sampled_from([*MARKS, "<v Ana>", CUE]), max_size=25), st.sampled_from(Cut))
def test_no_word_of_a_transcript_is_lost_in_silence_or_repeated(tmp_path, pieces, cut):
    text = "".join(pieces) + " fim de tudo aqui."
    for name, content in (("t.txt", f"Eva: Oi.\n{text}"), ("t.srt", f"1{CUE}Oi.\n{text}")):
        debate = check(write(tmp_path / name, content), may_refuse="-->" in text, cut=cut)
        if debate:
            said = " ".join(turn.text for turn in debate.utterances)
            assert said.count("fim de tudo aqui.") == 1 or "doubt" in kinds(debate)
