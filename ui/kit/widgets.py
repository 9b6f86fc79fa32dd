"""Ordinary widgets, made so that a player's text stays text and everything has a name."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import Any, Concatenate, Final, Generic, Literal, ParamSpec
from unicodedata import category

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSlider,
    QSpinBox,
    QStyledItemDelegate,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from engine.core.teams import MAX_NAME_LENGTH
from ui.art.inks import CREAM, GREEN, INK, paint_rounded, smooth_painter
from ui.art.lettering import LEFT, Face, draw_text, text_width

P = ParamSpec("P")
Role = Literal["", "title", "heading", "strong", "faded", "warning"]
Part = QWidget | QLayout | None  # None is a stretch
Parts = Part | tuple[QWidget | QLayout, int]  # with its share of the spare room
MenuEntries = Mapping[str, Callable[[], object] | None]
Margin = int | tuple[int, int, int, int]  # all round, or left, top, right and bottom
# For a title bar, and for a desktop's panel, of which Wayland says nothing.
_AROUND_A_WINDOW: Final = QSize(16, 80)


def literal(text: str) -> str:
    """For a button, menu or tab, where & would mark a shortcut."""
    return text.replace("&", "&&")


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def tooltip(text: str) -> str:
    return f"<p>{escape(text)}</p>" if text else ""


def typed_name(text: str) -> str:
    """A name as it was typed or pasted, less stray spaces and whatever cannot be printed."""
    words = "".join(c for c in " ".join(text.split()) if category(c) not in ("Cc", "Cs"))
    return words[:MAX_NAME_LENGTH].strip()


def label(text: str = "", role: Role = "", wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


class Button(QPushButton):
    """Enter presses it too. A click leaves the focus where it was, so Space keeps its meaning."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        primary: bool = False,
        big: bool = False,
        tip: str = "",
    ) -> None:
        super().__init__(literal(text))
        self.setProperty("primary", primary)
        self.setProperty("big", big)
        self.setToolTip(tooltip(tip))
        self.setAccessibleDescription(tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if action:
            self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)


class MenuButton(Button):
    """It opens a menu of these entries, by their texts. One with no action is a separator."""

    def __init__(self, text: str, entries: MenuEntries | None = None, tip: str = "") -> None:
        super().__init__(text, tip=tip)
        self.setProperty("hasMenu", True)
        self.choices = QMenu(self)
        for words, act in (entries or {}).items():
            if act:
                self.choices.addAction(words, act)
            else:
                self.choices.addSeparator()
        self.setMenu(self.choices)


def line_edit(
    name: str, text: str = "", hint: str = "", most: int = 32767, clears: bool = False
) -> QLineEdit:
    """`hint` shows while it is empty, and it takes at `most` so many characters."""
    box = QLineEdit(text, placeholderText=hint, maxLength=most, clearButtonEnabled=clears)
    box.setAccessibleName(name)
    return box


def tick_box(text: str, ticked: bool = False, tip: str = "") -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(ticked)
    box.setToolTip(tip)
    return box


def tabbed(name: str, pages: Mapping[str, QWidget]) -> QTabWidget:
    tabs = QTabWidget()
    tabs.setAccessibleName(name)
    for title, page in pages.items():
        tabs.addTab(page, title)
    return tabs


class _Field:
    """It has a name, and the wheel scrolls the page under it rather than changing its value."""

    def __init__(self, name: str) -> None:
        super().__init__()
        assert isinstance(self, QWidget)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Chooser(_Field, QComboBox):
    """A drop-down whose open list is as wide as its choices, however narrow it is itself."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setAccessibleDescription(name)  # on Linux its name is spoken only if it has a label
        self.setItemDelegate(QStyledItemDelegate(self))  # its own ignores the style sheet

    def showPopup(self) -> None:
        view = self.view()
        view.setMinimumWidth(min(view.sizeHintForColumn(0) + 24, self.window().width()))
        super().showPopup()


class _Spinner(_Field, QSpinBox):
    """A box for a whole number."""


class DecimalSpinner(_Field, QDoubleSpinBox):
    """A box for a small number with decimals. A point and a comma both begin them."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(self._local(text), position)

    def valueFromText(self, text: str) -> float:
        return super().valueFromText(self._local(text))

    def _local(self, text: str) -> str:
        # Qt takes the other mark to separate thousands, and so reads 0.5 as 5 in Germany.
        return text.translate(dict.fromkeys(map(ord, ".,"), self.locale().decimalPoint()))


