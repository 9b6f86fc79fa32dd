"""A club's 18 spots and payroll, and setting its batting order and rotation."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QBoxLayout, QWidget

from engine.games.draft.cards.card import SPOT_NAMES, Card, money
from engine.games.draft.club import CAP, POSITIONS, SPOTS, STARTERS, Club
from engine.games.draft.drafting.roster import Roster, with_batting_order, with_rotation
from engine.games.draft.real.clubs import bench_of
from engine.games.draft.squads.changes import Bench
from ui.art.inks import GOLD, GRASS, RED, paint_rounded
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.games.draft.card_art import CardView, runs_text
from ui.games.draft.card_list import CardLine, CardList, card_line
from ui.kit import dialogs
from ui.kit.dialogs import Dialog
from ui.kit.theme import theme
from ui.kit.widgets import Button, Painted, chooser, column, label, row


class PayrollBar(Painted):
    """The cap as a bar: what is spent, then what the cheapest finish will need."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Payroll")
        self.show_payroll(0)

    def show_payroll(self, payroll: int, finish: int = 0) -> None:
        self.payroll, self.finish = payroll, finish
        over = payroll - CAP
        self._left = f"{money(over)} over" if over > 0 else f"{money(-over)} left"
        self.setAccessibleDescription(f"{money(payroll)} of {money(CAP)}, {self._left}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self.fontMetrics().height() + 16)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.sizeHint().height())

    def draw(self, painter: QPainter) -> None:
        look, size, over = theme(), self.font().pixelSize(), self.payroll > CAP
        words = QRectF(0, 0, self.width() * 0.56, self.height() - 14)
        draw_text(painter, words, f"Payroll {money(self.payroll)}", size, look.ink, "bold", LEFT)
        words = QRectF(self.width() * 0.58, 0, self.width() * 0.42, words.height())
        draw_text(painter, words, self._left, size, look.warning if over else look.ink, align=RIGHT)
        parts = (CAP, look.band), (self.payroll + self.finish, GOLD)
        for dollars, colour in (*parts, (self.payroll, RED if over else GRASS)):
            width = self.width() * min(dollars / CAP, 1)
            paint_rounded(painter, QRectF(0, self.height() - 12, width, 11), 5, colour)


class RosterView(QWidget):
    """The 18 spots of a roster that may be unfinished. Men who break the cap are marked."""

    def __init__(self) -> None:
        super().__init__()
        self.payroll, self.list = PayrollBar(), CardList("Roster")
        self.setLayout(column(self.payroll, (self.list, 1), spacing=6))
        self.setFocusProxy(self.list)
        self.show_roster(Roster())

    @property
    def picked(self) -> Card | None:
        return self.list.picked

    def show_roster(self, roster: Roster, finish: int = 0) -> None:
        """`finish` is what the cheapest way to fill the open spots would cost."""
        waiting, over = list(zip(roster.spots, roster.cards, strict=True)), roster.over_cap
        lines = []
        for spot in SPOTS:
            if found := next((pair for pair in waiting if pair[0] == spot), None):
                waiting.remove(found)
                card = found[1]
                lines.append(CardLine(spot, card, money(card.price), marked=card in over))
            else:
                lines.append(CardLine(spot, None, empty=SPOT_NAMES[spot]))
        self.list.show_lines(lines)
        self.payroll.show_payroll(roster.payroll, finish)


class OrderList(CardList):
    """Its men are moved by dragging, or with Shift and an arrow key."""

    reordered = Signal(tuple)  # the old places, from 1, in their new order

    def __init__(self, name: str) -> None:
        super().__init__(name, numbered=True)
        self.setAccessibleDescription("Shift with Up or Down moves a player.")
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.model().rowsMoved.connect(self._moved)

    def shift(self, by: int) -> None:
        place, root = self.currentRow(), self.rootIndex()
        if place >= 0 and 0 <= place + by < self.count():
            self.model().moveRow(root, place, root, place + by + (by > 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        if by and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.shift(by)
        else:
            super().keyPressEvent(event)

    def _moved(self) -> None:
        order = self.order()
        self.show_lines([self.lines[place] for place in order])
        self.reordered.emit(tuple(place + 1 for place in order))


class ClubEditor(QWidget):
    """A whole club. `changed` carries it at each change. A real one can use its bench."""

    changed = Signal(object)

    def __init__(self, club: Club, bench: Bench | None = None) -> None:
        super().__init__()
        self._squad = bench or bench_of(club)
        starters = "Starters, today’s first" if club.in_real_season else "Rotation"
        self.batting, self.rotation = OrderList("Batting order"), OrderList(starters)
        self.bullpen, self.payroll = CardList("Bullpen"), PayrollBar()
        self.view = CardView("The picked card")
        self.batting.reordered.connect(self._reorder_batters)
        self.rotation.reordered.connect(self._reorder_starters)
        for each in (self.batting, self.rotation, self.bullpen):
            each.looked_at.connect(partial(self._look, each))
        self.bench, self._place = chooser("Replace the picked player", ()), 0
        self.bench.activated.connect(self._replace)
        self._bench: list[Card] = []
        hint = label("Drag a player, or press Shift with ↑ or ↓.", "faded", wrap=True)
        hitters = column(order_heading(self.batting), (self.batting, 1), hint)
        pitchers = column(
            order_heading(self.rotation),
            (self.rotation, 5),
            label("Bullpen", "heading"),
            (self.bullpen, 4),
        )
        card = column(self.payroll, self.bench, (self.view, 1))
        (self.payroll if club.year else self.bench).hide()
        self.setLayout(row((hitters, 6), (pitchers, 6), (card, 5), spacing=14))
        self.show_club(club)

    def show_club(self, club: Club) -> None:
        self.club = club
        lineup = zip(club.positions, club.lineup, strict=True)
        self.batting.show_lines([card_line(spot, card) for spot, card in lineup])
        self.rotation.show_lines([card_line("SP", card) for card in club.starters])
        closer, *rest = (club.pitchers[number - 1] for number in club.best_relievers)
        self.bullpen.show_lines(
            [CardLine("RP", closer, "Closer"), *(card_line("RP", c) for c in rest)]
        )
        self.payroll.show_payroll(club.payroll)
        self._look_at(self._place)

    def _look(self, men: CardList, _: Card) -> None:
        numbers = range(1, STARTERS + 1) if men is self.rotation else self.club.best_relievers
        at = men.currentRow()
        self._look_at(at if men is self.batting else len(POSITIONS) + numbers[at] - 1)

    def _look_at(self, place: int) -> None:
        self._place, card = place, self.club.cards[place]
        self.view.show_card(card)
        self._bench = self._squad.replacements(self.club, place)
        self.bench.clear()
        self.bench.addItem(f"Replace {card.surname} with…")
        self.bench.addItems([f"{each.name} ({runs_text(each.runs_plus)})" for each in self._bench])
        self.bench.setEnabled(bool(self._bench))

    def _replace(self, choice: int) -> None:
        if choice:
            card = self._bench[choice - 1]
            self._change(self._squad.with_replacement(self.club, self._place, card))
            self.show_club(self.club)

    def _reorder_batters(self, order: tuple[int, ...]) -> None:
        self._place = self.batting.currentRow()
        self._change(with_batting_order(self.club, tuple(order)))

    def _reorder_starters(self, order: tuple[int, ...]) -> None:
        self._place = len(POSITIONS) + self.rotation.currentRow()
        self._change(with_rotation(self.club, tuple(order)))

    def _change(self, club: Club) -> None:
        self.club = club
        self._look_at(self._place)
        self.changed.emit(club)


def edit_club(
    parent: QWidget, club: Club, take: Callable[[Club], object], bench: Bench | None = None
) -> None:
    dialog, editor = Dialog(parent, "Lineup"), ClubEditor(club, bench)
    dialog.finished.connect(lambda: editor.club != club and take(editor.club))
    dialog.lay_out((editor, 1), row(None, Button("Done", dialog.accept, primary=True)))
    dialog.resize(960, 560)
    dialogs.show(dialog)


def order_heading(men: OrderList) -> QBoxLayout:
    """The name of the list, beside buttons that move the picked man."""
    up, down = Button("↑", partial(men.shift, -1)), Button("↓", partial(men.shift, 1))
    for button, way in ((up, "up"), (down, "down")):
        button.setAccessibleName(f"Move {way} the {men.accessibleName().lower()}")
    return row((label(men.accessibleName(), "heading"), 1), up, down, spacing=4)
