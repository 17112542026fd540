"""An open project stays writable, whatever happens around it."""

import subprocess
import sys
from pathlib import Path

import pytest
from sqlalchemy.exc import IntegrityError

import main
from base.errors import TribunaError
from tests.support.builders import make_debate, store


@pytest.mark.skipif(sys.platform != "linux", reason="only there does closing a file end its locks")
def test_a_command_leaves_the_log_though_a_file_dialog_has_read_the_project(workspace):
    path = workspace.project.path
    for file in path.parent.glob(f"{path.name}*"):
        file.read_bytes()
    subprocess.run([sys.executable, main.__file__, "set", path], check=True)
    assert Path(f"{path}-wal").exists()
    store(workspace, make_debate(("Ana", "A IA ajuda.", {}), name="later"))
    assert [info.name for info in workspace.debates()] == ["later"]


def test_a_refused_commit_stores_nothing_and_the_next_write_works(workspace):
    with pytest.raises((TribunaError, IntegrityError)), workspace.project.write() as connection:
        connection.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
        connection.exec_driver_sql("INSERT INTO set_members (set_id, debate_id) VALUES (7, 7)")
    store(workspace, make_debate(("Ana", "A IA ajuda.", {})))
    with workspace.project.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM set_members").scalar() == 0
