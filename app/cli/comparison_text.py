"""A comparison as text for a terminal, or as CSV for a script."""

import io
import textwrap

from rich.cells import cell_len

from app.blocks import Block, Paragraph, Table, as_cell
from app.compare import notes
from app.compare.published import published_tables
from app.compare.scored import Scored
from app.compare.views import ViewOptions, difference, scores
from app.compare.words import COUNT_TITLES
from app.gold.auditing import drifted_names
from argumentation.tidying import printable
from metrics.counts import FIGURES
from metrics.scores import MEAN, POOLED
from storage.exports.sheets import Sheet, write_csv

_WIDTH = 100


def as_text(scored: Scored) -> str:
    comparison = scored.comparison
    blocks: list[Block] = [
        Paragraph(notes.basis(scored)),
        scores.score_table(scored),
        *(published_tables(comparison.scheme) if scored.choice.published else ()),
        *scores.details(scored, ViewOptions()),
    ]
    if difference.repeated(scored):
        blocks += difference.repeats(scored, ViewOptions())
    if len(scored.runs) > 1:
        blocks += [difference.all_pairs(scored), Paragraph(difference.test_note(scored))]
        blocks.append(
            Paragraph(difference.sentence(scored, *difference.pair_of(scored, ViewOptions())))
        )
    blocks.append(notes.signatures(scored))
    return "\n\n".join(filter(None, map(_block, blocks))) + "\n"


def as_csv(scored: Scored) -> str:
    drifted = drifted_names(scored.workspace, scored.comparison.utterances, scored.rule.as_imported)
    rows = []
    for run in scored.runs:
        for label, interval in scored.intervals(run).items():
            score, judged = scored.scores(run)[label], scored.adjudicated.get(run.id)
            low, high = interval or (None, None)
            rows.append(
                {
                    "run": run.name,
                    "kind": scored.comparison.kind(run).name.lower(),
                    "average": MEAN if scored.mean else POOLED,
                    "label": label,
                    **{name: getattr(score.counts, name) for name in COUNT_TITLES},
                    **{name: score.figures[name] for name in FIGURES},
                    "f1_low": low,
                    "f1_high": high,
                    "f1_debates": score.debates["f1"] if score.debates else None,
                    "f1_adjudicated": judged[label].f1 if judged else None,
                    "resampled": scored.resampling.unit.value if interval else None,
                    "utterances": len(scored.comparison.rows),
                    "signature": scored.signature(run),
                    "drifted_gold": ", ".join(drifted),
                }
            )
    text = io.StringIO()
    write_csv(Sheet(list(rows[0]), [list(row.values()) for row in rows]), text)
    return text.getvalue()


def _block(block: Block) -> str:
    if isinstance(block, Paragraph):
        return textwrap.fill(printable(block.text), _WIDTH)
    if not isinstance(block, Table):
        return ""
    rows = [
        [printable(as_cell(value).text) for value in row] for row in (block.columns, *block.rows)
    ]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    numeric = [block.is_numeric(at) for at in range(len(widths))]
    lines = ["  ".join(map(_padded, row, widths, numeric)).rstrip() for row in rows]
    return "\n".join([printable(block.title), *lines, *textwrap.wrap(block.note, _WIDTH)])


def _padded(text: str, width: int, right: bool) -> str:
    room = " " * (width - cell_len(text))
    return room + text if right else text + room
