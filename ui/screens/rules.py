"""The rulebooks, and the About box."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from assets import ASSETS
from ui.kit import dialogs
from ui.kit.lettering import font
from ui.kit.theme import theme
from ui.kit.widgets import Button, chooser, column, row
from ui.table.listing import Listings


class Reader(QDialog):
    def __init__(self, parent: QWidget, title: str, *tools: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.page = QTextBrowser(openExternalLinks=True)
        self.page.setAccessibleName(title)
        self.page.document().setDocumentMargin(22)
        footer = row(
            *((tool, 1) for tool in tools), None, Button("Close", self.reject, primary=True)
        )
        layout = column(self.page, footer)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)
        self.resize(820, max(parent.window().height() - 60, 400))

    def read(self, markdown: str) -> None:
        self.page.setMarkdown(markdown)
        # Qt's Markdown has no style sheet, and runs paragraphs together.
        block = self.page.document().begin()
        while block.isValid():
            cursor, shape = QTextCursor(block), block.blockFormat()
            if not cursor.currentTable():
                shape.setTopMargin(
                    22 if shape.headingLevel() > 1 else 4 if block.textList() else 10
                )
                shape.setBottomMargin(4)
                cursor.setBlockFormat(shape)
            if shape.headingLevel():
                lettering = QTextCharFormat()
                lettering.setFontFamilies(font("title").families())
                lettering.setForeground(QColor(theme().heading))
                cursor.movePosition(
                    QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
                )
                cursor.mergeCharFormat(lettering)
            block = block.next()


def show_rules(parent: QWidget, listings: Listings, key: str) -> None:
    games = chooser("Game", ((listing.name, each) for each, listing in listings.items()), key)
    reader = Reader(parent, "Rules", games)

    def turn_to_game() -> None:
        reader.read(listings[games.currentData()].rulebook.read_text("utf-8"))

    games.currentIndexChanged.connect(turn_to_game)
    turn_to_game()
    dialogs.show(reader)


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version  # too slow to load at every launch

    reader = Reader(parent, "About Sandlot")
    reader.read((ASSETS / "about.md").read_text("utf-8").format(version=version("sandlot")))
    reader.resize(620, 500)
    dialogs.show(reader)
