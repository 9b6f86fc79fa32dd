"""Building a league club's roster freely from the pool, and then setting its order."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QStackedWidget

from engine.games.draft.cards.card import Card
from engine.games.draft.club import Club
from engine.games.draft.drafting.budget import Budget
from engine.games.draft.drafting.roster import Roster
from ui.games.draft.club_editor import ClubEditor, RosterView
from ui.games.draft.pool_browser import POOLS, PoolBrowser
from ui.kit import dialogs
from ui.kit.widgets import Button, chooser, column, holder, label, panel, row
from ui.screens.shell import Screen, Shell
from ui.threads import Job

PutBy = dict[Club, Roster]  # rosters left unfinished, by the club that each began as


class RosterScreen(Screen):
    """It begins with the club's present men. `keep` is given the club that comes out.

    A roster that is left unkept goes into `put_by`, to be taken up again the next time.
    """

    def __init__(
        self, shell: Shell, club: Club, keep: Callable[[Club], object], put_by: PutBy
    ) -> None:
        super().__init__(shell)
        self._club, self._keep, self._put_by = club, keep, put_by
        self.roster = put_by.get(club, Roster(club.cards))
        self._filling: Job[Roster] | None = None
        self.browser, self.men, self.editor = PoolBrowser("Sign"), RosterView(), ClubEditor(club)
        self.status = label(role="strong", wrap=True)
        self._pool = chooser("Pool", POOLS)
        self._pool.setMinimumContentsLength(20)
        self._release = Button("Release", self._release_picked)
        self._fill = Button("Fill the rest", self._fill_up, tip="With the best value for money")
        clear = Button("Clear", partial(self._show, Roster()))
        self._turn = Button("Batting order ›", self._turn_page)
        self._done = Button("Keep this roster", self._finish, primary=True)
        roster = column((self.men, 1), row(self._release, clear, self._fill, spacing=4), spacing=6)
        self._pages = QStackedWidget()
        self._pages.addWidget(holder(row((self.browser, 7), (roster, 3), spacing=12)))
        self._pages.addWidget(self.editor)
        body = column((self._pages, 1), row((self.status, 1), self._turn, self._done), spacing=6)
        self.lay_out(club.name, panel(body, 10), self._pool)
        self._pool.currentIndexChanged.connect(self._change_pool)
        self.browser.loaded.connect(lambda: self._show(self.roster))
        self.browser.chosen.connect(self._sign)
        self.men.list.activated.connect(self._release_picked)
        self.men.list.looked_at.connect(self.browser.view.show_card)
        self._show(self.roster)

    def entered(self) -> None:
        self.men.setFocus()

    def left(self) -> None:
        self._put_by[self._club] = self.roster

    def _sign(self, card: Card) -> None:
        with dialogs.reporting(self):
            self._show(self.roster.add(card))

    def _release_picked(self) -> None:
        if card := self.men.picked:
            self._show(self.roster.remove(card))

    def _fill_up(self) -> None:
        if pool := self.browser.pool:
            roster = self.roster
            self._fill.setEnabled(False)
            self._filling = Job(self, lambda _: roster.filled(pool, Random()), self._show)

    def _change_pool(self) -> None:
        self.browser.load(self._pool.currentData())
        self._show(self.roster)

    def _show(self, roster: Roster) -> None:
        if self._filling:
            self._filling.cancel()
        self.roster, pool, problems = roster, self.browser.pool, roster.problems()
        budget = Budget(pool, roster.cards) if pool and roster.empty_spots else None
        # A price blocks nothing here; a man who breaks the cap is only marked.
        self.browser.set_rules(roster.why_not, budget.allows if budget else None)
        self.men.show_roster(roster, budget.finish if budget else 0)
        self.status.setText(" ".join(problems) or "Ready to play. Release a man to sign another.")
        self._fill.setEnabled(budget is not None)
        self._release.setEnabled(bool(roster.cards))
        for button in (self._turn, self._done):
            button.setEnabled(not problems)

    def _made(self) -> Club:
        """An order that has been set is kept for as long as the men are the same."""
        club = self.editor.club
        if sorted(c.key for c in club.cards) != sorted(c.key for c in self.roster.cards):
            self.editor.show_club(self.roster.club(club.name, club.colour, club.players))
        return self.editor.club

    def _turn_page(self) -> None:
        self._made()
        ordering = not self._pages.currentIndex()
        self._pages.setCurrentIndex(ordering)
        self._turn.setText("‹ Players" if ordering else "Batting order ›")
        self._pool.setEnabled(not ordering)

    def _finish(self) -> None:
        with dialogs.reporting(self):
            self._keep(self._made())
            self.shell.back()
            del self._put_by[self._club]
