from tests.support.builders import make_debate, store
from tests.support.corpus_files import read_one, spans
from tests.support.gui import answer_dialog, choose_file, click, settle, take_message


def test_one_debate_is_exported_as_brat(qtbot, workspace, open_window, tmp_path):
    for name in ("a", "b"):
        store(workspace, make_debate(("Ana", "A IA erra.", {"claim": ["IA erra"]}), name=name))
    window = open_window()
    settle(qtbot, window)
    (folder := tmp_path / "out").mkdir()

    def choose(dialog):
        dialog.scope.setCurrentIndex(dialog.scope.findText("Only a"))
        dialog.format.setCurrentIndex(dialog.format.findData("brat"))
        click(dialog, "Choose a folder…")

    answer_dialog(choose, choose_file(folder))
    window.menus.trigger("export-gold")
    settle(qtbot, window)
    assert [path.name for path in folder.glob("*.ann")] == ["a.ann"]
    assert spans(read_one(folder)) == [(0, "claim", "IA erra")]


def test_an_empty_project_has_nothing_to_export(qtbot, open_window):
    open_window().menus.trigger("export-gold")
    assert "no debate to export" in take_message(qtbot)
