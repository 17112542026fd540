"""Small debates with a pattern that a tagger can learn and that no discourse marker gives away."""

from random import Random

from tests.support.builders import make_debate

_WORDS = "escola aluno prova livro tempo regra dados turma aula texto rede custo".split()  # noqa: SIM905


def patterned_debate(seed, swap=False, scheme=None, labels=("claim", "premise")):
    """Sentences that open with “Sustento” get the first label; with “Sabendo”, the second."""
    random, turns = Random(seed), []

    def sentence(opening):
        return f"{opening} {' '.join(random.choices(_WORDS, k=random.randint(5, 9)))}."

    for _ in range(12):
        first, second, aside = map(sentence, ("Sustento", "Sabendo", "Enfim"))
        text = " ".join(random.sample([first, second, aside], 3))
        spans = dict(zip(labels, [[second], [first]] if swap else [[first], [second]], strict=True))
        if scheme is None:
            spans["argument"] = [text]
        turns += [("Ana", text, spans), ("Moderador", sentence("Próxima"))]
    return make_debate(*turns, name=f"debate{seed}", scheme=scheme)
