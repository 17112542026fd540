"""A run's settings and costs, in words."""

from datetime import datetime

from app.runs.consent import whole_number
from app.runs.plans import choice_of, options_of
from app.runs.summary import Standing, Summary
from argumentation.prediction import Run
from base.i18n import decimal, tr
from llm.providers.services import SERVICES
from llm.retry import POLICY


def facts_of(summary: Summary) -> list[tuple[str, str]]:
    """Return the names and values of a run's settings, without those that do not apply."""
    run = summary.run
    service = tr(SERVICES[run.provider].title) if run.provider in SERVICES else run.provider
    created = datetime.fromisoformat(run.created).astimezone()
    facts = [
        (tr("Model"), run.model),
        (tr("Service"), service),
        (tr("Address"), choice_of(run).address),
        (tr("Model's digest or name"), run.digest),
        (tr("Strategy"), run.strategy),
        (tr("Created"), f"{created:%Y-%m-%d %H:%M}"),
        (tr("Debates"), str(summary.debates)),
        *(_asking(summary) if "options" in run.settings else ()),
    ]
    return [(name, value) for name, value in facts if value]


def troubles_of(summary: Summary) -> list[str]:
    """Say what went wrong in a run, and what to do about it."""
    found = [summary.run.message or next(iter(summary.usage.errors), ""), *summary.troubles()]
    if summary.standing is Standing.INTERRUPTED:
        found.append(tr("Its program ended before it did. Resume asks only for what is missing."))
    if summary.old_reader:
        found.append(tr("Its replies were read by another release of Tribuna."))
    return [text for text in found if text]


def retry_policy() -> str:
    return POLICY.describe()


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return tr("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
    if minutes:
        return tr("{minutes} min {seconds} s", minutes=minutes, seconds=rest)
    return tr("{n} s", n=decimal(seconds, 1))


def tokens(count: int | None) -> str:
    return "" if count is None else whole_number(count)


def method_of(summary: Summary) -> str:
    """Say what a reader needs to repeat the run, and to trust its figures."""
    run = summary.run
    facts = _sampling(run) if "options" in run.settings else []
    settings = "; ".join(filter(None, [run.digest, *(f"{k}: {v}" for k, v in facts if v)]))
    return ". ".join(filter(None, [settings, " ".join(summary.troubles())]))


def _sampling(run: Run) -> list[tuple[str, str]]:
    options = options_of(run)
    return [
        (tr("Repeat"), str(run.repeat) if run.series else ""),
        (tr("Temperature"), decimal(options.temperature)),
        (tr("Seed"), str(options.seed)),
        (tr("Longest answer"), tokens(options.max_tokens)),
        (tr("Context size, in tokens"), tokens(options.context or None)),
        (tr("Thinking"), options.think),
    ]


def _asking(summary: Summary) -> list[tuple[str, str]]:
    usage, options = summary.usage, options_of(summary.run)
    return [
        *_sampling(summary.run),
        (tr("Requests at a time"), str(options.concurrency)),
        (tr("Replies"), whole_number(usage.replies)),
        (tr("Replies from the cache"), whole_number(usage.cached) if options.cache else "–"),
    ]
