"""A sentence above the panes, with the actions that answer it."""

from PySide6.QtWidgets import QFrame, QPushButton

from widgets.common.controls import label, row, with_role


class Banner(QFrame):
    def __init__(self, role: str, *actions: QPushButton) -> None:
        super().__init__()
        with_role(self, role)
        self.text = label(wrap=True)
        layout = row(self.text, *actions)
        layout.setContentsMargins(9, 1, 4, 1)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str) -> None:
        """With no text, it goes out of sight."""
        self.text.setText(text)
        self.setVisible(bool(text))
