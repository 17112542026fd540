"""API keys: kept until exit, in the environment or in the system's keyring. Never in our files.

An account is a service's name, or the address of a compatible server, so a key has one recipient.
"""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum

from base.errors import TribunaError
from base.i18n import later, tr

_KEYRING_NAME = "Tribuna"
_until_exit: dict[str, str] = {}


class KeySource(Enum):
    NONE = later("No key is set.")
    UNTIL_EXIT = later("The key is kept until Tribuna is closed.")
    ENVIRONMENT = later("The key comes from the variable {variable}.")
    KEYRING = later("The key is in this computer's keyring.")


@dataclass(frozen=True, slots=True)
class Key:
    source: KeySource
    secret: str = field(default="", repr=False)


def find_key(account: str, variable: str = "") -> Key:
    """Return the account's key. It may wait for the user to unlock the keyring."""
    if secret := _until_exit.get(account):
        return Key(KeySource.UNTIL_EXIT, secret)
    if secret := os.environ.get(variable, "").strip():
        return Key(KeySource.ENVIRONMENT, _checked(secret))
    import keyring

    # Each keyring backend fails in its own way where there is no keyring, or it stays locked.
    with suppress(Exception):
        if secret := keyring.get_password(_KEYRING_NAME, account):
            return Key(KeySource.KEYRING, _checked(secret))
    return Key(KeySource.NONE)


def keep_key(account: str, secret: str, remember: bool) -> KeySource:
    """Store a key and return where: with no keyring to remember it, it is kept until exit."""
    import keyring

    secret = _checked(secret)
    if remember:
        with suppress(Exception):
            keyring.set_password(_KEYRING_NAME, account, secret)
            _until_exit.pop(account, None)
            return KeySource.KEYRING
    _until_exit[account] = secret
    return KeySource.UNTIL_EXIT


def forget_key(account: str) -> None:
    import keyring

    _until_exit.pop(account, None)
    with suppress(Exception):
        keyring.delete_password(_KEYRING_NAME, account)


def _checked(secret: str) -> str:
    """Refuse a key that no header can hold, which libraries would misreport or print."""
    secret = secret.strip()
    if not (secret.isascii() and secret.isprintable()):
        message = tr("The key has a line break or a character that no key has. Copy it again.")
        raise TribunaError(message)
    return secret
