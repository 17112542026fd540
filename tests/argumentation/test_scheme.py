import pytest

from argumentation.scheme import initials


@pytest.mark.parametrize(
    ("titles", "expected"),
    [
        (["Argument", "Premise", "Claim"], ["A", "P", "C"]),
        (["Argumento", "Premissa", "Afirmação"], ["Ar", "Pr", "Af"]),
        (["Afirmação própria", "Afirmação de contexto", "Dado"], ["Ap", "Ac", "Da"]),
        (["Premissa", "Proposta", "P"], ["Pr", "Po", "P"]),
    ],
)
def test_initials_tell_labels_apart(titles, expected):
    assert initials(titles) == expected
