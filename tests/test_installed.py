"""A day's work through the command, in processes of its own.

TRIBUNA_COMMAND names an installed command; without it, this is the checkout's main.py.
"""

import csv
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl

from tests.support.corpus_files import write_debiss
from tests.support.fake_server import FakeServer

INSTALLED = os.environ.get("TRIBUNA_COMMAND")
COMMAND = [INSTALLED] if INSTALLED else [sys.executable, str(Path(__file__).parents[1] / "main.py")]


def tribuna(*arguments, status=0):
    ended = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, timeout=280)
    assert ended.returncode == status, ended.stderr
    return (ended.stderr if status else ended.stdout).decode("utf-8")


def answer(call):
    found = "A IA é útil," in call.body["messages"][-1]["content"]
    return json.dumps(
        {"argument": [], "premise": [], "evidence": [], "claim": ["A IA é útil,"] * found}
    )


def test_from_a_corpus_under_an_accented_path_to_csv_excel_and_word(tmp_path):
    folder = tmp_path / "Meus estudos" / "ação e reação"
    project = folder / "análise 1.tribuna"
    tribuna("import", project, write_debiss(folder / "transcrições"))
    with FakeServer(answer) as server:
        model = ["--model", "ollama:tiny", "--base-url", server.url, "--strategy", "basic"]
        tribuna("run", project, *model, "--name", "execução")
    scores = csv.DictReader(io.StringIO(tribuna("export", project, "scores")))
    (claims,) = [row for row in scores if (row["debate"], row["label"]) == ("pooled", "claim")]
    assert [claims[name] for name in ("run", "tp", "fp", "fn")] == ["execução", "1", "0", "1"]

    tribuna("export", project, "predictions", "-o", folder / "citações.xlsx")
    sheet = openpyxl.load_workbook(folder / "citações.xlsx").active
    assert any("A IA é útil," in row for row in sheet.values)
    tribuna("report", project, "-o", folder / "relatório.docx")
    with zipfile.ZipFile(folder / "relatório.docx") as report:
        assert "execução" in report.read("word/document.xml").decode("utf-8")
    assert "“não há”" in tribuna("resume", project, "não há", status=1)


def test_a_reader_that_leaves_early_is_no_unexpected_error(tmp_path):
    project = tmp_path / "study.tribuna"
    tribuna("import", project, write_debiss(tmp_path))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "export", str(project), "utterances"], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
