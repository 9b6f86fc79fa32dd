"""After the last out: who won, and the best moment of everybody who played."""

from contextlib import suppress
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from engine.core.teams import HOME
from engine.errors import SandlotError
from engine.record_book.appearances import leaders
from engine.record_book.badges import Badge
from engine.record_book.best_moments import Hero, heroes_of
from engine.record_book.careers import Person
from engine.record_book.rematch import rematch
from engine.record_book.story import tell
from engine.scoring.scorecard import Scorecard
from saves.games import SavedGame
from saves.milestones import badges_from
from ui.art.colours import COLOURS, team_colours
from ui.art.confetti import paint_confetti
from ui.art.inks import CREAM, smooth_painter
from ui.art.people.figure import Uniform
from ui.art.people.wardrobe import Wardrobe
from ui.kit import dialogs
from ui.print.sheet_dialog import print_sheet
from ui.screens.record_book.shelf_screen import ShelfScreen
from ui.screens.replay import ReplayScreen
from ui.screens.results.heroes import HeroCard
from ui.screens.results.reports import ReportsScreen
from ui.screens.results.signs import QUIET_MS, NextSign, PlainSign, ToolSign
from ui.screens.results.story import StoryDialog
from ui.screens.results.verdict import Verdict
from ui.screens.setup.people import looks_in
from ui.screens.shell import Screen, Shell
from ui.screens.signposts import Sign, SignGrid
from ui.table.by_ear.reading import offer_reading
from ui.table.celebration import past_if_readable
from ui.table.overlays.overlay import SUNNY, in_pixels
from ui.table.play.asking import verdict

_WIDTH, _HEIGHT = 1320, 720  # of the units in which it is laid out
_MARGIN, _FOOT = 10, 96
_CROWD: Final = 8  # too many for one row


