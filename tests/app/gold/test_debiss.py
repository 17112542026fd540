import threading

import pytest

from app.gold import debiss
from app.importing.debates import import_paths
from app.shell import preferences
from base.errors import Stopped, TribunaError
from base.progress import Progress
from tests.support.corpus_server import HANG, serving, small_corpus

DEBATE = "/makers/data/corpus/debate1_argument_data.csv"
EARLIER = "/makers/data/earlier/debate1_argument_data.csv"


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch, small_corpus(monkeypatch, tmp_path / "published")) as running:
        yield running


def get(workspace, progress=None):
    return import_paths(workspace, debiss.fetch_corpus(False, progress or Progress()))


def test_the_real_files_match_the_pinned_commits_and_checksums(workspace, corpora, monkeypatch):
    base = "/AINDA-Project-UFCG/argument-mining-data"
    files = {
        f"{base}/{commit}/{path.relative_to(corpora / folder).as_posix()}": path.read_bytes()
        for folder, commit in (
            ("debiss", "91586361d9a4b292ee4df6ab2f4fe299d2ef34d3"),
            ("debiss-earlier", "18046d9dde80e9a8ffb6ddbc83bcdf108bfe690c"),
        )
        for path in (corpora / folder).rglob("*.csv")
    }
    with serving(monkeypatch, files) as server:
        debates = [workspace.debate(id_) for id_ in get(workspace).debate_ids]
    assert sorted(server.asked) == sorted(files)
    assert (len(debates), sum(len(debate.utterances) for debate in debates)) == (9, 475)
    assert all(debate.gold.relations for debate in debates)
    assert len(debiss.corpus_files(with_later=True)) == 30


@pytest.mark.parametrize(
    ("body", "cause"), [(b"<html>Sign in</html>", "checksum differs"), (None, "error 404")]
)
def test_a_bad_answer_imports_nothing_and_a_retry_asks_for_the_rest(workspace, server, body, cause):
    good, server.files[EARLIER] = server.files[EARLIER], body
    with pytest.raises(TribunaError, match=cause):
        get(workspace)
    assert (workspace.debates(), debiss.earlier_file().path.exists()) == ([], False)
    server.files[EARLIER] = good
    assert len(get(workspace).debate_ids) == 1
    assert server.asked == [DEBATE, EARLIER, EARLIER]


def test_offline_asks_for_nothing_but_uses_what_is_here(workspace, server):
    preferences.put("offline", True)
    with pytest.raises(TribunaError, match="offline"):
        get(workspace)
    assert server.asked == []
    preferences.put("offline", False)
    get(workspace)
    preferences.put("offline", True)
    assert (len(get(workspace).debate_ids), len(server.asked)) == (1, 2)


def test_forced_offline_mode_holds_too(workspace, server, monkeypatch):
    monkeypatch.setenv("TRIBUNA_OFFLINE", "1")
    with pytest.raises(TribunaError, match="offline"):
        get(workspace)
    assert server.asked == []


def test_a_copy_that_was_changed_is_downloaded_again(workspace, server):
    get(workspace)
    debiss.earlier_file().path.write_bytes(b"saved from a spreadsheet")
    get(workspace)
    assert debiss.earlier_file().present


def test_stop_interrupts_a_server_that_hangs(workspace, server):
    server.files[DEBATE] = HANG
    progress = Progress()
    stopper = threading.Thread(target=lambda: server.hanging.wait(20) and progress.stop())
    stopper.start()
    with pytest.raises(Stopped):
        get(workspace, progress)
    stopper.join()
    assert workspace.debates() == []


def test_a_server_that_never_answers_is_named(workspace, server, monkeypatch):
    server.files[DEBATE] = HANG
    monkeypatch.setattr("storage.downloading.TIMEOUT_SECONDS", 0.2)
    with pytest.raises(TribunaError, match=r"could not be downloaded from 127\.0\.0\.1"):
        get(workspace)
