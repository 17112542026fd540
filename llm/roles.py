"""Guesses from a label's name what part it plays in an argument, for schemes of any origin."""

from enum import Enum

from argumentation.scheme import LabelScheme


class Role(Enum):
    """Each with the pieces of label names that tell it, the most telling first."""

    THESIS = ("major", "thesis", "tese", "policy")
    CLAIM = ("own_claim", "claim", "conclus", "afirma", "alega", "opini", "value")
    PREMISE = ("premis", "reason", "raz", "justifica", "background", "fact")
    EVIDENCE = ("evid", "data", "dado", "example", "exemplo", "testimony", "fact", "fato")


_STAND_INS = {
    Role.THESIS: Role.CLAIM,
    Role.CLAIM: Role.THESIS,
    Role.PREMISE: Role.EVIDENCE,
    Role.EVIDENCE: Role.PREMISE,
}


def labels_by_role(scheme: LabelScheme) -> dict[Role, str]:
    """Return the label that plays each role.

    A role that none plays goes to its nearest kin, or else is left out. Where no name tells
    anything, the first component label plays every role.
    """
    free = [label.name for label in scheme.components]
    played: dict[Role, str] = {}
    for role in Role:
        # The shortest first, so that `claim` comes before `counter_claim`.
        names = (n for piece in role.value for n in sorted(free, key=len) if piece in n)
        if name := next(names, None):
            played[role] = name
            free.remove(name)
    if not played:
        return dict.fromkeys(Role, free[0]) if free else {}
    borrowed = {role: played[kin] for role, kin in _STAND_INS.items() if kin in played}
    return borrowed | played
