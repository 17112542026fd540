from PySide6.QtWidgets import QWidget

from tests.support.gui import answer_dialog, choose_file
from widgets.common.files import ask_to_open, ask_to_save

CSV = {".csv": "CSV"}


def test_saving_starts_where_the_user_last_saved_and_not_in_the_corpus(qtbot, tmp_path):
    parent, corpus, results = QWidget(), tmp_path / "corpus", tmp_path / "results"
    qtbot.addWidget(parent)
    corpus.mkdir()
    results.mkdir()
    (corpus / "debate.csv").touch()
    answer_dialog(choose_file(results / "first.csv"))
    ask_to_save(parent, "Save", "first", CSV)
    answer_dialog(choose_file(corpus / "debate.csv"))
    assert ask_to_open(parent, "Open", CSV) == [corpus / "debate.csv"]
    answer_dialog(lambda dialog: dialog.accept())
    assert ask_to_save(parent, "Save", "second", CSV) == results / "second.csv"
