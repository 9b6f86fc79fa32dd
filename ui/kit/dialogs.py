"""Small questions. None blocks: each opens, and calls back with the answer."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QFileDialog, QInputDialog, QMessageBox, QWidget

from engine.core.names import unfenced
from engine.errors import SandlotError
from ui.kit.widgets import Button, Parts, column, fit_to_screen, literal, row, typed_name

_LONGEST_STEM: Final = 60  # letters take up to four bytes, and a file's name may have 255


class Dialog(QDialog):
    """A window with a title, laid out as all the others are."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)

    def lay_out(self, *parts: Parts, spacing: int = 8) -> None:
        self.setLayout(column(*parts, spacing=spacing, margin=14))

    def cancel_or(self, main: Button, note: QWidget | None = None) -> QBoxLayout:
        """The last row: any note, Cancel, and the button that Enter presses."""
        main.setDefault(True)
        return row((note, 1) if note else None, Button("Cancel", self.reject), main)


def show(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):  # any other fits what is in it
        fit_to_screen(dialog)
    dialog.open()


def ask(
    parent: QWidget,
    question: str,
    detail: str,
    answers: Mapping[str, Callable[[], object]],
    decline: str = "Cancel",
) -> None:
    box = QMessageBox(parent)
    box.setWindowTitle("Sandlot")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(detail)
    for text, action in answers.items():
        button = box.addButton(literal(text), QMessageBox.ButtonRole.AcceptRole)
        button.clicked.connect(lambda _=False, action=action: attempt(parent, action))
    box.setDefaultButton(box.addButton(decline, QMessageBox.ButtonRole.RejectRole))
    show(box)


def ask_to_delete(parent: QWidget, thing: str, detail: str, delete: Callable[[], object]) -> None:
    """`detail` says which one it is, and what goes with it."""
    way_back = "You can bring it all back, under File › Deleted things."
    ask(parent, f"Delete {thing}?", f"{detail}\n\n{way_back}", {"Delete": delete})


def tell(parent: QWidget, message: str, detail: str = "") -> None:
    ask(parent, message, detail, {}, "OK")


@contextmanager
def reporting(parent: QWidget) -> Iterator[None]:
    """Bad input inside the block becomes a plain message."""
    try:
        yield
    except SandlotError as error:
        tell(parent, str(error))


def report(parent: QWidget, error: Exception) -> None:
    """As `reporting`, for an error that a job has handed back."""
    with reporting(parent):
        raise error


def ask_text(parent: QWidget, question: str, text: str, done: Callable[[str], object]) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle("Sandlot")
    dialog.setLabelText(question)
    dialog.setTextValue(text)
    dialog.resize(30 * parent.font().pixelSize(), 1)
    dialog.textValueSelected.connect(lambda typed: attempt(parent, lambda: done(typed.strip())))
    show(dialog)


def ask_name(parent: QWidget, thing: str, name: str, done: Callable[[str], object]) -> None:
    """A new one for a `thing`, such as a deck. `done` is never given an empty one."""

    def typed(text: str) -> None:
        if not (new := typed_name(text)):
            raise SandlotError(f"A {thing} needs a name.")
        done(new)

    ask_text(parent, f"Name this {thing}", name, typed)


def pick_file(parent: QWidget, title: str, kinds: str, done: Callable[[Path], object]) -> None:
    _file_dialog(parent, title, kinds, done, QFileDialog.FileMode.ExistingFile).open()


def pick_folder(parent: QWidget, title: str, done: Callable[[Path], object]) -> None:
    _file_dialog(parent, title, "", done, QFileDialog.FileMode.Directory).open()


def pick_new_file(
    parent: QWidget, title: str, kinds: str, name: str, done: Callable[[Path], object]
) -> None:
    """`name` is the one to suggest, with its suffix, which the file has whatever is typed."""
    stem, _, suffix = re.sub(r'[/\\:*?"<>|]', "-", unfenced(name)).rpartition(".")

    def chosen(path: Path) -> None:
        whole = path.with_name(f"{path.name}.{suffix}")  # Qt takes "Reds vs. Blues" to have one
        if path.suffix.lower() == f".{suffix}":
            done(path)
        elif os.path.lexists(whole):  # `Path.exists` raises for a name that is too long
            ask(parent, f"{whole.name} already exists.", "", {"Replace it": lambda: done(whole)})
        else:
            done(whole)

    dialog = _file_dialog(parent, title, kinds, chosen, QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(f"{stem[:_LONGEST_STEM].strip('. ')}.{suffix}")
    dialog.open()


def _file_dialog(
    parent: QWidget,
    title: str,
    kinds: str,
    done: Callable[[Path], object],
    mode: QFileDialog.FileMode,
) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        parent, title, folder if Path(folder).is_dir() else str(Path.home()), kinds
    )
    dialog.setFileMode(mode)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt would leave it open until `done` returns, and that may take a while.
    dialog.fileSelected.connect(dialog.hide)
    dialog.fileSelected.connect(lambda path: attempt(parent, lambda: done(Path(path))))
    return dialog


def attempt(parent: QWidget, action: Callable[[], object]) -> None:
    """As `reporting`, for a signal to call."""
    with reporting(parent):
        action()
