"""Settings: addresses, keys, Test connection and the switches."""

import pytest
from PySide6.QtTest import QTest

from app.runs import endpoints
from app.runs.models import ModelChoice
from app.runs.plans import settled
from app.shell import preferences
from llm.providers.base import Options
from tests.support.asking import KEY, server  # noqa: F401
from tests.support.fake_server import Error
from tests.support.gui import click, settle, shown_text
from widgets.runs.settings import SettingsDialog


@pytest.fixture
def fake(server):  # noqa: F811
    return server


@pytest.fixture
def settings(qtbot, open_window, fake):
    window = open_window()

    def open_(provider):
        dialog = SettingsDialog(window, provider=provider)
        dialog.open()
        settle(qtbot, window)
        return dialog

    return open_


def press(qtbot, dialog, text):
    click(dialog, text)
    settle(qtbot, dialog.parent())
    return shown_text(dialog)


def test_a_key_is_tested_kept_until_exit_and_forgotten(qtbot, settings, fake, home):
    dialog = settings("maritaca")
    assert "needs a key" in press(qtbot, dialog, "Test connection")
    QTest.keyClicks(dialog.form.key, KEY)
    shown = press(qtbot, dialog, "Test connection")
    assert "Connected: 1 model." in shown
    assert "kept until Tribuna is closed" in shown
    assert fake.seen[-1].headers["authorization"] == f"Bearer {KEY}"
    fake.pages["/v1/models"] = Error(401, f"Incorrect API key {KEY}")
    shown = press(qtbot, dialog, "Test connection")
    assert ("did not accept the key" in shown, KEY in shown) == (True, False)
    assert "No key is set" in press(qtbot, dialog, "Forget key")
    assert not any(KEY.encode() in path.read_bytes() for path in home.glob("*.*"))


def test_closing_keeps_what_was_typed(qtbot, settings, fake):
    dialog = settings("ollama")
    dialog.form.context.setValue(32768)
    dialog.services.setCurrentRow(dialog.services.count() - 1)
    QTest.keyClicks(dialog.form.address, f"{fake.v1}/")
    QTest.keyClicks(dialog.form.key, KEY)
    dialog.author.setText(" Inês ")
    dialog.offline.click()
    press(qtbot, dialog, "Close")
    assert dialog.isHidden()
    endpoint = endpoints.open_endpoint("compatible")
    assert (endpoint.url, endpoint.key) == (fake.v1, KEY)
    assert settled(Options(), ModelChoice("ollama", "tiny")).context == 32768
    assert (preferences.author(), endpoints.is_offline()) == ("Inês", True)


def test_a_wrong_address_is_explained_and_not_kept(qtbot, settings):
    dialog = settings("compatible")
    QTest.keyClicks(dialog.form.address, "my server")
    assert "is not a server's address" in press(qtbot, dialog, "Close")
    dialog.reject()
    assert (dialog.isHidden(), endpoints.saved_address("compatible")) == (True, "")


def test_a_stopped_ollama_is_explained(qtbot, settings, fake):
    fake.close()
    assert "Start the Ollama program" in press(qtbot, settings("ollama"), "Test connection")
