"""Automatic backups of a project, kept on this computer and outside any synced folder."""

import hashlib
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from app.shell import preferences
from app.workspace import Workspace
from storage.db.project import SUFFIX
from storage.exports.atomic import replacing
from storage.paths import numbered_path

_NEWEST_KEPT, _DAYS_KEPT = 3, 5
_TIME = "%Y%m%d-%H%M%S"
_NAMES = f"????????-??????{SUFFIX}"


@dataclass(frozen=True, order=True)
class Backup:
    made: datetime
    """In local time."""
    path: Path


def list_backups(project: Path) -> list[Backup]:
    """List the backups of the project at that path, newest first."""
    found = [
        Backup(datetime.strptime(path.stem, _TIME).replace(tzinfo=UTC).astimezone(), path)
        for path in _folder(project).glob(_NAMES)
    ]
    return sorted(found, reverse=True)


def back_up(workspace: Workspace) -> None:
    """Back the project up if it has changed, and keep the newest backups and one a day."""
    project, now = workspace.project, datetime.now(UTC)
    newest = next(iter(list_backups(project.path)), None)
    if newest and newest.made.timestamp() > project.modified():
        return
    # A damaged project must not push the whole ones out.
    project.check()
    with replacing(_folder(project.path) / f"{now:{_TIME}}{SUFFIX}") as draft:
        project.copy_to(draft)
    backups = list_backups(project.path)
    daily = {backup.made.date(): backup for backup in reversed(backups)}
    kept = {*backups[:_NEWEST_KEPT], *sorted(daily.values())[-_DAYS_KEPT:]}
    for path in set(_folder(project.path).iterdir()) - {backup.path for backup in kept}:
        path.unlink(missing_ok=True)


def restore(project: Path, backup: Backup) -> Path:
    """Put a copy of the backup beside the project, which stays as it is, and return its path."""
    folder = project.parent if project.parent.is_dir() else preferences.projects_folder()
    path = folder / f"{project.stem} {backup.made:%Y-%m-%d %Hh%M}{SUFFIX}"
    path = numbered_path(path, first=2) if path.exists() else path
    with replacing(path) as draft:
        shutil.copyfile(backup.path, draft)
    return path


def _folder(project: Path) -> Path:
    place = hashlib.sha256(bytes(project.resolve())).hexdigest()[:12]
    return preferences.home() / "backups" / f"{project.stem[:40]}-{place}"
