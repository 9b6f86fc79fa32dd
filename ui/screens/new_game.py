"""Choosing a game, and setting it up."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QStackedWidget

from engine.errors import SandlotError
from engine.games import game_named
from saves.games import SavedGame
from ui.art.inks import CREAM, canvas, mix, paint_with, rounded_path, star
from ui.art.lettering import LEFT, Face, draw_text
from ui.kit import screen_reader
from ui.kit.tab_order import tab_in_reading_order
from ui.kit.theme import theme
from ui.kit.widgets import Button, chooser, column, label, panel, row, tooltip
from ui.screens.setup.form import SetupForm
from ui.screens.setup.sides import Sides
from ui.screens.shell import Screen, Shell
from ui.table.board.dice.piece import paint_die
from ui.table.listing import GameListing


class _BoxButton(Button):
    """A game's box, which shows whichever of its editions was last chosen."""

    def __init__(self, key: str, listing: GameListing) -> None:
        super().__init__("")
        self._name = listing.name
        self.setAccessibleName(listing.name)
        self.setCheckable(True)
        self.setMinimumSize(250, 62)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.show_edition(key, listing)

    def show_edition(self, key: str, listing: GameListing) -> None:
        self.key, self._listing = key, listing
        self.setAccessibleDescription(f"{listing.suits}. {listing.blurb}")
        self.setToolTip(tooltip(listing.blurb))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        listing, size = self._listing, max(self.font().pixelSize(), self.width() / 19)
        lid = QRectF(7, 7, min(self.width() * 0.33, self.height() - 16), self.height() - 16)
        lines: tuple[tuple[str, float, Face], ...] = (
            (self._name, 1.25, "title"),
            (listing.suits, 0.95, "plain"),
        )
        with QPainter(self) as painter:
            left, top = lid.right() + 10, self.height() / 2 - size * 1.7
            line = QRectF(left, top, self.width() - left - 8, size * 1.7)
            for text, scale, face in lines:
                draw_text(painter, line, text, size * scale, theme().ink, face, LEFT)
                line.translate(0, size * scale * 1.25)
            _paint_lid(painter, lid, listing)


def _paint_lid(painter: QPainter, lid: QRectF, listing: GameListing) -> None:
    outline = rounded_path(lid, 6)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipPath(outline)
    painter.fillRect(lid, listing.box_colour)
    with canvas(painter, lid, 110, 110):
        paint_with(painter, mix(listing.box_colour, CREAM, 0.3))
        painter.drawPolygon(star(55, 55, 84, 42, 12))
        painter.translate(54, 53)
        painter.rotate(-8)
        paint_die(painter, listing.die)


class NewGameScreen(Screen):
    """Which game, who is playing, and Play."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.sides = Sides(shell, self)
        self._forms: dict[str, SetupForm] = {}  # by box: its editions share one
        self._has_left = False
        self._pages = QStackedWidget()
        self.summary = label(role="strong", wrap=True)
        self.problem = label(role="warning", wrap=True)
        self.play = Button("Play ball!", self._play, primary=True, big=True)
        self.play.setMinimumSize(240, 48)
        lengths = [("One game", 1), *((f"Best of {games}", games) for games in (3, 5, 7))]
        self.series = chooser("One game or a series", lengths)
        self.boxes: dict[str, _BoxButton] = {}
        self.editions: dict[str, Button] = {}
        self._fill_shelf()
        rules = Button("Rules", lambda: shell.show_rules(self._key))
        editions = row(*self.editions.values(), spacing=2, margin=(0, 0, 16, 0))
        footer = row((self.summary, 1), (self.problem, 1), self.series, self.play)
        shelf = column(*((button, 1) for button in self.boxes.values()), spacing=5)
        page = panel(column((self._pages, 1), footer, spacing=4), 10)
        blank = Button("Blank sheet…", self._print_blank, tip="For these teams, to fill in by hand")
        self.lay_out("New game", row((shelf, 1), (page, 3), spacing=12), editions, rules, blank)
        self.choose(shell.last_game)

    @property
    def form(self) -> SetupForm:
        return self._forms[self._box_of(self._key)]

    def choose(self, key: str) -> None:
        """Open the box that has this game in it."""
        listing, box, self._key = self.shell.listings[key], self._box_of(key), key
        if box not in self._forms:
            form = resolve_name(listing.form)(self.shell, game_named(key), self.sides)
            self._forms[box] = form
            form.show_values(self.shell.settings.now.forms.get(key, {}))
            form.changed.connect(self._sum_up)
            self._pages.addWidget(form)
        self.boxes[box].show_edition(key, listing)
        self.boxes[box].setChecked(True)
        for each, button in self.editions.items():
            button.setVisible(self._box_of(each) == box)
        if key in self.editions:
            self.editions[key].setChecked(True)
        self._pages.setCurrentWidget(self.form)
        self.form.game = game_named(key)
        self.form.show_choices()
        screen_reader.confirm_focus()

    def entered(self) -> None:
        if self._has_left:
            for form in self._forms.values():
                form.refresh()
            self.sides.refresh()
        self.play.setFocus()

    def left(self) -> None:
        self._has_left = True
        for form in self._forms.values():
            form.forecast.stop()

    def _fill_shelf(self) -> None:
        boxes, editions = QButtonGroup(self), QButtonGroup(self)
        for key, listing in self.shell.listings.items():
            if not listing.edition_of:
                self.boxes[key] = box = _BoxButton(key, listing)
                box.clicked.connect(lambda _=False, box=box: self.choose(box.key))
                box.setAutoExclusive(True)  # so that a screen reader calls it a radio button
                boxes.addButton(box)
            if listing.edition:
                self.editions[key] = Button(listing.edition, partial(self.choose, key))
                self.editions[key].setCheckable(True)
                self.editions[key].setAutoExclusive(True)
                editions.addButton(self.editions[key])
        for key in self.shell.settings.now.forms:  # the latest played is last
            if key in self.editions:
                self.boxes[self._box_of(key)].show_edition(key, self.shell.listings[key])

    def _box_of(self, key: str) -> str:
        return self.shell.listings[key].edition_of or key

    def _sum_up(self, problem: str = "") -> None:
        self.summary.setText(self.form.summary())
        self.problem.setText(problem)
        self.summary.setVisible(not problem)
        self.problem.setVisible(bool(problem))
        tab_in_reading_order(self)

    def _print_blank(self) -> None:
        from ui.print.blank_dialog import print_blank  # most games need none of it

        try:
            print_blank(self, self._key, self.form.match().timeline.setup)
        except SandlotError as error:
            self._sum_up(str(error))

    def _play(self) -> None:
        try:
            match, best_of = self.form.match(), self.series.currentData()
            saved = SavedGame.new(match, cast=self.sides.cast)
            begin: Callable[[], None] = partial(self.shell.play, saved, replace=True)
            if best_of > 1:
                from ui.screens.competitions.opening import new_series  # one game needs none of it

                begin = new_series(self.shell, match, best_of)
        except SandlotError as error:
            self._sum_up(str(error))
            return
        self.sides.remember()
        settings = self.shell.settings
        others = {key: values for key, values in settings.now.forms.items() if key != self._key}
        settings.change(last_game=self._key, forms=others | {self._key: self.form.values()})
        begin()
