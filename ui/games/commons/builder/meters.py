"""How near a deck is to being legal."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.words import many
from engine.games.commons.deck import Deck, DeckLimits
from ui.art.inks import GRASS, RED, mix, paint_rounded
from ui.art.lettering import draw_text
from ui.kit.theme import theme
from ui.kit.widgets import Painted, column, label, row

_MOST_NAMED: Final = 3


def verdict(deck: Deck, limits: DeckLimits) -> str:
    """`deck.faults()` in fewer words, since the meters above it give the counts."""
    short = {
        "batter": limits.batters - len(deck.batters),
        "pitcher": limits.pitchers - len(deck.pitchers),
    }
    jobs = []
    for verb, sign in (("Add", 1), ("Remove", -1)):
        cards = [many(abs(n), kind) for kind, n in short.items() if n * sign > 0]
        if cards:
            jobs.append(f"{verb} {' and '.join(cards)}.")
    if limits.cap and deck.rank_total > limits.cap:
        jobs.append(f"Ranks are {deck.rank_total - limits.cap} over the cap.")
    if names := list(dict.fromkeys(card.name for card in deck.duplicates())):
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        jobs.append(f"More than one card for {', '.join(names[:_MOST_NAMED])}{more}.")
    return " ".join(jobs) or "Legal, and ready to play."


class _Meter(Painted):
    """A count, as a bar that fills to its limit."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._limit, self._count = 1, 0
        self.setAccessibleName(name)
        self.setFixedHeight(48)

    def set_count(self, count: int, limit: int) -> None:
        self._count, self._limit = count, limit
        self.setAccessibleDescription(f"{count} of {self._limit}")
        self.update()

    def draw(self, painter: QPainter) -> None:
        look, box = theme(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        over = self._count - self._limit
        paint_rounded(painter, box, 7, look.field)
        share = min(self._count / self._limit, 1)
        filled = box.adjusted(0, 0, box.width() * (share - 1), 0)
        paint_rounded(painter, filled, 7, mix(look.field, RED if over > 0 else GRASS, 0.35))
        paint_rounded(painter, box, 7, None, look.line)
        name = self.accessibleName() + (f": {over} over" if over > 0 else "")
        draw_text(painter, box.adjusted(4, 2, -4, -27), name, 13, look.ink, "bold")
        figures = self.accessibleDescription()
        draw_text(painter, box.adjusted(4, 17, -4, -2), figures, 19, look.ink, "title")


class DeckMeters(QWidget):
    """A deck's batters, pitchers and ranks against the limits, and what is left to do."""

    def __init__(self) -> None:
        super().__init__()
        self.meters = [_Meter(name) for name in ("Batters", "Pitchers", "Ranks")]
        self.verdict = label(role="strong", wrap=True)
        self.verdict.setMinimumWidth(1)
        meters = row(*((meter, 1) for meter in self.meters), spacing=6)
        self.setLayout(column(meters, self.verdict, spacing=4))

    def show_deck(self, deck: Deck, limits: DeckLimits) -> None:
        counts = (len(deck.batters), len(deck.pitchers), deck.rank_total)
        for meter, count, limit in zip(self.meters, counts, limits, strict=True):
            meter.set_count(count, limit or count)
        self.verdict.setText(verdict(deck, limits))
