"""A manager's page, which is on the screen only after its manager has asked for it."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from engine.competition.competition import Competition
from engine.games.draft.calls import SETTINGS
from engine.games.draft.club import Club
from engine.games.draft.page import DEFENCE_CALLS, ManagerPage
from saves.competitions import SavedCompetition
from ui.games.draft.card_art import runs_text
from ui.games.draft.card_list import CardLine
from ui.games.draft.club_editor import OrderList, order_heading
from ui.kit import dialogs
from ui.kit.widgets import (
    Button,
    chooser,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
    tick_box,
    tooltip,
)
from ui.screens.competitions.boards import TeamBanner
from ui.screens.competitions.live import LiveCompetition
from ui.screens.shell import Screen
from ui.screens.unsaved import SaveStrip, UnsavedWork

_LEASHES: Final = (
    ("Short: 20% fewer batters", "short"),
    ("Normal", "normal"),
    ("Long: 25% more batters", "long"),
)
_STEALS: Final = (
    ("Off", "off"),
    ("Selective: as they really ran", "selective"),
    ("Aggressive: a third more", "aggressive"),
)
_WHEN: Final = {
    "infield:in": "from the 7th, within a run",
    "infield:corners": "against a likely bunter",
    "runner:hold": "if he really stole a lot",
    "infield:double-play": "with third base empty",
    "outfield:in": "from the 9th, level or one behind",
    "outfield:deep": "from the 8th, 1 to 3 ahead",
}


def ask_for_page(parent: QWidget, live: LiveCompetition, place: int) -> None:
    if len(live.competition.people) == 1:  # there is nobody to hide it from
        live.shell.push(ManagerScreen(live, place))
        return
    dialogs.ask(
        parent,
        f"This page is only for the manager of {live.competition.names[place]}.",
        "Everyone else, please look away.",
        {"Show my page": lambda: live.shell.push(ManagerScreen(live, place))},
    )


class ManagerScreen(Screen):
    """Each change is saved as it is made."""

    def __init__(self, live: LiveCompetition, place: int) -> None:
        super().__init__(live.shell)
        self._live, self._place, self.unsaved = live, place, SaveStrip("page")
        club, page = live.competition.teams[place], live.competition.entrants[place].orders
        assert isinstance(club, Club)
        self._rotation, self._bullpen = page.rotation, page.bullpen or club.best_relievers
        self.rotation, self.bullpen = OrderList("Rotation"), OrderList("Bullpen")
        self.rotation.show_lines(_lines(club, self._rotation))
        self.bullpen.show_lines(_lines(club, self._bullpen))
        self.leash = chooser("Leash", _LEASHES, page.leash)
        self.steals = chooser("Steals", _STEALS, page.steals)
        self.best = tick_box("Bring in the best available", not page.bullpen)
        bunts = "Bunt a runner over with a weak hitter, in a close game"
        if club.in_real_season:
            bunts = "Bunt runners over, as often as each hitter really did"
        self.bunts = tick_box(bunts, page.bunts)
        self.walks = tick_box(
            "Walk a big hitter to face a weak one, late in a close game", page.walks
        )
        self.defence = {}
        for call in DEFENCE_CALLS:
            name, gain, cost, _ = SETTINGS[call]
            tip = tooltip(f"{gain}; but {cost[0].lower()}{cost[1:]}.")
            self.defence[call] = tick_box(f"{name}, {_WHEN[call]}", call in page.defence, tip)
        self._lay_out(club)
        self.rotation.reordered.connect(self._reorder_starters)
        self.bullpen.reordered.connect(self._reorder_relievers)
        for box in (self.leash, self.steals):
            box.currentIndexChanged.connect(self._save)
        for tick in (self.best, self.bunts, self.walks, *self.defence.values()):
            tick.toggled.connect(self._save)

    def entered(self) -> None:
        (self.rotation if self.rotation.isVisibleTo(self) else self.leash).setFocus()

    def unsaved_work(self) -> UnsavedWork | None:
        return self.unsaved.work

    def _lay_out(self, club: Club) -> None:
        banner = TeamBanner()
        banner.show_team(club, "Your standing orders, for games not yet begun. Saved as you go.")
        starters = holder(column(order_heading(self.rotation), (self.rotation, 1), spacing=5))
        relievers = holder(
            column(order_heading(self.bullpen), (self.bullpen, 1), self.best, spacing=5)
        )
        leash = row(label("Leash"), (self.leash, 1))
        pitching = column((starters, 5), leash, (relievers, 5), spacing=5)
        if club.in_real_season:
            starters.hide()
            relievers.hide()
            picked = "The club picks each day’s pitchers. To change them, press Lineup."
            pitching.insertWidget(0, label("Pitchers", "heading"))
            pitching.addWidget(label(picked, "faded", wrap=True))
            pitching.addStretch(1)
        orders = column(
            label("Calls", "heading"),
            row(label("Steals"), (self.steals, 1)),
            self.bunts,
            self.walks,
            label("Situational defence", "heading"),
            *(_explained(tick, SETTINGS[call].trade) for call, tick in self.defence.items()),
            None,
            spacing=5,
        )
        body = scrolling(holder(row((pitching, 1), (orders, 1), spacing=24)))
        done = Button(
            "Hide my page" if self._live.competition.people[1:] else "Done",
            self.shell.back,
            primary=True,
        )
        self.lay_out("Manager’s page", panel(column(banner, self.unsaved, (body, 1)), 10), done)

    def _reorder_starters(self, order: tuple[int, ...]) -> None:
        self._rotation = tuple(self._rotation[place - 1] for place in order)
        self._save()

    def _reorder_relievers(self, order: tuple[int, ...]) -> None:
        self._bullpen = tuple(self._bullpen[place - 1] for place in order)
        self.best.setChecked(False)
        self._save()

    def _save(self) -> None:
        page = ManagerPage(
            rotation=self._rotation,
            leash=self.leash.currentData(),
            bullpen=() if self.best.isChecked() else self._bullpen,
            defence=tuple(call for call, tick in self.defence.items() if tick.isChecked()),
            steals=self.steals.currentData(),
            bunts=self.bunts.isChecked(),
            walks=self.walks.isChecked(),
        )

        def with_page(saved: SavedCompetition) -> Competition:
            return saved.competition.with_entrant(self._place, orders=page)

        change = partial(self._live.store.change, self._live.saved.id, with_page)
        self.unsaved.save(UnsavedWork("Manager’s page", change))


def _explained(tick: QCheckBox, words: str) -> QBoxLayout:
    note = label(words, "faded")
    note.setIndent(28)
    return column(tick, note, spacing=0)


def _lines(club: Club, numbers: Iterable[int]) -> list[CardLine]:
    cards = [club.pitchers[number - 1] for number in numbers]
    return [CardLine(c.role, c, f"{runs_text(c.runs_plus)} · faces {c.stamina}") for c in cards]
