import json
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from app.importing.debates import import_paths
from app.reasoning.bank import QuestionBank
from app.reasoning.generating import current_set, generate_set
from argumentation.reasoning.generate import QuestionRecipe
from argumentation.reasoning.tasks import TASKS
from base.errors import Stopped
from base.progress import Progress
from tests.support.arguments import essay
from tests.support.builders import store
from tests.support.questions import QUESTIONS_AN_ESSAY, exported, store_essay


def counts(workspace, **recipe):
    contents = QuestionBank(workspace).contents(generate_set(workspace, QuestionRecipe(**recipe)))
    return Counter(entry.task for entry in contents.entries)


def serial(found):
    return [found[task] for task in ("1H-C", "1H-P", "2H-C", "2H-P", "Int-C", "2-Int-C")]


def table(cli, workspace):
    return cli("export", workspace.project.path, "reasoning").rows


def test_the_microtexts_give_the_known_counts(workspace, corpora):
    import_paths(workspace, [corpora / "microtexts"], Progress())
    found = counts(workspace)
    assert serial(found) == [255, 255, 53, 53, 53, 3]
    assert [found[task] for task in ("1L-P", "2L-P", "LR-C", "DR-P")] == [17, 17, 17, 0]
    assert serial(counts(workspace, linked_in_chains=True)) == [290, 290, 57, 57, 57, 3]


def test_abstrct_gives_the_known_counts(workspace, corpora):
    import_paths(workspace, [corpora / "abstrct"], Progress())
    found = counts(workspace)
    assert serial(found) == [2288, 2288, 327, 327, 327, 8]
    assert [found[task] for task in ("1DR-C", "2DR-C", "DR-P")] == [48, 48, 48]


def test_debiss_gives_portuguese_questions_whose_context_holds_the_options(workspace, corpora):
    import_paths(workspace, [corpora / "debiss"], Progress())
    questions = exported(workspace, current_set(workspace))
    assert {own["language"] for own in questions} == {"pt"}
    assert len({own["debate"] for own in questions}) == 9
    assert max(len(own["context"]) for own in questions) < 12_000
    for own in questions:
        assert all(part in own["context"] for option in own["options"] for part in option)


def test_random_scores_about_a_fifth(workspace, cli):
    for number in range(30):
        store_essay(workspace, f"essay{number}")
    result = cli("ask", workspace.project.path, "--model", "baseline:random")
    rows = table(cli, workspace)
    share = sum(int(row["right"]) for row in rows) / (30 * QUESTIONS_AN_ESSAY)
    assert [row["task"] for row in rows] == list(TASKS)
    assert share == pytest.approx(0.2, abs=0.04)
    assert f"Accuracy {share:.2f}" in result.out


def test_the_export_is_seeded_and_keeps_one_question_on_one_line(workspace, cli, tmp_path):
    store_essay(workspace, "ação", tail=' "😀"\u2028\r\nNA')
    written = []
    for at, seed in enumerate((1, 2, 1)):
        path = tmp_path / f"{at}.jsonl"
        assert cli("questions", workspace.project.path, "--seed", seed, "-o", path).status == 0
        written.append(path.read_text(encoding="utf-8"))
    assert written[0] == written[2] != written[1]
    questions = [json.loads(line) for line in written[0].splitlines()]
    assert len({own["id"] for own in questions}) == QUESTIONS_AN_ESSAY
    (chain,) = [own for own in questions if own["task"] == "2-Int-C"]
    numbers = [text[11:13] for text in (*chain["given"], *chain["options"][chain["answer"]])]
    assert (chain["debate"], numbers) == ("ação", ["01", "04", "02", "03"])
    assert chain["given"][0] in chain["context"]


def test_the_cap_is_reported_with_its_documents(workspace, cli):
    store_essay(workspace, "dense")
    result = cli("questions", workspace.project.path, "--cap", 3)
    assert (
        "The cap of 3 questions per task and document applies to: dense (1H-C, 1H-P)" in result.err
    )
    assert len(result.out.splitlines()) == QUESTIONS_AN_ESSAY - 8


def test_a_run_keeps_its_set_when_the_gold_changes(workspace, cli):
    store_essay(workspace, "first")
    cli("ask", workspace.project.path, "--model", "baseline:overlap")
    before, old = table(cli, workspace), current_set(workspace)
    store_essay(workspace, "second")
    unused = current_set(workspace)
    newest = generate_set(workspace, QuestionRecipe(seed=5))
    assert len({old.id, unused.id, newest.id}) == 3
    assert [own.id for own in QuestionBank(workspace).sets()] == [newest.id, old.id]
    assert table(cli, workspace) == before


def test_stopping_leaves_no_half_of_a_set(workspace):
    for name in ("first", "second"):
        store_essay(workspace, name)
    progress = Progress(lambda done, total, note: "Generating" in note and progress.stop())
    with pytest.raises(Stopped):
        generate_set(workspace, QuestionRecipe(), progress)
    with closing(sqlite3.connect(workspace.project.path)) as connection:
        assert connection.execute("SELECT count(*) FROM question_sets").fetchone() == (0,)


@pytest.mark.parametrize(
    ("debate", "cause"),
    [(essay(9, "s1 - s2"), "no support links"), (essay(3, "s1 + s2"), "too few components")],
)
def test_gold_that_gives_no_question_is_explained(workspace, cli, debate, cause):
    store(workspace, debate)
    result = cli("questions", workspace.project.path)
    assert (result.status, result.out) == (1, "")
    assert cause in result.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--task", "3H"], "No task is named “3H”"),
        (["--task", "linked"], "Tasks with questions: 1H-C, 1H-P"),
        (["--corpus", "other"], "No corpus named “other”"),
        (["--set", "9"], "no question set 9"),
        (["--model", "baseline:cues"], "Baselines: overlap, random"),
        (["--model", "ollama:tiny", "--prompts", "poem"], "No prompt set is named “poem”"),
        (["--model", "ollama:tiny", "--examples", "1"], "Examples come from other documents"),
        (["--model", "ollama:tiny"], "Ollama"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_no_run(workspace, cli, arguments, cause):
    store_essay(workspace, "essay", ["s1 + s2"])
    result = cli("ask", workspace.project.path, "--model", "baseline:random", *arguments)
    assert (result.status, workspace.runs(None)) == (1, [])
    assert cause in result.err


def test_the_report_holds_the_results_with_names_as_plain_text(workspace, cli, tmp_path):
    store_essay(workspace, "essay", corpus="<script>corpus")
    path, page = workspace.project.path, tmp_path / "report.html"
    printed = cli("ask", path, "--model", "baseline:random", "--name", "<b>run").out
    assert cli("report", path, "-o", page).status == 0
    section = page.read_text(encoding="utf-8").rsplit("Reasoning tasks", 1)[1]
    assert printed.split("Accuracy ")[1].split(". ")[0] in section
    assert "whole-turn" not in page.read_text(encoding="utf-8")
    assert "&lt;b&gt;run" in section
    assert "<b>run" not in section
    assert "<script>corpus" not in section
    assert all(task in section for task in TASKS)
    assert cli("report", path, "-o", tmp_path / "report.xlsx").status == 0
