"""Setting up a pennant race. As it opens, it is ready to start."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFormLayout

from engine.competition.competition import Competition, Entrant
from engine.competition.organiser import Organiser, organiser_for
from engine.competition.pennant import TIERS, managed, opponents, pennant_race
from engine.competition.words import free_name, manager_line
from engine.core.game import Level
from engine.core.names import isolated
from engine.core.teams import Team
from engine.errors import SandlotError
from engine.family import FamilyTeam
from engine.games import game_named
from engine.record_book.careers import Person
from saves.competitions import CompetitionStore, CompetitionSummary
from saves.documents import Document
from ui.art.emblems import main_colour
from ui.art.inks import (
    CREAM,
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
from ui.art.lawn import paint_plate
from ui.art.lettering import CENTRE, draw_paragraph, draw_text
from ui.art.poses import Pose
from ui.kit import dialogs
from ui.kit.tab_order import tab_in_reading_order
from ui.kit.theme import LIGHT
from ui.kit.widgets import (
    Button,
    Painted,
    chooser,
    column,
    holder,
    panel,
    row,
    scrolling,
    spinner,
)
from ui.screens.competitions.extras import RosterChooser, extras_for
from ui.screens.competitions.faces import DrawnTeam, clubs_of, paint_standing
from ui.screens.competitions.house_rules import HouseRules
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.setup.bench import FacesAndTeams
from ui.screens.setup.lengths import Lengths
from ui.screens.setup.own_team import own_team
from ui.screens.setup.people_picker import PeoplePicker
from ui.screens.setup.team_picker import TeamPicker
from ui.screens.shell import Screen, Shell

_NEWCOMERS: Final = FamilyTeam(name="Sandlot Sluggers", colour="blue", emblem="bat")
_LENGTHS: Final = (("7 games", 1), ("14 games", 2), ("28 games", 4))
_NARROWEST_CARD, _CARD_HEIGHT = 190, 236


class _RaceCards(Painted):
    """A card for each of the eight teams, under the ladder of leagues."""

    def __init__(self) -> None:
        super().__init__()
        self._entrants: Sequence[Entrant] = ()
        self.setAccessibleName("The teams in the race")
        self.setMinimumSize(420, 260)

    def show_race(
        self,
        organiser: Organiser,
        entrants: Sequence[Entrant],
        people: Mapping[str, Person],
        tier: int,
    ) -> None:
        self._clubs = clubs_of(entrants, people)
        self._organiser, self._entrants, self._tier = organiser, entrants, tier
        said = (f"{isolated(each.team.name)}: {manager_line(each)}." for each in entrants[1:])
        self.setAccessibleDescription(" ".join(said))
        self.update()

    def draw(self, painter: QPainter) -> None:
        rect, tall = QRectF(self.rect()).adjusted(1, 1, -1, -1), 2 * _CARD_HEIGHT + 56
        width = max(tall * rect.width() / rect.height(), 4 * _NARROWEST_CARD + 30)
        step, rung = (width + 10) / 4, width / len(TIERS)
        with canvas(painter, rect, width, tall):
            for n, tier in enumerate(TIERS):
                left, right, here = n * rung + 1, (n + 1) * rung - 22, n + 1 == self._tier
                paint_with(painter, LIGHT.lit if here else GREEN, INK, 2)
                flag = (left, 1), (right, 1), (right + 19, 19), (right, 37), (left, 37)
                painter.drawPolygon(polygon(*flag))
                words = QRectF(left + 5, 1, right - left, 35)
                draw_text(painter, words, tier.name, 20, INK if here else CREAM, "title")
            for n, entrant in enumerate(self._entrants):
                with placed(painter, QPointF(n % 4 * step, 45 + n // 4 * (_CARD_HEIGHT + 10))):
                    self._paint_card(painter, step - 10, entrant, self._clubs[n])

    def _paint_card(
        self, painter: QPainter, width: float, entrant: Entrant, club: DrawnTeam
    ) -> None:
        def line(top: float, height: float) -> QRectF:
            return QRectF(8, top, width - 16, height)

        team, level = entrant.team, entrant.computer
        whole = QRectF(0, 0, width, _CARD_HEIGHT)
        paint_rounded(painter, whole, 15, CREAM if level else LIGHT.lit, INK, 2)
        if not level:
            paint_standing(painter, line(8, 182), club, Pose.BAT)
            paint_plate(painter, line(192, 34), team.name)
            return
        paint_rounded(painter, line(8, 108), 10, mix(main_colour(team), CREAM, 0.7))
        paint_standing(painter, line(9, 106), club)
        paint_with(painter, GOLD, INK, 1.5)
        for n in range(list(Level).index(level) + 1):
            painter.drawPolygon(star(width - 26, 26 + 25 * n, 12, 5.6))
        draw_text(painter, line(116, 28), team.name, 21, INK, "title")
        draw_text(painter, line(143, 24), manager_line(entrant, False), 17, GREEN, "bold")
        style = self._organiser.styles.get(entrant.style)
        habit = style.meaning if style else "Has no habit that you can count on"
        draw_paragraph(painter, line(167, 64), habit, 16, INK, "plain", CENTRE)


def tier_after(last: CompetitionSummary | None) -> int:
    """The league to offer: the next one up, after a race that has been played out."""
    return min(last.tier + 1 if last.trophy else last.tier, len(TIERS)) if last else 1


class NewRaceScreen(Screen):
    """Your team and your game, beside the seven that you are to meet."""

    def __init__(
        self, shell: Shell, races: Sequence[CompetitionSummary], person: Person | None
    ) -> None:
        """`races` are those that are stored, with the latest first."""
        super().__init__(shell)
        self._ours, self._store = Document(_NEWCOMERS), CompetitionStore(shell.database)
        self._races = races
        games = [(each.name, key) for key, each in shell.listings.items() if each.pennant_race]
        self.game = chooser("Game", games, races[0].game if races else shell.last_game)
        self.tier = chooser("League", [(tier.name, n) for n, tier in enumerate(TIERS, 1)])
        self.length = chooser("Season", _LENGTHS)
        self.innings, self.field = spinner("Innings", 1, 9, 6), _RaceCards()
        self.people = PeoplePicker(
            shell, lambda name: self._ours.id is None and self._ours.body.has(name)
        )
        self.people.joined.connect(lambda name: self._take_person(self.people.people[name]))
        self.picker = TeamPicker(shell, lambda id_: id_ == self._ours.id)
        self.picker.picked.connect(self._take_team)
        for emptied in (self.people.left, self.picker.dropped):
            emptied.connect(lambda: self._take_team(Document(_NEWCOMERS)))
        self._form, self._own = QFormLayout(), QFormLayout()
        self._form.addRow(self.game)
        self._form.addRow("League", self.tier)
        self._form.addRow("Season", self.length)
        self._form.addRow("Innings", self.innings)
        self.start = Button("Play ball!", self._start, primary=True, big=True)
        choices = scrolling(holder(column(self._form, self._own, None)))
        bench = panel(row(FacesAndTeams(self.people, self.picker)), 6)
        teams = column(bench, (self.field, 1), spacing=6)
        left = panel(column((choices, 1), self.start), 10)
        self.lay_out("New pennant race", row((left, 1), (teams, 2), spacing=10))
        self._change_game()
        if person:
            self._take_person(person)
        else:
            self._take_team(self._ours)
        self.game.currentIndexChanged.connect(self._change_game)
        self.tier.currentIndexChanged.connect(self._show)

    def entered(self) -> None:
        self.start.setFocus()

    def _take_person(self, person: Person) -> None:
        self._take_team(Document(own_team(person)))

    def _take_team(self, team: Document[FamilyTeam]) -> None:
        """It is offered the league that the same people have come to."""
        self._ours, players = team, team.body.players
        self.people.show_people(players)
        self.picker.show_teams()
        with suppress(SandlotError):  # Play says what is wrong with the saves
            for race in self._races:
                if {person.name for person in self._store.people_in(race.id)} == set(players):
                    self.tier.setCurrentIndex(tier_after(race) - 1)
                    break
            else:
                self.tier.setCurrentIndex(0)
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
        self._own.insertRow(0, Lengths(self.shell.listings[game.key], self.innings, upright=True))
        tab_in_reading_order(self)
        self._show()

    def _show(self) -> None:
        ours, tier = self._ours.body, self.tier.currentData()
        entrants = Entrant(team=ours), *managed(opponents(ours), tier)
        self.field.show_race(self._organiser, entrants, self.people.people, tier)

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
