"""What a list of saved games shows of each, without reading its steps."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any, Final, NamedTuple

from sqlalchemy import Connection, select

from engine.core.teams import Side
from engine.core.times import local_time
from engine.scoring.commentary import half_name
from saves.casts import spelling_of
from saves.competition_rows import COMPETITIONS, FIXTURES
from saves.game_rows import GAMES, MARKS
from saves.people_rows import CASTS

_ENDINGS: Final = {"played": "Final", "conceded": "Conceded", "called": "Called"}


class Summary(NamedTuple):
    """A saved game's line in a list."""

    id: int
    game: str
    title: str
    played_at: datetime  # UTC
    away: str
    home: str
    away_runs: int
    home_runs: int
    inning: int
    batting: int
    ending: str | None
    marks: Sequence[str] = ()
    leaders: str | None = None
    save_order: int = 0
    competition: int | None = None

    @property
    def standing(self) -> str:
        """Such as "Final, 3–2"."""
        when = _ENDINGS.get(self.ending or "") or half_name(self.inning, Side(self.batting))
        if self.leaders:
            return f"{when}, {'won' if self.ending else 'led'} by {self.leaders}"
        return f"{when}, {self.away_runs}–{self.home_runs}"

    @property
    def particulars(self) -> str:
        """What tells it from another game with the same title."""
        return f"{self.standing}, last played {local_time(self.played_at):%Y-%m-%d %H:%M}"


_DERIVED = {"marks": MARKS, "competition": COMPETITIONS.c.id}
_COLUMNS = [_DERIVED[name] if name in _DERIVED else GAMES.c[name] for name in Summary._fields]
_ITS_COMPETITION = (COMPETITIONS.c.id == FIXTURES.c.competition_id) & COMPETITIONS.c.deletion.is_(
    None
)
_LINES = (
    select(*_COLUMNS)
    .select_from(GAMES.outerjoin(FIXTURES).outerjoin(COMPETITIONS, _ITS_COMPETITION))
    .where(GAMES.c.deletion.is_(None))
    .order_by(GAMES.c.save_order.desc())
)
_NOT_SIMULATED = COMPETITIONS.c.id.is_(None) | FIXTURES.c.by_hand


def summaries(
    connection: Connection, *conditions: Any, simulated: bool = False, limit: int | None = None
) -> list[Summary]:
    query = _LINES.where(*conditions) if simulated else _LINES.where(*conditions, _NOT_SIMULATED)
    found = map(Summary._make, connection.execute(query.limit(limit)).all())
    return [_with_present_names(connection, each) if each.leaders else each for each in found]


def _with_present_names(connection: Connection, game: Summary) -> Summary:
    """A game without fixed sides is listed by its people."""
    cast = connection.execute(select(CASTS.c.name, CASTS.c.person_id).filter_by(game_id=game.id))
    if not (changes := spelling_of(connection, dict(cast.all())).changes):
        return game
    names = "|".join(map(re.escape, sorted(changes, key=len, reverse=True)))
    listed = re.compile(rf"(?:^|(?<=, )|(?<=\u2068))({names})(?=$|, |\u2069| and \d)")
    title, leaders = (
        listed.sub(lambda found: changes[found[1]], text)
        for text in (game.title, game.leaders or "")
    )
    return game._replace(title=title, leaders=leaders)