class _Slider(_Field, QSlider):
    """A handle on a track."""


def chooser(name: str, items: Iterable[tuple[str, object]], current: object = None) -> QComboBox:
    """A drop-down of (text, value), which narrows to fit rather than widening the window."""
    box = Chooser(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(8)
    for text, value in items:
        box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(current), 0))
    return box


def spinner(name: str, least: int, most: int, value: int) -> QSpinBox:
    box = _Spinner(name)
    box.setRange(least, most)
    box.setValue(value)
    return box


def slider(name: str, most: int, value: int = 0) -> QSlider:
    made = _Slider(name)
    made.setOrientation(Qt.Orientation.Horizontal)
    made.setMaximum(most)
    made.setValue(value)
    return made


def fit_to_screen(window: QWidget) -> None:
    screen, size = window.screen(), window.size()
    if screen.name():  # the offscreen platform's has none, and is tiny
        window.resize(size.boundedTo(screen.availableSize() - _AROUND_A_WINDOW))


def row(*parts: Parts, spacing: int = 8, margin: Margin = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Parts, spacing: int = 8, margin: Margin = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def _filled(layout: QBoxLayout, parts: Iterable[Parts], spacing: int, margin: Margin) -> QBoxLayout:
    layout.setContentsMargins(*(margin,) * 4 if isinstance(margin, int) else margin)
    layout.setSpacing(spacing)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def panel(layout: QLayout, margin: int = 14) -> QFrame:
    """A card that stands in front of the park."""
    frame = QFrame()
    frame.setProperty("panel", True)
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setProperty("clear", True)
    area.setWidget(content)
    return area


def fill_menu(menu: QMenu, actions: Iterable[QAction | None]) -> QMenu:
    """None is a separator."""
    for old in menu.actions():  # `clear` would take the actions from their owner too
        menu.removeAction(old)
        if old.isSeparator():
            old.deleteLater()
    for action in actions:
        if action:
            menu.addAction(action)
        else:
            menu.addSeparator()
    return menu


def set_style(widget: QWidget, name: str, on: bool) -> None:
    """Change a property that the style sheet reads."""
    if bool(widget.property(name)) != on:
        widget.setProperty(name, on)
        widget.style().polish(widget)
        widget.update()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


class Painted(QWidget):
    """A widget that is all drawing."""

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.draw(painter)


class Picture(Painted, Generic[P]):
    """It paints by calling a function, and paints again only when the arguments change."""

    def __init__(
        self, paint: Callable[Concatenate[QPainter, QRectF, P], None], height: int, least: int
    ) -> None:
        super().__init__()
        self._paint, self._height = paint, height
        self._arguments: tuple[Any, Any] | None = None
        self.setMinimumHeight(least)

    def sizeHint(self) -> QSize:
        return QSize(300, self._height)

    def show_with(self, *args: P.args, **kwargs: P.kwargs) -> None:
        if (args, kwargs) != self._arguments:
            self._arguments = args, kwargs
            self.update()

    def draw(self, painter: QPainter) -> None:
        if self._arguments:
            self._paint(painter, QRectF(self.rect()), *self._arguments[0], **self._arguments[1])


class Headline(QLabel):
    """One line that shrinks to fit, so that a long name never widens the window."""

    def __init__(self, text: str = "", role: Role = "heading") -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setMinimumWidth(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        size, colour = self.font().pixelSize(), self.palette().color(self.foregroundRole())
        face: Face = "title" if self.property("role") in ("title", "heading") else "plain"
        with QPainter(self) as painter:
            draw_text(painter, QRectF(self.rect()), self.text(), size, colour, face, LEFT)


class ScreenTitle(Headline):
    """A headline on a painted sign, so that it reads against the sky."""

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self.font().pixelSize() * 1.3, self.height() * 0.68)
        width = min(text_width(self.text(), size, "title") + size * 1.4, self.width() - 2)
        sign = QRectF(1, 1, width, self.height() - 2)
        with smooth_painter(self) as painter:
            paint_rounded(painter, sign, 11, GREEN, INK, 2)
            draw_text(painter, sign.adjusted(8, 0, -8, -1), self.text(), size, CREAM, "title")
