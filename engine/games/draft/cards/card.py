"""A player-season's card. It is whole, so a game never needs the library again."""

from functools import lru_cache
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct

from engine.core.names import surname
from engine.core.teams import check_name

Position = Literal["C", "1B", "2B", "3B", "SS", "OF", "DH", "P"]  # P is the pitcher's turn at bat
Role = Literal["SP", "RP"]
Spot = Position | Role

OUTCOMES: Final = ("home run", "triple", "double", "single", "walk", "strikeout", "out in play")
MILLION: Final = 1_000_000
SPOT_NAMES: Final[dict[Spot, str]] = {
    "C": "catcher",
    "1B": "first baseman",
    "2B": "second baseman",
    "3B": "third baseman",
    "SS": "shortstop",
    "OF": "outfielder",
    "DH": "designated hitter",
    "SP": "starter",
    "RP": "reliever",
}

Percent = Annotated[int, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Rate = Annotated[float, Meta(ge=0, le=10_000)]  # JSON cannot store infinity


class Band(NamedTuple):
    """The faces of a die, from `first` to `last`, that give one outcome."""

    outcome: str
    first: int
    last: int

    @property
    def faces(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}–{self.last}"


@lru_cache(maxsize=4096)
def bands(outcomes: tuple[str, ...], widths: tuple[int, ...]) -> tuple[Band, ...]:
    """Outcomes laid end to end from 1. One with no faces has no band."""
    found, used = [], 0
    for outcome, width in zip(outcomes, widths, strict=True):
        if width:
            found.append(Band(outcome, used + 1, used + width))
            used += width
    return tuple(found)


class RealBatting(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """What a hitter really did. None is a figure that nobody kept."""

    games: Count = 0
    plate_appearances: Count = 0
    at_bats: Count = 0
    hits: Count = 0
    doubles: Count = 0
    triples: Count = 0
    home_runs: Count = 0
    walks: Count = 0
    strikeouts: Count | None = None
    steals: Count | None = None
    caught_stealing: Count | None = None
    average: Rate | None = None
    on_base: Rate | None = None
    slugging: Rate | None = None
    runs: Count | None = None  # these two are only on the cards of a real season
    rbi: Count | None = None


class RealPitching(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """What a pitcher really did. None is a figure that nobody kept."""

    games: Count = 0
    starts: Count = 0
    batters_faced: Count = 0
    outs: Count = 0
    hits: Count = 0
    home_runs: Count | None = 0
    walks: Count = 0
    strikeouts: Count = 0
    era: Rate | None = None
    wins: Count = 0  # these four are only on the cards of a real season
    losses: Count = 0
    saves: Count = 0
    complete_games: Count = 0


class _Card(Struct, frozen=True, kw_only=True, tag_field="kind", gc=False):
    """What hitters' and pitchers' cards share."""

    player: str  # his Lahman playerID; empty for an average player
    name: str
    season: Count
    team: str = ""
    hand: str = ""
    shares: tuple[Percent, Percent, Percent, Percent, Percent, Percent, Percent]
    hit_batters: Percent = 0  # of the walks on this card
    runs_plus: Annotated[float, Meta(ge=-1000, le=1000)]
    price: Annotated[int, Meta(ge=0, le=1000 * MILLION)]  # in dollars, so that payrolls add exactly
    number: Count = 0  # among the hitters, or the pitchers, of his squad in a real season

    def __post_init__(self) -> None:
        for text in (self.player, self.name, self.team, self.hand):
            check_name(text)
        if sum(self.shares) != 100:
            raise ValueError(f"the shares on {self.name}'s card must total 100")
        if not self.shares[-1] + self.shares[-2]:
            raise ValueError(f"{self.name}'s card must have an out on it")

    @property
    def title(self) -> str:
        """With his year, except in a real season, where all are of one year."""
        return f"{self.name} {self.season}" if self.season and not self.number else self.name

    @property
    def surname(self) -> str:
        return surname(self.name) if self.player else self.name

    @property
    def ranges(self) -> tuple[Band, ...]:
        return bands(OUTCOMES, self.shares)


class HitterCard(_Card, frozen=True, kw_only=True, tag="hitter"):
    """A hitter's season, with where he can play and how he runs."""

    positions: tuple[Position, ...]  # where he played most comes first
    speed: Annotated[int, Meta(ge=-2, le=2)] = 0
    steal: Percent = 67
    steal_rate: Rate = 0.0  # real tries for each time he reached first
    bunt_rate: Rate = 0.0  # in a real season, real sacrifices for each plate appearance
    real: RealBatting = RealBatting()

    @property
    def spots(self) -> tuple[Spot, ...]:
        """Anyone can be the designated hitter."""
        return self.positions if "DH" in self.positions else (*self.positions, "DH")

    @property
    def key(self) -> str:
        return f"{self.player}:{self.season}:hitter"


class PitcherCard(_Card, frozen=True, kw_only=True, tag="pitcher"):
    """A pitcher's season, with his role and how long he lasts."""

    role: Role
    stamina: Annotated[int, Meta(ge=4, le=40)]  # the batters he may face
    real: RealPitching = RealPitching()
    errors: Annotated[int, Meta(ge=1, le=30)] = 1  # in 60 of the outs in play on this card
    # A starter goes on past his limit, and keeps the closer waiting, until so many runs are in.
    finishes_under: Annotated[int, Meta(ge=0, le=20)] = 0

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (self.role,)

    @property
    def key(self) -> str:
        return f"{self.player}:{self.season}:pitcher"


Card = HitterCard | PitcherCard


def money(dollars: int) -> str:
    return f"{'−' if dollars < 0 else ''}${abs(dollars) / MILLION:.2f}M"
