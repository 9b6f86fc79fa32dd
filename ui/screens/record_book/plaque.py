"""The plaque above the record book's tables."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.record_book.careers import Career, Person
from engine.record_book.tables import Careers
from engine.scoring.lines import average_text, era_text
from ui.art.champions import paint_champion
from ui.art.faces import look_of
from ui.art.inks import CREAM, GOLD, GREEN, mix, paint_rounded
from ui.art.lettering import LEFT, draw_text
from ui.art.looks import PLAIN, Look
from ui.kit.widgets import Painted


class _Tile(NamedTuple):
    """One figure on the plaque, and who holds it."""

    title: str
    figure: str
    holder: str = ""


class Plaque(Painted):
    """A person's chief figures, or the family's leaders."""

    def __init__(self) -> None:
        super().__init__()
        self._name, self._look, self._crowned = "", PLAIN, False
        self._tiles: Sequence[_Tile] = ()
        self.setFixedHeight(92)

    def show_person(self, person: Person, career: Career, leads: bool) -> None:
        tiles = [
            _Tile("Won–lost", str(career.tally)),
            _Tile("Streak", career.streak),
            _Tile("Average", average_text(career.batting.average)),
            _Tile("ERA", era_text(career.pitching.era)),
        ]
        self._show(person.name, look_of(person), leads, tiles)

    def show_leaders(self, careers: Careers) -> None:
        def best(title: str, figures: dict[Person, int]) -> _Tile:
            most = max(figures.values(), default=0)
            holders = [person.name for person, figure in figures.items() if most and figure == most]
            return _Tile(title, f"{most:,}" if most else average_text(None), ", ".join(holders))

        tiles = [
            best("Most wins", {p: career.tally.wins for p, career in careers.items()}),
            best("Best streak", {p: len(career.best_streak) for p, career in careers.items()}),
            best("Hits", {p: career.batting.hits for p, career in careers.items()}),
            best("Home runs", {p: career.batting.home_runs for p, career in careers.items()}),
        ]
        leader = next((person for person, career in careers.items() if career.tally.wins), None)
        self._show("Everyone", look_of(leader) if leader else PLAIN, bool(leader), tiles)

    def _show(self, name: str, look: Look, crowned: bool, tiles: Sequence[_Tile]) -> None:
        self._name, self._look, self._crowned, self._tiles = name, look, crowned, tiles
        self.setAccessibleName(name)
        self.setAccessibleDescription("; ".join(" ".join(tile).strip() for tile in tiles))
        self.update()

    def draw(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        paint_rounded(painter, box, 10, GREEN, mix(GREEN, "black", 0.5), 2)
        paint_champion(painter, QRectF(10, 7, 78, 78), self._look, crowned=self._crowned)
        width = min((box.width() - 260) / max(len(self._tiles), 1), 150)
        left = box.right() - 4 - width * len(self._tiles)
        draw_text(painter, QRectF(100, 0, left - 108, 92), self._name, 30, CREAM, "title", LEFT)
        for place, tile in enumerate(self._tiles):
            slot = QRectF(left + place * width, 9, width - 6, 74)
            paint_rounded(painter, slot, 7, mix(GREEN, "black", 0.4))
            title = slot.adjusted(4, 4 if tile.holder else 9, -4, -52)
            draw_text(painter, title, tile.title, 13, CREAM, "bold")
            figure = slot.adjusted(5, 19, -5, -19 if tile.holder else 0)
            draw_text(painter, figure, tile.figure, 27, GOLD, "title")
            draw_text(painter, slot.adjusted(4, 52, -4, -3), tile.holder, 14, CREAM, least=0.85)
