"""Starts Tribuna on a project, or with no argument an empty window, and ends once it is painted."""

import sys
import time


def _report() -> None:
    from PySide6.QtWidgets import QApplication

    print(time.process_time(), flush=True)
    # A project that was left open is checked whole at the next start.
    QApplication.closeAllWindows()


def _end_after_painting(widget: type) -> None:
    from PySide6.QtCore import QTimer

    paint = widget.paintEvent  # type: ignore[attr-defined]

    def painted(self: object, event: object) -> None:
        paint(self, event)
        widget.paintEvent = paint  # type: ignore[attr-defined]
        # By then the rest of the window is painted too, and on the screen.
        QTimer.singleShot(0, _report)

    widget.paintEvent = painted  # type: ignore[attr-defined]


def _empty() -> None:
    from PySide6.QtWidgets import QApplication, QMainWindow

    class Empty(QMainWindow):
        pass

    _end_after_painting(Empty)
    application, window = QApplication([]), Empty()
    window.resize(1360, 820)
    window.show()
    application.exec()


def _tribuna() -> None:
    import main

    main.load_window()  # As the real start does, before anything imports Qt.
    from widgets.review.canvas import Canvas

    _end_after_painting(Canvas)
    main.run()


if __name__ == "__main__":
    _tribuna() if sys.argv[1:] else _empty()
