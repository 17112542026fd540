"""Small argument graphs for the tests of maps, trees and dialogues."""

from argumentation.debate import Level, Relation
from argumentation.scheme import Label, LabelScheme
from tests.support.builders import make_debate

PLAIN = LabelScheme("plain", (Label("claim", "#c24e00"),))
SIGNS = {"+": "support", "-": "attack", "=": "rephrase"}


def links(*written):
    """`s2 + s1` supports, `s2 s3 - s1` is a linked attack. Their keys are r1, r2..."""
    found = []
    for number, text in enumerate(written, 1):
        *sources, sign, target = text.split()
        found.append(Relation(f"r{number}", Level.MICRO, SIGNS[sign], tuple(sources), target))
    return found


def essay(size, *written, name="essay", language="en"):
    """Components s1, s2... that read “Point 1”, “Point 2”..."""
    points = [f"Point {number}" for number in range(1, size + 1)]
    turn = ("Author", ". ".join(points), {"claim": points})
    return make_debate(turn, name=name, relations=links(*written), scheme=PLAIN, language=language)


def school_debate():
    """Like DEBISS: claims s2 and s5, each with a premise, and no major claim."""
    first, second = "A IA ajuda porque poupa tempo.", "A IA atrapalha porque inventa fontes."
    return make_debate(
        ("Moderador", "A IA deve entrar na escola?"),
        ("Ana", first, {"argument": [first], "claim": ["A IA ajuda"], "premise": ["poupa tempo"]}),
        ("Rui", second, {"premise": ["inventa fontes"], "claim": ["A IA atrapalha"]}),
        relations=[
            *links("s3 + s2", "s4 + s5"),
            Relation("m1", Level.MACRO, "questioning", ("0",), "1"),
            Relation("m2", Level.MACRO, "disagree", ("2",), "1"),
        ],
    )
