"""Blank score sheets, from the home screen."""

from PySide6.QtCore import Qt

from ui.kit.widgets import column, panel
from ui.print.blank_dialog import BlankDialog
from ui.screens.shell import Screen, Shell


class BlankSheetsScreen(Screen):
    """The preview of a blank sheet, filling the window."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.preview = BlankDialog(self, shell.last_game)
        self.preview.setWindowFlags(Qt.WindowType.Widget)
        self.preview.close_button.hide()
        self.preview.rejected.connect(shell.back)
        self.lay_out("Blank score sheets", panel(column(self.preview), 4))

    def entered(self) -> None:
        self.preview.game.setFocus()
