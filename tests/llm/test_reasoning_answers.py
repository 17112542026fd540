from random import Random

import pytest

from argumentation.reasoning.question import Posed
from argumentation.reasoning.sets import UNREADABLE
from argumentation.reasoning.tasks import HIDDEN, TASKS
from argumentation.request import Finish, Reply
from llm.reasoning.baselines import find_baseline
from llm.reasoning.prompts import LANGUAGES, PROMPT_SETS, build_prompt, load_wording
from llm.reasoning.reading import read_choice

OPTIONS = [("it saves time",), ("costs rose 3%",), ("é barato",), ("nobody asked",), ("it errs",)]


@pytest.mark.parametrize(
    "text",
    [
        '{"answer": 3}',
        '{"Answer": "3"}',
        '{"answer": 3.0}',
        '{"answer": [3]}',
        "{'resposta': 'opção 3',}",
        '{"answer": "É barato."}',
        '{"reason": "1 and 2 do not fit", "answer": 3}',
        '<think>{"answer": 1}</think>Here it is:\n```json\n{"answer": 3}\n```',
        "3",
        "(3)",
        "**Option 3**",
        "3. é barato",
        "é barato",
        "The answer is 3.",
        "A resposta correta é a opção 3, porque o texto diz isso.",
        "Option 1 is tempting. The answer is 2? No. Final answer: 3",
        "3\n\nThe second sentence gives the reason.",
        "So $\\boxed{3}$",
    ],
)
def test_a_clear_choice_is_read(text):
    assert read_choice(Reply(text), OPTIONS) == 2


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I cannot tell.",
        '{"answer": 0}',
        '{"answer": 6}',
        '{"answer": -3}',
        '{"answer": 2.5}',
        '{"answer": true}',
        '{"answer": null}',
        '{"answer": [1, 3]}',
        '{"answer": 1} {"answer": 3}',
        '{"answer": N}',
        "The answer is 3 or 4.",
        "The answer is not 3.",
        "Costs rose 3 times in 2 years.",
        "1. é barato",
        "1. it saves time\n2. costs rose 3%\n3. é barato",
        "<think>The answer is 3.",
        "9" * 5000,
    ],
    ids=lambda text: text[:40],
)
def test_what_is_in_doubt_is_unreadable(text):
    assert read_choice(Reply(text), OPTIONS) == UNREADABLE


def test_a_reply_cut_off_at_the_length_limit_is_unreadable():
    assert read_choice(Reply("The answer is 3", finish=Finish.CUT), OPTIONS) == UNREADABLE


def posed_for(task, more=0):
    roles = [role for role in task.roles(len(task.letters) + more) if role not in HIDDEN]
    given = {role: f"given-{role} {{x}} {{{{ y }}}} ``` <b>" for role in roles}
    options = tuple(tuple(f"option-{at}-{gap} {{X}}" for gap in task.hidden) for at in range(5))
    return Posed(task.name, given, options, 1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PROMPT_SETS)
def test_every_prompt_holds_every_part_as_plain_text_after_one_shared_beginning(name, language):
    wording, context, beginnings = load_wording(name, language), "Text {0} {{ x }} <script>", set()
    linked = [posed_for(TASKS[task], more=2) for task in ("1L-P", "2L-P", "LR-C")]
    for posed in [*map(posed_for, TASKS.values()), *linked]:
        for examples in ([], [posed_for(TASKS["AH"])]):
            system, user = build_prompt(wording, context, posed, examples).messages
            before, after = user.content.split(context)
            beginnings.add((system.content, before))
            for text in (*posed.given.values(), *(part for own in posed.options for part in own)):
                assert text in after
            assert after.count('{"answer": 2}') == len(examples)
    assert len(beginnings) == 1


def test_overlap_takes_the_option_that_shares_most_words_and_draws_ties():
    choose = find_baseline("overlap").choose
    shared = Posed("1H-C", {"a": "Nobody ASKED for it."}, tuple(OPTIONS), 0)
    unrelated = Posed("1H-C", {"a": "zebra"}, tuple(OPTIONS), 0)
    assert {choose(shared, Random(seed)) for seed in range(40)} == {3}
    assert {choose(unrelated, Random(seed)) for seed in range(40)} == set(range(5))
