"""A draft under way."""

from functools import partial
from typing import Final

from PySide6.QtCore import QTimer

from engine.core.names import isolated
from engine.games.draft.cards.card import Card, money
from engine.games.draft.documents import DraftAndClubs
from engine.games.draft.drafting.draft import Draft
from saves.documents import Document
from ui.games.draft.club_editor import RosterView
from ui.games.draft.pool_browser import PoolBrowser
from ui.games.draft.room.clubs import ClubsScreen
from ui.games.draft.room.keeping import DraftScreen
from ui.games.draft.room.snake import SnakeStrip
from ui.kit import dialogs, screen_reader
from ui.kit.widgets import Button, chooser, column, label, panel, row
from ui.screens.shell import Shell
from ui.screens.unsaved import UnsavedWork
from ui.settings import PACE
from ui.threads import Job

_PONDER_MS: Final = 600  # so that the computer's picks can be seen one by one
_THE_REST: Final = "Auto-pick the rest"


class PickingScreen(DraftScreen):
    """The pool, beside a club's roster, under the order of picks."""

    def __init__(self, shell: Shell, saved: Document[DraftAndClubs]) -> None:
        super().__init__(shell, saved)
        self._handed_over: set[int] = set()  # people's seats that auto-pick is finishing
        self._thinking: Job[Draft] | None = None
        self._present = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._auto_pick)
        self.undo = Button("Undo", self._undo, tip="Take back the latest pick of a person's club")
        self.auto = Button("Auto-pick", self._auto_pick, tip="The best value for this one pick")
        self.rest = Button(_THE_REST, self._toggle_rest, tip="All of this club's other picks")
        rules = Button("Rules", partial(shell.show_rules, "draft"))
        self.snake = SnakeStrip(self.draft)
        self.browser = PoolBrowser("Draft this player", self.draft.pool)
        self.browser.loaded.connect(self._show)
        self.browser.chosen.connect(self._pick)
        self.whose = chooser("Club to look at", ((seat.name, None) for seat in self.draft.seats))
        self.whose.currentIndexChanged.connect(self._show_roster)
        self.roster, self.room = RosterView(), label(role="strong", wrap=True)
        self.roster.list.looked_at.connect(self.browser.view.show_card)
        club = panel(column(self.whose, (self.roster, 1), self.room, spacing=4), 10)
        floor = row((panel(row(self.browser), 10), 8), (club, 3))
        body = column(self.snake, self.unsaved, (floor, 1), spacing=6)
        self.lay_out("Draft", body, self.undo, self.auto, self.rest, rules)

    @property
    def draft(self) -> Draft:
        return self.saved.body.draft

    @property
    def waits_for_a_person(self) -> bool:
        ready = self.browser.pool and not (self._thinking or self.draft.finished)
        return bool(ready) and self.draft.turn in self._people()

    def entered(self) -> None:
        self._present = True
        self._show()
        self.browser.list.setFocus()

    def unsaved_work(self) -> UnsavedWork | None:
        """A finished draft is the next screen's to save."""
        return None if self.draft.finished else super().unsaved_work()

    def left(self) -> None:
        self._present = False
        self._interrupt()

    def _people(self) -> list[int]:
        """The seats for which a person is picking, by whose turn comes soonest."""
        draft, made = self.draft, len(self.draft.picks)
        coming = dict.fromkeys(map(draft.seat_of, range(made, made + 2 * len(draft.seats))))
        return [n for n in coming if not (draft.seats[n].computer or n in self._handed_over)]

    def _pick(self, card: Card) -> None:
        with dialogs.reporting(self):
            self._take(self.draft.pick(card))
            self.browser.search.clear()

    def _auto_pick(self) -> None:
        draft = self.draft
        self._interrupt()
        self._thinking = Job(self, lambda _: draft.auto_pick(), self._take)
        self._show_actions()

    def _toggle_rest(self) -> None:
        if self.waits_for_a_person:
            self._handed_over.add(self.draft.turn)
        else:
            self._handed_over.clear()
        self._show()

    def _undo(self) -> None:
        self._handed_over.clear()
        self._take(self.draft.undo())

    def _take(self, draft: Draft) -> None:
        self._interrupt()
        for number in range(len(self.draft.picks), len(draft.picks)):
            club = draft.seats[draft.seat_of(number)].name
            screen_reader.tell(f"{club} take {draft.picks[number].title}.")
        self.saved.body = DraftAndClubs(draft)
        if draft.finished:
            self.saved.body = DraftAndClubs(draft, tuple(map(draft.club, range(len(draft.seats)))))
            clubs = ClubsScreen(self.shell, self.saved)
            clubs.save()
            self.shell.push(clubs, replace=True)
        else:
            self.save()
            self._show()

    def _interrupt(self) -> None:
        self._pause.stop()
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def _show(self) -> None:
        self._interrupt()
        draft, people = self.draft, self._people()
        name = isolated(draft.seats[draft.turn].name)
        turn = f"{name}, your pick" if draft.turn in people else f"{name} are picking…"
        self.heading.setText(f"Round {draft.round}: {turn}")
        self.snake.show_draft(draft)
        self._show_actions()
        if not self.browser.pool:
            return
        # While the computer picks, the next person can already be looking.
        seat = next(iter(people or self._handed_over), draft.turn)
        budget, gone = draft.budget(seat), {card.key for card in draft.picks}
        self.browser.set_rules(budget.why_not, budget.allows, gone)
        self.whose.setCurrentIndex(seat)
        self._show_roster()
        if self._present and draft.turn not in people:
            watched = bool(people) and draft.seats[draft.turn].computer
            pace = PACE[self.shell.settings.now.speed] if watched else 0
            self._pause.start(round(_PONDER_MS * pace))

    def _show_actions(self) -> None:
        ours = self.waits_for_a_person
        self.browser.set_open(ours)
        self.rest.setText("Stop auto-picking" if self._handed_over and not ours else _THE_REST)
        for button, enabled in (
            (self.undo, self.draft.undo() is not self.draft),
            (self.auto, ours),
            (self.rest, ours or bool(self._handed_over)),
        ):
            if button.hasFocus() and not enabled:
                self.browser.list.setFocus()
            button.setEnabled(enabled)

    def _show_roster(self) -> None:
        if self.browser.pool:
            seat = self.whose.currentIndex()
            budget = self.draft.budget(seat)
            self.roster.show_roster(self.draft.roster(seat), budget.finish)
            self.room.setText(f"{money(budget.room)} of room above the cheapest finish")
