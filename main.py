"""Tribuna's entry point, from a checkout or from the installed wheel."""

import sys
from pathlib import Path


def run() -> None:
    # First on the path, so that our `llm` and `app` win over PyPI's packages of those names.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from app.launch import launch

    sys.exit(launch(sys.argv[1:]))


if __name__ == "__main__":
    run()
