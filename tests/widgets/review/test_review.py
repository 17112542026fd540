"""The Review page, driven with the mouse and the keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from app.review.trail import Place
from argumentation.prediction import Status
from base.changes import Change
from tests.support.asking import add_debate, server  # noqa: F401
from tests.support.builders import make_debate, store, store_run
from tests.support.gold_gui import LEFT, click_word, press, said
from tests.support.gui import answer_dialog, choose_file, click, settle, table_texts
from tests.support.judging import CLAIM, DENIAL, FLIPPED, SHORT, THANKS, fill


@pytest.fixture
def page(workspace, open_window):
    _, zebra, okapi = fill(workspace)
    page = open_window().page("review")
    page.show_runs([zebra.id, okapi.id], zebra.id)
    return page


def listed(page):
    """As a screen reader says them."""
    model = page.view.sidebar.list.model()
    role = Qt.ItemDataRole.AccessibleTextRole
    return [model.index(at).data(role) for at in range(model.rowCount())]


def numbers(page):
    return [int(text.split()[0]) for text in listed(page)]


def selected(page):
    """The words outlined in each pane."""
    shapes = [pane.canvas.shape(pane.canvas.selected) for pane in page.view.board.panes]
    return [own and page.focus.utterance.text[slice(*own.mark.ranges[0])] for own in shapes]


def test_the_list_marks_each_label_for_the_active_run(page):
    assert listed(page)[0].splitlines() == [
        "0 · Ana",
        "Argument: no spans",
        "Premise: has errors",
        "Evidence: no spans",
        "Claim: has errors",
    ]
    click_word(page, "alunos", pane=2)
    assert listed(page)[0].endswith("Claim: all found")


def test_the_list_marks_the_gold_where_the_run_has_no_answers(page, workspace):
    store(workspace, make_debate(("Ana", "Sim.", {"claim": ["Sim"]}), name="unasked"))
    page.session.announce(Change.DEBATES)
    page.select(Place(workspace.find_debates(["unasked"])[0].id, 0))
    assert page.walk.active
    assert listed(page)[0].splitlines()[1] == "Argument: no spans"


def test_search_ignores_case_and_accents_and_enter_opens_the_first(page):
    press(page, "Ctrl+F")
    QTest.keyClicks(page.view.sidebar.search, "ATENCAO")
    assert numbers(page) == [2]
    press(page, "Return")
    assert page.view.board.text == f"{THANKS}."
    page.view.sidebar.search.setText("[.*")
    assert numbers(page) == []
    press(page, "Alt+Down")
    page.view.sidebar.search.clear()
    assert (numbers(page), page.view.sidebar.list.currentIndex().row()) == ([0, 1, 2], 2)


def test_the_errors_filter_follows_the_threshold(page):
    for _ in range(2):
        QTest.keyClick(page.view.sidebar.filter, Qt.Key.Key_Down)
    assert numbers(page) == [0, 2]
    page.main.top_bar.threshold.setValue(90)
    assert numbers(page) == [0, 1, 2]


def test_partners_are_selected_together_from_either_side(page):
    click_word(page, "alunos")
    assert selected(page) == [CLAIM, SHORT, CLAIM]
    assert page.view.pair.outcome.text() == "similarity 0.26 · no match"
    press(page, "Esc")
    assert selected(page) == [None] * 3
    click_word(page, "alunos", pane=2)
    assert selected(page) == [CLAIM, SHORT, CLAIM]
    assert page.view.pair.outcome.text() == "similarity 1.00 · match"


def test_the_keyboard_reaches_every_pair_and_underlines_the_words_that_differ(page):
    seen = []
    for _ in range(4):
        press(page, "]")
        seen.append((page.view.pair.title.text(), page.view.pair.outcome.text()[-6:]))
    assert sorted(seen) == [
        ("Claim · okapi", " match"),
        ("Claim · zebra", " match"),
        ("Premise · okapi", "missed"),
        ("Premise · zebra", "missed"),
    ]
    for keys in ("Down", "]"):
        press(page, keys)
    texts = page.view.pair.texts
    assert texts.toPlainText() == f"Gold  {DENIAL}\nQuote  {FLIPPED}"
    block = texts.document().firstBlock()
    changed = [own for own in block.textFormats() if own.format.fontUnderline()]
    assert [block.text()[own.start : own.start + own.length] for own in changed] == ["não"]


def test_the_figures_follow_the_threshold_and_the_counting_rule(page):
    def claims():
        return " ".join(table_texts(page.view.figures.here)[3])

    bar = page.main.top_bar
    assert claims() == "Claim 4 same 0 1 1 0 0.00 4 same 1 0 0 0 1.00"
    QTest.keyClick(bar.counting, Qt.Key.Key_Down)
    assert claims().startswith("Claim 4 same 0 1 0 0 0.00")
    bar.threshold.setValue(27)
    QTest.keyClick(bar.threshold, Qt.Key.Key_Left)
    assert claims().startswith("Claim 4 same 1 0 0 0 1.00")


@pytest.mark.parametrize("threshold", [70, 20])
def test_the_totals_are_the_exported_scores(page, cli, workspace, threshold):
    page.view.figures.setCurrentWidget(page.view.figures.totals)
    page.main.top_bar.threshold.setValue(threshold)
    rows = cli("export", workspace.project.path, "scores", "--threshold", threshold / 100).rows
    shown = table_texts(page.view.figures.totals)
    for at, run in enumerate(("zebra", "okapi")):
        own = [row for row in rows if (row["run"], row["debate"]) == (run, "debate")]
        assert [cells[1 + at * 7 : 8 + at * 7] for cells in shown] == [
            [row[name] for name in ("tp", "fp", "fn", "tn")]
            + [f"{float(row[n]):.2f}" if row[n] else "–" for n in ("precision", "recall", "f1")]
            for row in own
        ]


def test_a_total_leads_to_what_it_counts(page):
    page.view.figures.totals.figure_opened.emit(3, 0, 1)
    assert (page.focus.quote.text, len(page.walk.trail.places)) == (SHORT, 2)
    press(page, "Down")
    assert (page.focus.quote.text, page.view.pair.outcome.text()) == (THANKS, "not in the gold")


def test_any_number_of_runs_stand_beside_the_gold(page, workspace):
    for number in range(5):
        store_run(workspace, f"more {number}", (page.focus.debate, {0: {"claim": [CLAIM]}}))
    page.session.announce(Change.RUNS)
    page.view.runs_menu.aboutToShow.emit()
    for entry in page.view.runs_menu.actions():
        if entry.isCheckable() and not entry.isChecked():
            entry.trigger()
    assert (len(page.view.board.panes), page.main.width()) == (8, 1280)
    assert len(table_texts(page.view.figures.here)[0]) == 1 + 7 * 6
    while len(page.view.board.panes) > 1:
        page.view.board.panes[1].close_button.click()
    click_word(page, "alunos")
    assert selected(page) == [CLAIM]


def test_what_has_no_place_or_no_answer_is_said_under_the_pane(workspace, open_window):
    debate = store(workspace, make_debate(("Ana", "A IA ajuda.", {"claim": ["A IA ajuda"]})))
    answers = {"claim": ["<b>pizza</b> no domingo"], "premise": Status.UNREADABLE}
    store_run(workspace, "r", (debate, {0: answers | {"evidence": Status.FAILED}}))
    page = open_window().page("review")
    pane = page.view.board.panes[1]
    assert (
        pane.notice.text() == "The request failed: Evidence. The reply could not be read: Premise."
    )
    item = pane.unplaced.item(0)
    assert item.text() == "Claim ✗ not in the utterance: “<b>pizza</b> no domingo”"
    QTest.mouseClick(
        pane.unplaced.viewport(), LEFT, pos=pane.unplaced.visualItemRect(item).center()
    )
    assert "Quote  <b>pizza</b> no domingo" in page.view.pair.texts.toPlainText()
    assert [" ".join(row[1:]) for row in table_texts(page.view.figures.here)[1:]] == [
        "unread 0 0 0 0 –",
        "failed – – – – –",
        "4 same 0 1 1 0 0.00",
    ]


def test_the_prompt_and_raw_reply_are_shown_with_no_server(workspace, cli, open_window, server):  # noqa: F811
    add_debate(workspace)
    assert cli("run", workspace.project.path, "--model", "ollama:tiny").status == 0
    asked, shown = len(server.calls), []
    page = open_window().page("review")
    click_word(page, "proposta")

    def read(dialog):
        boxes = dialog.findChildren(QPlainTextEdit) + dialog.findChildren(QTextEdit)
        shown.extend(box.toPlainText() for box in boxes)
        dialog.accept()

    answer_dialog(read)
    press(page, "Ctrl+P")
    assert "Eu acho que a proposta 000 ajuda." in "".join(shown)
    assert '"claim": ["a proposta 000 ajuda"]' in "".join(shown)
    assert len(server.calls) == asked


def test_debates_are_reached_by_keyboard(page, workspace):
    other = store(workspace, make_debate(("Eva", "Outro assunto."), name="other"))
    page.session.announce(Change.DEBATES)
    press(page, "Alt+PgDown")
    assert page.session.place == Place(other.id, 0)
    assert page.view.board.panes[1].notice.text() == "No answer for this utterance."
    press(page, "Alt+PgUp")
    assert page.focus.debate.name == "debate"


def test_a_run_from_the_command_line_appears_in_the_open_window(page, workspace, cli, qtbot):
    assert (
        cli("run", workspace.project.path, "--model", "baseline:cues", "--name", "new").status == 0
    )
    qtbot.waitUntil(lambda: page.view.board.contents[1].title == "new", timeout=20_000)
    assert page.view.board.contents[1].subtitle == "found 0 of 2"


@pytest.mark.parametrize(
    ("suffix", "start"), [(".svg", b"<?xml"), (".pdf", b"%PDF"), (".png", b"\x89PNG")]
)
def test_the_picture(page, tmp_path, suffix, start):
    path = tmp_path / f"ação{suffix}"
    answer_dialog(choose_file(path))
    page.main.menus.trigger("picture")
    assert path.read_bytes().startswith(start)
    assert said(page.main) == f"Saved {path}."
    if suffix == ".svg":
        assert all(word in path.read_text("utf-8") for word in ("zebra", "okapi", "alunos"))
    if suffix == ".png":
        assert QImage(str(path)).width() > 900


def test_the_window_exports_the_same_files_as_the_command_line(
    page, workspace, cli, tmp_path, qtbot
):
    def choose(dialog):
        click(dialog, "All tables")
        dialog.runs.tick([workspace.find_run("zebra")])
        dialog.kind.setCurrentIndex(1)
        click(dialog, "Export…")

    (tmp_path / "out").mkdir()
    page.main.top_bar.threshold.setValue(20)
    answer_dialog(choose, choose_file(tmp_path / "out"))
    press(page, "Ctrl+E")
    settle(qtbot, page.main)
    options = ("--run", "zebra", "--threshold", "0.2", "--excel-pt", "-o", tmp_path / "cli.csv")
    for table in ("utterances", "gold", "predictions", "cases", "scores"):
        assert cli("export", workspace.project.path, table, *options).status == 0
        assert (tmp_path / "out" / f"test-{table}.csv").read_bytes() == options[-1].read_bytes()
