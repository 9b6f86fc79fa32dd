"""How a person's figures have moved, game by game."""

from collections.abc import Callable
from itertools import accumulate
from typing import Final, NamedTuple

from engine.record_book.appearances import Appearance
from engine.record_book.careers import Career
from engine.record_book.tables import Careers, batted, day, pitched
from engine.scoring.box_score import Table
from engine.scoring.lines import average_text, era_text


class Trend(NamedTuple):
    """One running total over another."""

    name: str
    part: Callable[[Appearance], int]
    whole: Callable[[Appearance], int]
    text: Callable[[float | None], str]
    scale: int = 1

    def of(self, career: Career) -> list[float | None]:
        """The figure as it stood after each game."""
        parts = accumulate(self.part(entry.own) for entry in career.entries)
        wholes = accumulate(self.whole(entry.own) for entry in career.entries)
        return [self.scale * a / b if b else None for a, b in zip(parts, wholes, strict=True)]

    def table(self, careers: Careers) -> Table:
        rows = [
            [person.name, day(entry), str(number), self.text(figure)]
            for person, career in careers.items()
            for number, (entry, figure) in enumerate(
                zip(career.entries, self.of(career), strict=True), 1
            )
        ]
        return Table(["Name", "Date", "Game", self.name], rows)


TRENDS: Final = (
    Trend(
        "Winning percentage",
        lambda own: own.outcome == "W",
        lambda own: own.outcome != "T",
        average_text,
    ),
    Trend("Batting average", batted("hits"), batted("at_bats"), average_text),
    Trend("Home runs a game", batted("home_runs"), lambda own: 1, era_text),
    Trend("Earned run average", pitched("earned_runs"), pitched("outs"), era_text, 27),
)
