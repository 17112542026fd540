"""tribuna audit"""

from collections import Counter

from app.cli import options
from app.cli.progress import terminal_progress
from app.shell import log
from app.workspace import Workspace
from argumentation.audit import AuditSummary, audit
from argumentation.debate import Finding
from base.i18n import tr


def command(
    project: options.ProjectPath,
    debates: options.DebateNames = None,
    layer: options.Layer = None,
    as_imported: options.AsImported = False,
) -> None:
    """List what is doubtful in the gold. `export PROJECT audit` gives the same as a table."""
    kinds: Counter[str] = Counter()
    summary = AuditSummary()
    with Workspace.open(project) as workspace, terminal_progress("audit") as progress:
        for info in progress.track(workspace.find_debates(debates or [])):
            for finding in audit(workspace.debate(info.id, layer, as_imported)):
                kinds[finding.kind] += 1
                summary.add(info.name, finding)
                print(_line(info.name, finding))
    for advice in summary.advice():
        log.tell(advice)
    counts = ", ".join(f"{kind} {n}" for kind, n in kinds.most_common())
    found = tr("Audit entries: {n} ({counts}).", n=kinds.total(), counts=counts)
    log.tell(found if kinds else tr("The audit found nothing."))


def _line(debate: str, finding: Finding) -> str:
    if finding.utterance is not None:
        debate = tr("{debate}, utterance {n}", debate=debate, n=finding.utterance)
    return f"{debate}: {finding.kind}: {finding.message}"
