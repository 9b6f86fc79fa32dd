"""The way into the pennant race. As it opens, it is ready to start."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFormLayout, QStackedWidget

from engine.competition.competition import Competition, Entrant
from engine.competition.organiser import Organiser, organiser_for
from engine.competition.pennant import TIERS, managed, opponents, pennant_race
from engine.competition.words import free_name, manager_line, progress
from engine.core.game import Level
from engine.core.names import isolated
from engine.core.teams import Team
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.games import game_named
from saves.competitions import CompetitionStore, CompetitionSummary, SavedCompetition
from saves.documents import Document, DocumentStore
from ui.art.emblems import main_colour, paint_badge
from ui.art.inks import (
    CREAM,
    FADED,
    GOLD,
    GREEN,
    INK,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    placed,
    polygon,
    star,
)
from ui.art.lettering import CENTRE, draw_paragraph, draw_text
from ui.kit import dialogs
from ui.kit.tab_order import tab_in_reading_order
from ui.kit.widgets import (
    Button,
    Painted,
    chooser,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
    spinner,
)
from ui.screens.competitions.art import CHALK, paint_board
from ui.screens.competitions.extras import RosterChooser, extras_for
from ui.screens.competitions.house_rules import HouseRules
from ui.screens.competitions.opening import open_competition
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.setup.team_picker import TeamPicker
from ui.screens.shell import Screen, Shell

_NEWCOMERS: Final = FamilyTeam(name="Sandlot Sluggers", colour="blue", emblem="bat")
_LENGTHS: Final = (("7 games", 1), ("14 games", 2), ("28 games", 4))
_CARD: Final = 190, 250


class _RaceCards(Painted):
    """A card for each of the eight teams, under the ladder of leagues."""

    def __init__(self) -> None:
        super().__init__()
        self._entrants: Sequence[Entrant] = ()
        self.setAccessibleName("The teams in the race")
        self.setMinimumSize(420, 300)

    def show_race(self, organiser: Organiser, entrants: Sequence[Entrant], tier: int) -> None:
        self._organiser, self._entrants, self._tier = organiser, entrants, tier
        said = (f"{isolated(each.team.name)}: {manager_line(each)}." for each in entrants[1:])
        self.setAccessibleDescription(" ".join(said))
        self.update()

    def draw(self, painter: QPainter) -> None:
        rect, (wide, tall) = QRectF(self.rect()), _CARD
        paint_board(painter, rect)
        with canvas(painter, rect.adjusted(10, 8, -10, -10), 4 * wide + 30, 2 * tall + 66):
            for n, tier in enumerate(TIERS):
                left, here = n * 158, n + 1 == self._tier
                paint_with(painter, GOLD if here else mix(GREEN, CREAM, 0.16))
                flag = (left, 2), (left + 134, 2), (left + 155, 22), (left + 134, 42), (left, 42)
                painter.drawPolygon(polygon(*flag))
                words = QRectF(left + 5, 2, 134, 40)
                draw_text(painter, words, tier.name, 17, INK if here else CHALK, "title")
            for n, entrant in enumerate(self._entrants):
                with placed(painter, QPointF(n % 4 * (wide + 10), 56 + n // 4 * (tall + 10))):
                    self._paint_card(painter, entrant)

    def _paint_card(self, painter: QPainter, entrant: Entrant) -> None:
        def line(top: float, height: float) -> QRectF:
            return QRectF(8, top, _CARD[0] - 16, height)

        team, level = entrant.team, entrant.computer
        paint_rounded(painter, QRectF(0, 0, *_CARD), 10, CREAM if level else mix(GOLD, CREAM, 0.45))
        paint_with(painter, mix(main_colour(team), CREAM, 0.7))
        painter.drawRoundedRect(QRectF(6, 6, _CARD[0] - 12, 100), 7, 7)
        paint_badge(painter, line(12, 90), team)
        draw_text(painter, line(108, 28), team.name, 19, INK, "title")
        if not level:
            draw_text(painter, line(140, 40), "YOU", 34, GREEN, "title")
            draw_paragraph(painter, line(184, 58), ", ".join(team.players), 16, INK, "bold", CENTRE)
            return
        for n in range(len(Level)):
            paint_with(painter, GOLD if n <= list(Level).index(level) else None, FADED, 1)
            painter.drawPolygon(star(40 + 20 * n, 148, 9, 4))
        draw_text(painter, QRectF(92, 137, 74, 22), level.title(), 15, INK, "bold")
        draw_text(painter, line(163, 24), manager_line(entrant, False), 15, GREEN, "bold")
        style = self._organiser.styles.get(entrant.style)
        habit = style.meaning if style else "Has no habit that you can count on"
        draw_paragraph(painter, line(187, 58), habit, 14, INK, "plain", CENTRE)


class PennantScreen(Screen):
    """Your team and your game, beside the seven that you are to meet."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._ours, self._store = Document(_NEWCOMERS), CompetitionStore(shell.database)
        self._races: list[CompetitionSummary] = []
        with suppress(SandlotError):  # Play says what is wrong with the saves
            self._races = [each for each in self._store.summaries() if each.tier]
            teams = DocumentStore(shell.database, FAMILY_TEAMS)
            self._ours = next((teams.load(each.id) for each in teams.listed(1)), self._ours)
        games = [(each.name, key) for key, each in shell.listings.items() if each.pennant_race]
        last = self._races[0] if self._races else None
        self.game = chooser("Game", games, last.game if last else shell.last_game)
        tiers = [(tier.name, n) for n, tier in enumerate(TIERS, 1)]
        tier = min(last.tier + 1 if last.trophy else last.tier, len(TIERS)) if last else 1
        self.tier, self.length = chooser("League", tiers, tier), chooser("Season", _LENGTHS)
        self.innings, self.field = spinner("Innings", 1, 9, 6), _RaceCards()
        self.picker = TeamPicker(shell, lambda id_: id_ == self._ours.id)
        self.picker.picked.connect(self._take_team)
        self.picker.dropped.connect(lambda: self._take_team(Document(_NEWCOMERS)))
        self._form, self._own = QFormLayout(), QFormLayout()
        self._form.addRow(self.game)
        self._form.addRow("League", self.tier)
        self._form.addRow("Season", self.length)
        self._form.addRow("Innings", self.innings)
        self.start = Button("Play ball!", self._start, primary=True, big=True)
        choices = column(label("Your team", "heading"), self.picker, self._form, self._own, None)
        self._left, self._first = QStackedWidget(), self.start
        self._left.addWidget(holder(column((scrolling(holder(choices)), 1), self.start)))
        self.lay_out("Pennant race", row((panel(row(self._left)), 1), (self.field, 2), spacing=10))
        self.game.currentIndexChanged.connect(self._change_game)
        self.tier.currentIndexChanged.connect(self._show)
        self._change_game()
        if going := next((race for race in self._races if not race.trophy), None):
            with dialogs.reporting(self):
                self._show_under_way(self._store.load(going.id))

    def entered(self) -> None:
        self._first.setFocus()

    def _show_under_way(self, race: SavedCompetition) -> None:
        """In place of the choices for a new race, until one is asked for."""
        competition = race.competition
        self.field.show_race(race.organiser, competition.entrants, competition.tier)
        self._first = Button("Go on with my race", partial(self._go_on, race.id), True, big=True)
        page = column(
            label(competition.name, "title", wrap=True),
            label(self.shell.listings[competition.game].name, "faded", wrap=True),
            label(progress(race.state), "strong", wrap=True),
            None,
            Button("Start a new race", self._show_choices),
            self._first,
        )
        self._left.setCurrentIndex(self._left.addWidget(holder(page)))

    def _show_choices(self) -> None:
        self._left.setCurrentIndex(0)
        self._first = self.start
        self._show()
        self.entered()

    def _take_team(self, team: Document[FamilyTeam]) -> None:
        self._ours = team
        self.picker.show_teams()
        self._show()

    def _change_game(self) -> None:
        game = game_named(self.game.currentData())
        self._organiser, self._extras = organiser_for(game), extras_for(self.shell, game.key)
        while self._own.rowCount():
            self._own.removeRow(0)
        self.roster = self._extras.roster_chooser(0)
        if self.roster:
            self._own.addRow(self._extras.roster_word, self.roster)
        offered = {**self._organiser.race_options, **self._organiser.race_handicap}
        self.rules = HouseRules(game, self._extras, offered)
        self._own.addRow(self.rules)
        tab_in_reading_order(self)
        self._show()

    def _show(self) -> None:
        ours, tier = self._ours.body, self.tier.currentData()
        entrants = Entrant(team=ours), *managed(opponents(ours), tier)
        self.field.show_race(self._organiser, entrants, tier)

    def _race(self) -> Competition:
        def dressed(team: FamilyTeam, roster: RosterChooser | None) -> Team:
            cards = roster.team if roster else None
            return self._extras.completed(self.rules.dress(team, cards), options)

        game, ours = self._organiser.game, self._ours.body
        options = self.rules.options(self.innings.value())
        team, rivals = dressed(ours, self.roster), enumerate(opponents(ours), 1)
        others = [dressed(rival, self._extras.roster_chooser(n)) for n, rival in rivals]
        race = pennant_race(
            game.key, options, team, others, self.length.currentData(), self.tier.currentData()
        )
        return replace(race, name=free_name(race.name, {each.name for each in self._races}))

    def _start(self) -> None:
        with dialogs.reporting(self):
            screen = CompetitionScreen(self.shell, self._store.create(self._race()))
            self.shell.push(screen, replace=True)
            screen.next_game()

    def _go_on(self, race_id: int) -> None:
        with dialogs.reporting(self):
            open_competition(self.shell, race_id, replace=True).next_game()
