"""The players' guide, the rulebooks and the About box."""

from pathlib import Path
from typing import Final

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImage, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from assets import ASSETS
from ui.art.lettering import font
from ui.kit import dialogs
from ui.kit.dialogs import Dialog
from ui.kit.theme import theme
from ui.kit.widgets import Button, chooser, row
from ui.table.listing import Listings

GUIDE: Final = ASSETS / "guide" / "README.md"
_WIDTH, _PICTURE_WIDTH = 820, 720


class _Page(QTextBrowser):
    """Markdown in Sandlot's lettering, with its pictures made to fit."""

    def __init__(self) -> None:
        super().__init__(openExternalLinks=True)
        self.document().setDocumentMargin(22)
        self.sourceChanged.connect(self.dress)

    def open(self, path: Path) -> None:
        self.setSource(QUrl.fromLocalFile(path))

    def doSetSource(
        self,
        name: QUrl | str,
        kind: QTextDocument.ResourceType = QTextDocument.ResourceType.UnknownResource,
    ) -> None:
        super().doSetSource(name, kind)
        self.scrollToAnchor(QUrl(name).fragment())

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        found = super().loadResource(kind, name)
        if kind != QTextDocument.ResourceType.ImageResource:
            return found
        picture, density = QImage.fromData(found), self.devicePixelRatio()
        width = round(min(picture.width(), _PICTURE_WIDTH) * density)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(density)
        return picture

    def dress(self) -> None:
        """Qt's Markdown has no style sheet, runs paragraphs together and names no headings."""
        block = self.document().begin()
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
                lettering.setAnchor(True)
                lettering.setAnchorNames(["-".join(block.text().lower().split())])
                cursor.movePosition(
                    QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
                )
                cursor.mergeCharFormat(lettering)
            block = block.next()


class Reader(Dialog):
    """A page to read, over a row of tools."""

    def __init__(self, parent: QWidget, title: str, *tools: QWidget) -> None:
        super().__init__(parent, title)
        self.page = _Page()
        self.page.setAccessibleName(title)
        self.lay_out(self.page, row(*tools, None, Button("Close", self.reject, primary=True)))
        self.resize(_WIDTH, max(parent.window().height() - 60, 400))


def show_guide(parent: QWidget) -> None:
    back, contents = Button("‹ Previous page"), Button("Contents")
    reader = Reader(parent, "How to play", back, contents)
    back.clicked.connect(reader.page.backward)
    contents.clicked.connect(reader.page.home)
    reader.page.backwardAvailable.connect(back.setEnabled)
    reader.page.open(GUIDE)
    dialogs.show(reader)


def show_rules(parent: QWidget, listings: Listings, key: str) -> None:
    games = chooser("Game", ((listing.name, each) for each, listing in listings.items()), key)
    games.setMinimumContentsLength(28)
    reader = Reader(parent, "Rules", games)

    def turn_to_game() -> None:
        reader.page.open(listings[games.currentData()].rulebook)

    games.currentIndexChanged.connect(turn_to_game)
    turn_to_game()
    dialogs.show(reader)


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version  # too slow to load at every launch

    reader = Reader(parent, "About Sandlot")
    about = (ASSETS / "about.md").read_text("utf-8")
    reader.page.setMarkdown(about.format(version=version("sandlot")))
    reader.page.dress()
    reader.resize(620, 500)
    dialogs.show(reader)
