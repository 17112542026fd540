"""Fills prompt templates in a sandbox: a project from a colleague may hold any template."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NoReturn

from base.errors import TribunaError
from base.i18n import tr

if TYPE_CHECKING:
    from jinja2 import Environment, Template


def render(source: str, values: Mapping[str, object]) -> str:
    """Fill in a template. The values are inserted as they are, never read as templates."""
    from jinja2 import TemplateSyntaxError

    try:
        return _compiled(source).render(values)
    except TemplateSyntaxError as error:
        message = tr(
            "The template has a mistake in line {line}: {cause}",
            line=error.lineno,
            cause=error.message,
        )
        raise TribunaError(message) from error
    except Exception as error:  # A template is a small program, and can fail as any can.
        message = tr(
            "The template cannot be filled in: {cause}. It may use: {names}.",
            cause=error,
            names=", ".join(values),
        )
        raise TribunaError(message) from error


@lru_cache(maxsize=64)
def _compiled(source: str) -> "Template":
    return _environment().from_string(source)


@cache
def _environment() -> "Environment":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    environment = ImmutableSandboxedEnvironment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # So that a template always gives the same prompt, and loops only over what it is given.
    environment.globals.clear()
    del environment.filters["random"]
    # One short line of these can fill the memory or never end, and no prompt needs them.
    environment.intercepted_binops = frozenset({"*", "**"})
    environment.binop_table.update(dict.fromkeys(environment.intercepted_binops, _refuse))
    return environment


def _refuse(left: object, right: object) -> NoReturn:
    raise ValueError(tr("multiplication is not available"))
