"""A label scheme as a JSON file, to be sent to a colleague or used in another project."""

import json
from pathlib import Path

from argumentation.editing.details import check_scheme
from argumentation.scheme import LabelScheme
from base.errors import TribunaError
from base.i18n import tr
from storage.exports.atomic import write_text
from storage.formats.text import BOM, fault, read_text, shortened

_LONGEST = 500_000


def write_scheme(path: Path, scheme: LabelScheme) -> None:
    check_scheme(scheme)
    write_text(path, json.dumps(scheme.to_data(), ensure_ascii=False, indent=2) + "\n")


def read_scheme(path: Path) -> LabelScheme:
    from pydantic import TypeAdapter, ValidationError

    text = read_text(path).removeprefix(BOM)
    if len(text) > _LONGEST:
        raise fault(path, tr("The file is too long to be a label scheme."))
    try:
        scheme = TypeAdapter(LabelScheme).validate_json(text, extra="forbid")
        check_scheme(scheme)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        cause = tr(
            "This is not a label scheme that Tribuna saved ({cause}).",
            cause=shortened(f"{place}: {first['msg']}" if place else first["msg"], 120),
        )
        raise fault(path, cause) from None
    except TribunaError as error:
        raise fault(path, str(error)) from None
    return scheme
