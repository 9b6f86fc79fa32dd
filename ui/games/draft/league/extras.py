"""Draft League's clubs, cards and pages, on the competition screens."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from random import Random
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from engine.competition.competition import Competition, Entrant
from engine.competition.schedule import Fixture
from engine.competition.statistics import Hitter, Pitcher
from engine.core.game import Progress
from engine.core.teams import Team
from engine.errors import SandlotError
from engine.games.draft.cards.card import money
from engine.games.draft.cards.pool import pool_named
from engine.games.draft.club import Club
from engine.games.draft.documents import SAVED_DRAFTS
from engine.games.draft.drafting.roster import Roster
from engine.games.draft.ready_clubs import ready_clubs
from engine.games.draft.real.seasons import real_season
from engine.match import Match
from saves.competitions import SavedCompetition
from saves.documents import DocumentStore
from ui.games.draft.card_art import CardView
from ui.games.draft.club_editor import edit_club
from ui.games.draft.league.first_pitch import FirstPitchDialog
from ui.games.draft.league.manager_page import ask_for_page
from ui.games.draft.league.roster_builder import PutBy, RosterScreen
from ui.games.draft.real.club_list import real_club_button
from ui.games.draft.real.lineup_dialog import LineupDialog, next_fixture
from ui.kit import dialogs
from ui.kit.widgets import Button
from ui.screens.competitions.extras import Extras, RosterChooser
from ui.screens.competitions.live import LiveCompetition
from ui.screens.shell import Shell
from ui.threads import Job


class LeagueClubChooser(RosterChooser):
    """A drafted, ready-made or real club, one built by the computer, or one built by hand."""

    def __init__(self, extras: "DraftExtras", place: int) -> None:
        super().__init__(extras.clubs, place % len(extras.clubs))
        self._again = place // len(extras.clubs)  # how many earlier teams were given this club
        self.building: Job[Club] | None = None
        self._club = super().team
        self.list.addItem("Auto-build a new roster", None)
        self.list.currentIndexChanged.connect(self._pick)
        self.build = Button("Build…", lambda: extras.build(self, self._club, self._keep))
        self.real = real_club_button(self, self._keep, "Real…")
        for button in (self.build, self.real):
            self.parts.addWidget(button)

    @property
    def team(self) -> Team:
        if self.list.currentData() is None:
            raise SandlotError("A roster is still being built. Try again in a moment.")
        return self._club

    def announce(self) -> None:
        name = f"{self._club.name} {self._again + 1}" if self._again else self._club.name
        club = self._club
        colour = "" if self._again else club.colour  # or the two could not be told apart
        self.named.emit(
            Team(name=name, colour=colour, trim=club.trim, emblem=club.emblem, players=club.players)
        )

    def _pick(self) -> None:
        if self.building:
            self.building.cancel()
        automatic = self.list.currentData() is None
        self.building = Job(self, _auto_build, self._keep) if automatic else None
        if not automatic:
            self._club = super().team
            self.announce()

    def _keep(self, club: Club) -> None:
        """A roster made here joins the list, so that trying another loses nothing."""
        star = max(club.cards, key=lambda card: card.runs_plus)
        self.offered.append(club)
        words = club.name if club.year else f"Built round {star.title}"
        with QSignalBlocker(self.list):
            self.list.insertItem(0, words, len(self.offered) - 1)
        self.list.setCurrentIndex(0)


def _lineup_button(live: LiveCompetition, team: int) -> Button:
    def edit() -> None:
        if fixture := next_fixture(live.saved, team):
            dialogs.show(LineupDialog(button.window(), live, team, fixture))
        else:
            dialogs.tell(button.window(), "This club has no game coming up.")

    button = Button("Lineup…", edit, tip="Who plays in the club’s next game")
    button.setDisabled(live.simulating)
    return button


def _auto_build(_: Progress) -> Club:
    roster = Roster().filled(pool_named(), Random())
    return roster.club(f"{roster.cards[0].name}’s Nine")


class DraftExtras(Extras):
    """Rosters, the manager's page, and the choice of starters."""

    roster_word = "Roster"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._put_by: PutBy = {}

    @cached_property
    def clubs(self) -> list[tuple[str, Club]]:
        """The latest drafted, then the ready-made; one of each name comes before any second."""
        clubs = [(club.name, club) for club in ready_clubs()]
        with suppress(SandlotError):  # the ready-made clubs play even when the saves will not open
            drafts = DocumentStore(self.shell.database, SAVED_DRAFTS).bodies()
            clubs[:0] = [(f"Drafted: {c.name}", c) for draft in drafts for c in draft.clubs]
        firsts = {club.name.casefold(): club for _, club in reversed(clubs)}
        return sorted(clubs, key=lambda pair: firsts[pair[1].name.casefold()] is not pair[1])

    def build(self, parent: QWidget, club: Any, keep: Callable[[Club], object]) -> None:
        if club.year:
            edit_club(parent, club, keep)
        else:
            self.shell.push(RosterScreen(self.shell, club, keep, self._put_by))

    def roster_chooser(self, place: int) -> LeagueClubChooser:
        return LeagueClubChooser(self, place)

    def facts(self, team: Club) -> list[str]:
        return [f"The real club of {team.year}" if team.year else f"Payroll {money(team.payroll)}"]

    def team_buttons(self, live: LiveCompetition, team: int) -> list[QWidget]:
        def with_club(club: Club, saved: SavedCompetition) -> Competition:
            if saved.has_played(team):
                raise SandlotError("A roster is fixed once its club has begun a game.")
            return saved.competition.with_entrant(team, team=club)

        def keep(club: Club) -> None:
            live.change(partial(with_club, club))

        entrant = live.competition.entrants[team]
        page = Button("Manager’s page…", lambda: ask_for_page(page.window(), live, team))
        page.setDisabled(bool(entrant.computer) or not entrant.orders or live.simulating)
        if entrant.squad:
            return [] if entrant.computer else [_lineup_button(live, team), page]
        if live.saved.has_played(team):
            return [page]
        change = Button("Change roster…", tip="Until the club's first game")
        change.clicked.connect(lambda: self.build(change.window(), entrant.team, keep))
        return [page, change]

    def card(self, entrant: Entrant, man: Hitter | Pitcher) -> QWidget | None:
        if not isinstance(man.who, int):  # a stand-in
            return None
        club, squad = entrant.team, entrant.squad
        assert isinstance(club, Club)
        if isinstance(man, Hitter):
            cards = squad.hitters_cards if squad else club.lineup
        else:
            cards = squad.pitchers_cards if squad else club.pitchers
        view = CardView(man.name)
        view.show_card(cards[man.who - 1])
        view.setMinimumWidth(170)
        return view

    def played_again(self, last: Competition) -> Competition:
        """A real season is made afresh, without the lineups that were chosen for the last."""
        club = last.teams[next(iter(last.people), 0)]
        if not (last.real_leaders and isinstance(club, Club)):
            return last
        season = real_season(club.year, club.team_id if last.people else "", club.players)
        return replace(season, name=last.name)

    def before_first_pitch(
        self,
        parent: QWidget,
        live: LiveCompetition,
        fixture: Fixture,
        match: Match[Any],
        play: Callable[[Match[Any]], object],
    ) -> None:
        dialogs.show(FirstPitchDialog(parent, live.saved, fixture, match, play))
