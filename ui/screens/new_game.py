"""Choosing a game, and setting it up."""

from functools import partial
from pkgutil import resolve_name

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QStackedWidget

from engine.errors import SandlotError
from engine.games import game_named
from saves.games import SavedGame
from ui.kit.inks import canvas
from ui.kit.lettering import LEFT, Face, draw_text
from ui.kit.theme import theme
from ui.kit.widgets import Button, chooser, column, label, panel, row, scrolling
from ui.screens.setup.form import SetupForm
from ui.screens.shell import Screen, Shell
from ui.table.dice import paint_die
from ui.table.listing import GameListing


class _BoxButton(Button):
    """The spine of a game's box."""

    def __init__(self, box: GameListing) -> None:
        super().__init__("")
        self._box = box
        self.setAccessibleName(box.name)
        self.setAccessibleDescription(f"{box.suits}; about {box.takes}")
        self.setCheckable(True)
        self.setMinimumSize(280, 62)
        self.setMaximumHeight(130)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box, size, middle = self._box, self.font().pixelSize(), self.height() / 2
        name, _, edition = box.name.partition(", ")
        lines: tuple[tuple[str, float, Face], ...] = (
            (name, 1.25, "title"),
            (f"{edition.capitalize()}. {box.suits}" if edition else box.suits, 0.95, "plain"),
            (f"About {box.takes}", 0.95, "plain"),
        )
        with QPainter(self) as painter:
            line = QRectF(76, middle - size * 2.2, self.width() - 86, size * 1.7)
            for text, scale, face in lines:
                draw_text(painter, line, text, size * scale, theme().ink, face, LEFT)
                line.translate(0, size * scale * 1.15)
            with canvas(painter, QRectF(8, middle - 33, 62, 62), 100, 100):
                painter.translate(50, 50)
                painter.rotate(-8)
                paint_die(painter, box.die)


class NewGameScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._forms: dict[str, SetupForm] = {}
        self._pages = QStackedWidget()
        self._name, self._blurb = label(role="title"), label(role="faded", wrap=True)
        self.problem = label(role="warning", wrap=True)
        self.play = Button("Play ball!", self._play, primary=True, big=True)
        self.play.setMinimumSize(200, 56)
        lengths = [("One game", 1), *((f"Best of {games}", games) for games in (3, 5, 7))]
        self.series = chooser("One game or a series", lengths)
        self.boxes = {key: _BoxButton(box) for key, box in shell.listings.items()}
        group = QButtonGroup(self)
        for key, button in self.boxes.items():
            group.addButton(button)
            button.toggled.connect(partial(self._choose, key))
        rules = Button("Rules", lambda: shell.show_rules(self._key))
        heading = row((column(self._name, self._blurb, spacing=0), 1), rules)
        heading.setAlignment(rules, Qt.AlignmentFlag.AlignTop)
        footer = row((self.problem, 1), self.series, self.play)
        shelf = column(*((button, 99) for button in self.boxes.values()), None)
        page = panel(column(heading, (self._pages, 1), footer, spacing=10), 16)
        self.lay_out("New game", row((shelf, 1), (page, 3), spacing=12))
        self._key = (
            shell.settings.now.last_game
            if shell.settings.now.last_game in shell.listings
            else "wab-basic"
        )
        self.boxes[self._key].setChecked(True)

    @property
    def form(self) -> SetupForm:
        return self._forms[self._key]

    def entered(self) -> None:
        for form in self._forms.values():
            form.refresh()
        self.play.setFocus()

    def _choose(self, key: str, chosen: bool) -> None:
        if not chosen:
            return
        box, self._key = self.shell.listings[key], key
        if key not in self._forms:
            self._forms[key] = resolve_name(box.form)(self.shell, game_named(key))
            self._forms[key].recall()
            self._pages.addWidget(scrolling(self._forms[key]))
        self._pages.setCurrentIndex(list(self._forms).index(key))
        self._name.setText(box.name)
        self._blurb.setText(box.blurb)
        self.problem.clear()

    def _play(self) -> None:
        try:
            match, best_of = self.form.match(), self.series.currentData()
            begin = partial(self.shell.play, SavedGame.new(match), replace=True)
            if best_of > 1:
                from ui.screens.competitions.opening import new_series  # one game needs none of it

                begin = partial(new_series(self.shell, match, best_of))
        except SandlotError as error:
            self.problem.setText(str(error))
            return
        self.form.remember()
        self.shell.settings.change(last_game=self._key)
        begin()
