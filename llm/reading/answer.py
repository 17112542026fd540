"""Chooses the final answer among the pieces of JSON in a reply."""

import re
from collections.abc import Sequence
from dataclasses import replace

from argumentation.repairs import Repair
from argumentation.scheme import LabelScheme
from llm.reading.blocks import Block, blocks, without_thinking
from llm.reading.keys import Keys
from llm.reading.shapes import Gathered, LabelItems

_FENCE = re.compile(r"```[a-zA-Z0-9]*")
_ENDS_IN_FENCE = re.compile(r"```[a-zA-Z0-9]*\s*\Z")
_REFUSAL = re.compile(
    r"\b(?:can(?:not|['’]t| not)|unable to|not able to|won['’]t|will not)\s+"
    r"(?:help|assist|comply|do th|provide|fulfil|analy|process|answer|complete|continue)"
    r"|\b(?:i['’]m|i am) sorry|\bi apologi[sz]e|\bdesculpe|\bsinto muito|\blamento\b"
    r"|\bnão (?:posso|consigo|vou) (?:ajud|atend|faz|analis|respond|fornec|realiz|process)",
    re.IGNORECASE,
)


def find_answer(reply: str, scheme: LabelScheme, labels: Sequence[str]) -> dict[str, LabelItems]:
    """The items of each label that was answered. The others are unreadable."""
    text = without_thinking(reply)
    found = _joined(text, list(blocks(text)))
    prose = _FENCE.sub("", _outside(text, found)).strip("\ufeff \r\n\t")
    keys = Keys(scheme)
    read = [(block, _gather(block, text, keys, labels, prose)) for block in found]
    answers = [(block, part) for block, part in read if part.entries.keys() & set(labels)]
    # An answer set off in a code block outranks JSON that the prose only mentions.
    final = [answer for answer in answers if _is_fenced(text, answer[0])] or answers
    if not final or any(b.value is None and b.start > final[-1][0].start for b in found):
        return {}
    entries = _entries(final, labels)
    refused = _REFUSAL.search(prose) or any(part.has_fault for _, part in read)
    if refused and not any(_has_content(entry) for entry in entries.values()):
        return {}
    shared = {
        Repair.THINKING: text != reply,
        Repair.FENCE: _is_fenced(text, final[-1][0]),
        Repair.PROSE: bool(prose),
        Repair.SYNTAX: any(block.mended for block, _ in final),
        Repair.SEVERAL: len(answers) > 1,
    }
    for entry in entries.values():
        entry.repairs.update(repair for repair, made in shared.items() if made)
    return entries


def _entries(answers: list[tuple[Block, Gathered]], labels: Sequence[str]) -> dict[str, LabelItems]:
    """The latest word on each label. One that is left out is empty, unless it may be elsewhere."""
    if not answers[-1][0].closed:
        answers = answers[-1:]  # What it lacks may have been cut off; a draft is no stand-in.
    latest = {label: entry for _, part in answers for label, entry in part.entries.items()}
    complete = all(block.closed and not part.has_strays for block, part in answers)
    return {
        label: latest.get(label) or LabelItems(repairs={Repair.MISSING})
        for label in labels
        if complete or label in latest
    }


def _gather(block: Block, text: str, keys: Keys, labels: Sequence[str], prose: str) -> Gathered:
    gathered = Gathered(keys, labels, block.value)
    if gathered.entries or (prose and not _is_fenced(text, block)):
        return gathered
    # A bare list names no label: it counts only where it is clearly the answer.
    if block.value == [] or (isinstance(block.value, list) and len(labels) == 1):
        gathered = Gathered(keys, labels, dict.fromkeys(labels, block.value))
        for entry in gathered.entries.values():
            entry.repairs.add(Repair.SHAPE)
    return gathered


def _joined(text: str, found: list[Block]) -> list[Block]:
    """Objects with no words between them are one answer in pieces, not a draft and a correction."""
    groups: list[list[Block]] = []
    for block in found:
        before = groups[-1][-1] if groups else None
        if (
            before
            and isinstance(before.value, dict)
            and isinstance(block.value, dict)
            and not text[before.end : block.start].strip(", \r\n\t")
        ):
            groups[-1].append(block)
        else:
            groups.append([block])
    return [group[0] if len(group) == 1 else _as_one(group) for group in groups]


def _as_one(group: list[Block]) -> Block:
    distinct = {repr(block.value): block.value for block in group}
    return replace(group[-1], start=group[0].start, value=list(distinct.values()), mended=True)


def _outside(text: str, found: list[Block]) -> str:
    starts, ends = [0, *[b.end for b in found]], [*[b.start for b in found], len(text)]
    return " ".join(text[start:end] for start, end in zip(starts, ends, strict=True))


def _is_fenced(text: str, block: Block) -> bool:
    return bool(_ENDS_IN_FENCE.search(text, max(0, block.start - 40), block.start))


def _has_content(entry: LabelItems) -> bool:
    return any(item and str(item).strip() for item in entry.items)
