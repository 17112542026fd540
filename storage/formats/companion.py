from pathlib import Path

SUFFIX = ".tribuna.json"


def owners(path: Path) -> list[Path]:
    return [path.with_name(path.name.removesuffix(SUFFIX) + own) for own in (".ann", ".csv")]