class GameOverScreen(Screen):
    """It lies over the table, unless the game is only looked up."""

    def __init__(self, shell: Shell, saved: SavedGame, from_table: bool = True) -> None:
        super().__init__(shell)
        self._saved, timeline, occasion = saved, saved.match.timeline, saved.occasion
        card = self._card = Scorecard.of(timeline)
        result = card.book.result
        winner = self._winner = result.winner if result else None
        # Nothing is claimed of a series whose latest result could not be saved.
        decides = occasion and occasion.is_playoff and not saved.behind
        under = tell(timeline, card.book).subhead if result and result.how != "played" else ""
        under = occasion.outcome(winner) if occasion and decides else under
        self.verdict = Verdict(card, verdict(timeline), under)
        self._line_up = SignGrid()
        self._show_heroes()

        to_paper = partial(print_sheet, self, shell, saved)
        self._back = PlainSign("‹ Back", shell.back)
        self._tools = [
            ToolSign("Replay", "Replay", "home/watch", self._watch),
            ToolSign("Print score sheet…", "Print", "home/sheet", to_paper),
            ToolSign("Game story…", "Story", "home/newspaper", self._tell_story),
            ToolSign("Box score", "Box score", "home/clipboard", self.open_reports),
        ]
        runs = timeline.state.situation.runs
        goes_on = from_table and (occasion.leaves_more(runs, winner) if occasion else saved.listed)
        crowned = from_table and occasion and decides and winner in occasion.title_for
        leave = "To the trophy!" if crowned else "Done"
        close = partial(shell.back, 2 if from_table else 1)  # the table goes with it
        self.rematch = NextSign("Next game" if occasion else "Rematch", self._rematch)
        self._ways_on: list[Sign] = (
            [PlainSign(leave, close), self.rematch] if goes_on else [NextSign(leave, close)]
        )
        for part in (self.verdict, self._line_up, *self._tools, *self._ways_on, self._back):
            part.setParent(self)
        self.setAccessibleName(saved.title)
        self.setAccessibleDescription(f"{verdict(timeline)} {self.verdict.accessibleDescription()}")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self._offer_next)
        QShortcut(QKeySequence.StandardKey.Print, self, to_paper)
        offer_reading(self, timeline, card.book, shell.settings)
        self._away_at_a_shelf = False

    def entered(self) -> None:
        if self._away_at_a_shelf:  # where they may have changed their cap
            self._away_at_a_shelf = False
            self._show_heroes()
        self.setFocus()
        self._quiet.start()
        for card in self.heroes:
            if card.won:
                card.figure.celebrate(self.shell.settings.now)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self._quiet.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        width, foot = self.width() / scale, self.height() / scale - _FOOT

        def place(part: QWidget, left: float, top: float) -> float:
            size = part.sizeHint()
            part.setGeometry(in_pixels(QRectF(left, top, size.width(), size.height()), scale))
            return left + size.width()

        place(self._back, _MARGIN, _MARGIN)
        place(self.verdict, (width - self.verdict.box.width()) / 2, 6)
        top = self.verdict.box.height() + 2
        self._line_up.setGeometry(in_pixels(QRectF(0, top, width, foot - top), scale))
        ways_on = sum(sign.units.width() for sign in self._ways_on)
        for signs, left in (
            (self._tools, _MARGIN + 0.0),
            (self._ways_on, width - ways_on - _MARGIN),
        ):
            for sign in signs:
                left = place(sign, left, foot + (_FOOT - sign.units.height()) / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = team_colours(self._card.setup)
        inks = [*(colours if self._winner is None else [colours[self._winner]]), SUNNY, CREAM]
        sky = QRectF(0, 0, self.width(), self.height() * 0.6)
        with smooth_painter(self) as painter:
            paint_confetti(painter, sky, inks, 120, size=self.height() / 480)

    def _offer_next(self) -> None:
        if self.hasFocus():
            self._ways_on[-1].setFocus()

    def _show_heroes(self) -> None:
        timeline = self._saved.match.timeline
        self._looks = looks_in(self.shell, self._saved)
        wardrobe = Wardrobe(timeline.setup, self._looks, timeline.game.cards_bat)
        earned: dict[str, tuple[Person, list[Badge]]] = {}
        with suppress(SandlotError):  # the result is shown even when the saves cannot be read
            earned = badges_from(self.shell.database, self._saved)
        heroes = heroes_of(self._card)
        self.heroes = [self._hero_card(hero, wardrobe, len(heroes) >= _CROWD) for hero in heroes]
        for card in self.heroes if earned else ():
            person, badges = earned.get(card.hero.name, (None, []))
            card.show_badges(badges, partial(self._open_shelf, person))
        self._line_up.show_signs(self.heroes)

    def _hero_card(self, hero: Hero, wardrobe: Wardrobe, crowd: bool) -> HeroCard:
        look = wardrobe.captain(hero.side) if hero.is_team else wardrobe.look_of(hero.name)
        won = hero.side is self._winner or hero.name in leaders(self._saved.match.timeline)
        watch = partial(self._watch, hero.moment.step)
        own_colour = Uniform(HOME, COLOURS[look.colour])  # a mixer has no teams
        uniform = wardrobe.uniforms[hero.side] if self._card.has_sides else own_colour
        return HeroCard(hero, look, uniform, won, watch, crowd)

    def _watch(self, step: int | None = None) -> None:
        with dialogs.reporting(self):
            self.shell.push(ReplayScreen(self.shell, self._saved, step))

    def open_reports(self) -> None:
        self.shell.push(ReportsScreen(self.shell, self._saved, self._watch))

    def _open_shelf(self, person: Person | None) -> None:
        if person:
            self._away_at_a_shelf = True
            with dialogs.reporting(self):
                self.shell.push(ShelfScreen(self.shell, person))

    def _rematch(self) -> None:
        saved = self._saved
        with dialogs.reporting(self):
            if not saved.occasion:
                following = SavedGame.new(rematch(saved.match), cast=saved.cast)
                self.shell.back()
                self.shell.play(following, replace=True)
                return
            if saved.behind:
                self.shell.games.save(saved)
            self.shell.back(2)
            self.shell.current.next_game()

    def _tell_story(self) -> None:
        past = past_if_readable(self.shell.database, self._saved)
        dialogs.show(StoryDialog(self, self._saved, past, self._looks))
