"""Sets up the checkout's own environment with the pinned versions, then starts or tests Tribuna.

Runs before anything is installed, so it uses the standard library alone.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"])
_NO_VENV = (
    "Python could not create an environment. "
    "On Debian and Ubuntu: sudo apt-get install python3-venv"
)


def prepare(requirements: str) -> None:
    """Needs the network only the first time, and when the pins change."""
    pins = ROOT / requirements
    wanted = hashlib.sha256(pins.read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"{requirements}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print(f"Setting up {ENVIRONMENT}. This takes a few minutes, once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(ENVIRONMENT)]):
        sys.exit(_NO_VENV)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", str(pins)]
    if subprocess.call([str(PYTHON), *install]):
        sys.exit("The libraries could not be installed. Check the connection, and try again.")
    stamp.write_text(wanted, encoding="ascii")


def start(arguments: list[str]) -> int:
    prepare("requirements.txt")
    command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if os.name != "nt":
        # Signals then reach Tribuna itself.
        os.execv(PYTHON, command)
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    """All the checks; with arguments, only pytest, which gets them."""
    prepare("requirements-dev.txt")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    commands = [[str(PYTHON), str(ROOT / "app" / "shell" / "qt_check.py")]]
    if not arguments:
        commands += [[str(PYTHON), "-m", *check] for check in _CHECKS]
        commands.append([str(PYTHON.with_stem("lint-imports"))])
    commands.append([str(PYTHON), "-m", "pytest", *(arguments or ["-q", "-n", "auto"])])
    for command in commands:
        if status := subprocess.call(command, cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tribuna needs Python 3.11 or newer.")
    sys.exit({"start": start, "test": test}[sys.argv[1]](sys.argv[2:]))
