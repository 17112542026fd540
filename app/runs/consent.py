"""What would leave this computer, to be agreed to before it does."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from app.runs.backlog import Backlog, Size
from app.runs.models import Destination, look_up
from app.runs.plans import Plan, choice_of
from app.workspace import Workspace
from argumentation.prediction import BASELINE
from base.errors import TribunaError
from base.i18n import tr, tr_count
from base.progress import Progress


@dataclass(frozen=True, slots=True)
class Outgoing:
    destination: Destination
    size: Size

    @property
    def host(self) -> str:
        return self.destination.host


Consent = Callable[[Outgoing], object]
"""Called before any text leaves the machine. It raises a TribunaError to refuse."""


def agreed_to(hosts: Collection[str]) -> Consent:
    """Return a consent that allows just these hosts."""

    def check(outgoing: Outgoing) -> None:
        if outgoing.host not in hosts:
            message = tr(
                "This would send text to {host}, which you have not agreed to.", host=outgoing.host
            )
            raise TribunaError(message)

    return check


def outgoing_of(workspace: Workspace, plans: Sequence[Plan], progress: Progress) -> list[Outgoing]:
    """Return what the plans would send away.

    It sends no text, and raises for any model that cannot be used, before a run is stored.
    """
    asking = [p for p in plans if p.run.provider != BASELINE and _lacks_any(workspace, p, progress)]
    choices = dict.fromkeys(choice_of(plan.run) for plan in asking)
    destinations = {choice: look_up(choice, progress) for choice in choices}
    found = [
        Outgoing(destination, Backlog(workspace, plan).size(progress))
        for plan in asking
        if (destination := destinations[choice_of(plan.run)]).host
    ]
    return [outgoing for outgoing in found if outgoing.size.requests]


def _lacks_any(workspace: Workspace, plan: Plan, progress: Progress) -> bool:
    """Tell whether the run has anything to ask: a complete one needs no server."""
    if not plan.run.id:
        return True
    debates = Backlog(workspace, plan).debates(progress)
    return any(work.open_steps() for works in debates for work in works)


def describe(outgoing: Iterable[Outgoing]) -> list[str]:
    """Return a line for each host: where the text goes, and how much of it."""
    sizes: dict[str, list[Size]] = {}
    for sending in outgoing:
        sizes.setdefault(sending.host, []).append(sending.size)
    return [
        tr_count(
            "To {host}: {n} request, with about {tokens} tokens of prompt.",
            "To {host}: up to {n} requests, with about {tokens} tokens of prompts.",
            sum(size.requests for size in parts),
            host=host,
            tokens=whole_number(int(float(f"{sum(size.tokens for size in parts):.2g}"))),
        )
        for host, parts in sizes.items()
    ]


def whole_number(value: int) -> str:
    """Write a number grouped by spaces, which read alike in English and in Portuguese."""
    return f"{value:,}".replace(",", "\u202f")
