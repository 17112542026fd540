"""A project file that is read-only, damaged, foreign, newer, older, full or in use."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import create_engine

from app.shell.projects import save_copy
from app.workspace import Workspace
from base.errors import TribunaError
from storage.db import migrations
from storage.db.project import APPLICATION_ID, Project
from tests.support.builders import make_debate, store, store_run

TURN = ("Ana", "A IA ajuda.", {"claim": ["A IA ajuda"]})


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr("storage.db.project.BUSY_SECONDS", 10)


@pytest.fixture
def path(tmp_path):
    """A closed project, alone in its folder, with a name that a URI must escape."""
    path = tmp_path / "ação 100% #1" / "a%20b.tribuna"
    with Workspace.open(path, create=True) as workspace:
        debate = store(workspace, make_debate(*[TURN] * 40))
        store_run(workspace, "r", (debate, {n: {"claim": ["A IA"]} for n in range(40)}))
    return path


def files(path):
    return {own.name: own.read_bytes() for own in path.parent.iterdir()}


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def names(path):
    with Workspace.open(path) as workspace:
        return [info.name for info in workspace.debates()]


def test_a_clean_exit_leaves_one_file(cli, path):
    assert cli("run", path, "--model", "baseline:cues").status == 0
    assert cli("export", path, "scores", "--run", "unknown").status == 1
    assert list(files(path)) == [path.name]


@pytest.mark.parametrize("content", [b"\n", b"ab", b"debate,text\n" * 400, None])
def test_a_foreign_file_is_refused_untouched(tmp_path, content):
    path = tmp_path / "other.tribuna"
    if content:
        path.write_bytes(content)
    else:
        execute(path, "CREATE TABLE debates (name)")
    before = files(path)
    with pytest.raises(TribunaError, match=r"other\.tribuna is not a Tribuna project"):
        Project(path, create=True)
    assert files(path) == before


def test_a_newer_file_is_refused_untouched(path):
    execute(path, "UPDATE alembic_version SET version_num = '9999'")
    before = files(path)
    with pytest.raises(TribunaError, match="newer release"):
        Project(path)
    assert files(path) == before


def test_a_file_cut_short_is_refused_untouched(path):
    path.write_bytes(path.read_bytes()[:30_000])
    before = files(path)
    with pytest.raises(TribunaError, match="is damaged"):
        Project(path)
    assert files(path) == before


def test_a_lost_page_gives_the_same_figures_or_a_clear_message(cli, path):
    whole, expected = path.read_bytes(), cli("export", path, "cases")
    refused = 0
    for start in range(0, len(whole), 4096):
        filling = Random(start).choice([bytes(4096), Random(start).randbytes(4096)])
        copy = path.with_name(f"{start}.tribuna")
        copy.write_bytes(whole[:start] + filling + whole[start + 4096 :])
        result = cli("export", copy, "cases")
        if result != expected:
            refused += 1
            assert (result.status, result.out) == (1, "")
            assert "is damaged" in result.err or "not a Tribuna project" in result.err
    assert refused > 5


@pytest.mark.parametrize("damage", [b'{"argument"\0', b'{"argument"\xff'])
def test_damage_inside_a_record_is_named_as_damage(cli, path, damage):
    path.write_bytes(path.read_bytes().replace(b'{"argument":', damage))
    result = cli("export", path, "scores")
    assert (result.status, "is damaged" in result.err) == (1, True), result.err


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_read_only_project_is_read_and_left_as_it_was(cli, path, monkeypatch, journal):
    """A file that was copied while it was open is still marked WAL."""
    expected = cli("export", path, "scores")
    execute(path, f"PRAGMA journal_mode={journal}")
    before = files(path)
    # Permissions would not stop an administrator, so the system's answer is replaced.
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)
    assert cli("export", path, "scores") == expected
    result = cli("run", path, "--model", "baseline:cues")
    assert (result.status, "is read-only" in result.err) == (1, True)
    assert files(path) == before


def test_a_full_disk_keeps_what_was_saved_and_work_goes_on_afterwards(path):
    large = make_debate(*[("Ana", "palavra " * 500)] * 50, name="large")
    with Workspace.open(path) as workspace:

        def limit(pages):
            with workspace.project.read() as connection:
                connection.exec_driver_sql(f"PRAGMA max_page_count={pages}")

        limit(1)
        with pytest.raises(TribunaError, match="is full"):
            store(workspace, large)
        assert names(path) == ["debate"]
        limit(100_000)
        store(workspace, large)
    assert names(path) == ["debate", "large"]


def test_nested_writes_are_all_or_nothing(path):
    with Workspace.open(path) as workspace, pytest.raises(KeyError), workspace.project.write():
        store(workspace, make_debate(TURN, name="second"))
        raise KeyError
    assert names(path) == ["debate"]


def make_older(path, version):
    engine = create_engine(f"sqlite:///{path}")
    with engine.begin() as connection:
        connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
        migrations.upgrade(connection, version)
        connection.exec_driver_sql("INSERT INTO schemes (data) VALUES ('{}')")
    engine.dispose()


def format_of(path):
    assert execute(path, "SELECT data FROM schemes") == [("{}",)]
    return execute(path, "SELECT version_num FROM alembic_version")[0][0]


@pytest.mark.parametrize("version", migrations.FORMATS[:-1])
def test_an_older_file_is_copied_before_it_is_migrated(tmp_path, version):
    make_older(tmp_path / "old.tribuna", version)
    Project(tmp_path / "old.tribuna").close()
    assert {own.name: format_of(own) for own in tmp_path.iterdir()} == {
        "old.tribuna": migrations.FORMATS[-1],
        f"old.format-{version}.tribuna": version,
    }


def test_a_backup_never_replaces_a_file(tmp_path, path):
    """The user may have gone on working in an earlier backup."""
    make_older(tmp_path / "old.tribuna", "0001")
    shutil.copy(path, tmp_path / "old.format-0001.tribuna")
    Project(tmp_path / "old.tribuna").close()
    assert names(tmp_path / "old.format-0001.tribuna") == ["debate"]
    assert format_of(tmp_path / "old.format-0001-2.tribuna") == "0001"


def test_a_failed_migration_changes_nothing(tmp_path, monkeypatch):
    make_older(tmp_path / "old.tribuna", "0001")
    upgrade = migrations.upgrade
    monkeypatch.setattr(migrations, "upgrade", lambda own: upgrade(own, "0003") or 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Project(tmp_path / "old.tribuna")
    assert format_of(tmp_path / "old.tribuna") == "0001"
    monkeypatch.undo()
    assert names(tmp_path / "old.tribuna") == []


def test_copies_made_while_it_is_open_are_whole(path, tmp_path):
    with Workspace.open(path) as workspace:
        store(workspace, make_debate(TURN, name="second"))
        save_copy(workspace.project, tmp_path / "sent.tribuna")
        shutil.copy(path, tmp_path / "dragged.tribuna")
    assert names(tmp_path / "sent.tribuna") == names(tmp_path / "dragged.tribuna") == names(path)


def test_a_reader_keeps_one_view_and_holds_up_no_writer(cli, path):
    with Workspace.open(path) as workspace:
        assert cli("export", path, "gold").status == 0
        with workspace.project.read():
            assert len(workspace.runs()) == 1
            assert cli("run", path, "--model", "baseline:cues").status == 0
            assert len(workspace.runs()) == 1
        assert len(workspace.runs()) == 2


def test_a_writer_that_never_finishes_is_named(path, monkeypatch):
    monkeypatch.setattr("storage.db.project.BUSY_SECONDS", 0.05)
    with Project(path) as other, Workspace.open(path) as workspace, other.write():
        assert names(path) == ["debate"]
        with pytest.raises(TribunaError, match="is busy"):
            store(workspace, make_debate(TURN, name="second"))


def test_many_may_open_write_and_close_at_once(path):
    def visit(number):
        with Workspace.open(path) as workspace:
            store(workspace, make_debate(TURN, name=f"d{number}"))

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(visit, range(24)))
    assert len(names(path)) == 25
    assert list(files(path)) == [path.name]
