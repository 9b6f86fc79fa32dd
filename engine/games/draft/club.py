"""A legal club, and the set-up of a game between two."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Final, Literal

from msgspec import Meta, field

from engine.core.teams import Options, Setup, Team
from engine.games.draft.cards.card import (
    MILLION,
    SPOT_NAMES,
    Card,
    HitterCard,
    PitcherCard,
    Position,
    Spot,
    money,
)
from engine.games.draft.cards.formula import average_hitter, average_pitcher

CAP: Final = 100 * MILLION
POSITIONS: Final[tuple[Position, ...]] = ("C", "1B", "2B", "3B", "SS", "OF", "OF", "OF", "DH")
STARTERS: Final = 5
RELIEVERS: Final = 4
SPOTS: Final[tuple[Spot, ...]] = (*POSITIONS, "SP", "SP", "SP", "SP", "SP", "RP", "RP", "RP", "RP")
BULLPEN: Final = tuple(range(STARTERS + 1, STARTERS + RELIEVERS + 1))

Leash = Literal["short", "normal", "long"]
_LEASHES: Final[dict[Leash, float]] = {"short": 0.8, "normal": 1.0, "long": 1.25}


def payroll(cards: Iterable[Card]) -> int:
    return sum(card.price for card in cards)


class Club(Team, frozen=True, kw_only=True):
    """Hitters are numbered by batting order; pitchers 1 to 5 start, and 6 to 9 relieve."""

    lineup: tuple[HitterCard, ...]
    positions: tuple[Position, ...]  # where each of the lineup plays
    starters: tuple[PitcherCard, ...]
    relievers: tuple[PitcherCard, ...]
    starter: Annotated[int, Meta(ge=1, le=STARTERS)] = 1  # who starts this game
    leash: Leash = "normal"
    year: int = 0  # of a real club, which is free of the cap
    team_id: str = ""  # Lahman's, for a real club
    # In a league with rest: relievers who pitched in both of the last two games,
    tired: tuple[int, ...] = ()
    least_worked: tuple[int, ...] = ()  # and all four, from the one who has lately pitched least
    closer: int = 0  # with none, the best reliever closes
    call_order: tuple[int, ...] = ()  # in a real season, the relievers as the club would use them

    def __post_init__(self) -> None:
        super().__post_init__()
        if problems := self._problems():
            raise ValueError(f"{self.name or 'the club'} cannot play: {'; '.join(problems)}")

    @property
    def in_real_season(self) -> bool:
        """Whether it is one day's eighteen from a squad."""
        return bool(self.call_order)

    @property
    def pitchers(self) -> tuple[PitcherCard, ...]:
        return self.starters + self.relievers

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.lineup, *self.pitchers)

    @property
    def spots(self) -> tuple[Spot, ...]:
        """Where each of `cards` plays."""
        return (*self.positions, *SPOTS[len(POSITIONS) :])

    @property
    def payroll(self) -> int:
        return payroll(self.cards)

    @property
    def runs_plus(self) -> float:
        return sum(card.runs_plus for card in self.cards)

    @property
    def best_relievers(self) -> tuple[int, ...]:
        """Their numbers: the closer's, and then the others from the best."""
        best_first = sorted(BULLPEN, key=lambda number: -self.pitchers[number - 1].runs_plus)
        return tuple(sorted(best_first, key=lambda number: number != self.closer))

    def available(self, unused: tuple[int, ...]) -> tuple[int, ...]:
        """Of these relievers, those who may come in: the tired only when nobody else is left."""
        if not self.tired:
            return unused
        return tuple(number for number in unused if number not in self.tired) or unused

    def limit(self, pitcher: int) -> int:
        """How many batters he may face."""
        stamina = self.pitchers[pitcher - 1].stamina
        return stamina if pitcher > STARTERS else round(stamina * _LEASHES[self.leash])

    def _problems(self) -> list[str]:
        sizes = len(self.lineup), len(self.starters), len(self.relievers)
        if sizes != (len(POSITIONS), STARTERS, RELIEVERS):
            return [
                "it needs 9 hitters, 5 starters and 4 relievers, not {}, {} and {}".format(*sizes)
            ]
        if sorted("DH" if spot == "P" else spot for spot in self.positions) != sorted(POSITIONS):
            return [f"its positions must be {', '.join(POSITIONS)}, in any order"]
        problems = [
            f"{card.title} cannot be its {SPOT_NAMES.get(spot, 'batter for the pitchers')}"
            for card, spot in zip(self.cards, self.spots, strict=True)
            if spot not in card.spots
        ]
        # A real club keeps a man who both batted and pitched.
        men = [(card.key if self.year else card.player, card) for card in self.cards if card.player]
        seasons = Counter(man for man, _ in men)
        twice = {card.name: None for man, card in men if seasons[man] > 1}
        problems += [f"it may have only one season of {name}" for name in twice]
        if self.year:
            strays = (card for _, card in men if card.season != self.year)
            problems += [f"{card.title} is not from {self.year}" for card in strays]
        elif self.payroll > CAP:
            problems.append(f"its payroll of {money(self.payroll)} is over the {money(CAP)} cap")
        if self.closer and self.closer not in BULLPEN:
            problems.append("its closer must be one of the four relievers")
        if self.call_order and tuple(sorted(self.call_order)) != BULLPEN:
            problems.append("its call order must name each of the four relievers once")
        if not 1 <= self.starter <= STARTERS:
            problems.append(f"its starter must be one of pitchers 1 to {STARTERS}")
        return problems


def average_club() -> Club:
    return Club(
        lineup=tuple(map(average_hitter, POSITIONS)),
        positions=POSITIONS,
        starters=(average_pitcher("SP"),) * STARTERS,
        relievers=(average_pitcher("RP"),) * RELIEVERS,
    )


class DraftOptions(Options, frozen=True, kw_only=True):
    """The choices of a game of Draft League that hold for both clubs."""

    free_changes: bool = True  # pitchers may be changed at will, as in a quick game
    rest: bool = False  # in a competition, a reliever's last games count against him


class DraftSetup(Setup, frozen=True, kw_only=True):
    """Two clubs and their options."""

    options: DraftOptions = field(default_factory=DraftOptions)
    away: Club
    home: Club
