"""The list of commands. Each is a module here, with a function `command`."""

from collections.abc import Callable

from app.cli.commands import (
    ask,
    audit,
    colleagues,
    compare,
    dialogue,
    export,
    export_gold,
    import_,
    import_run,
    merge_verdicts,
    questions,
    reanchor,
    report,
    resume,
    run,
    search,
    set_,
    study,
    times,
)

COMMANDS: dict[str, Callable[..., None]] = {
    "ask": ask.command,
    "audit": audit.command,
    "compare": compare.command,
    "dialogue": dialogue.command,
    "export": export.command,
    "export-gold": export_gold.command,
    "import": import_.command,
    "import-run": import_run.command,
    "merge-layer": colleagues.merge,
    "merge-verdicts": merge_verdicts.command,
    "questions": questions.command,
    "reanchor": reanchor.command,
    "report": report.command,
    "resume": resume.command,
    "run": run.command,
    "search": search.command,
    "set": set_.command,
    "send": colleagues.send,
    "study": study.command,
    "times": times.command,
}
