"""What the library knows of a player and his seasons. None is unknown, never zero."""

from typing import Literal, NamedTuple

from msgspec import Struct


class RealPlayer(Struct, frozen=True, array_like=True, gc=False):
    """A real player."""

    id: str  # Lahman's playerID
    name: str
    bats: Literal["L", "R", "B"] | None
    throws: Literal["L", "R", "B"] | None
    first_year: int
    last_year: int
    # Lahman has no Jr. or Sr., so these say who has a namesake a generation away, player or not.
    has_elder_namesake: bool
    has_younger_namesake: bool


class RealTeam(Struct, frozen=True, array_like=True, gc=False):
    """One team in one year. Its franchise lasts through moves and new names."""

    year: int
    id: str
    name: str
    league: str
    franchise: str


class Batting(NamedTuple):
    """What a player, or a league, did at bat in a year."""

    games: int
    at_bats: int
    runs: int
    hits: int
    doubles: int
    triples: int
    homers: int
    walks: int
    runs_batted_in: int | None
    steals: int | None
    caught_stealing: int | None
    strikeouts: int | None
    hit_by_pitch: int | None
    sacrifice_bunts: int | None
    sacrifice_flies: int | None

    @property
    def free_passes(self) -> int:
        return self.walks + (self.hit_by_pitch or 0)

    @property
    def chances(self) -> int:
        """His turns less his sacrifice bunts, which are what an on-base percentage counts."""
        return self.at_bats + self.free_passes + (self.sacrifice_flies or 0)

    @property
    def plate_appearances(self) -> int:
        return self.chances + (self.sacrifice_bunts or 0)

    @property
    def total_bases(self) -> int:
        return self.hits + self.doubles + 2 * self.triples + 3 * self.homers


class Pitching(NamedTuple):
    """What a player, or a league, did on the mound in a year."""

    games: int
    starts: int
    wins: int
    losses: int
    saves: int
    outs: int
    hits: int
    earned_runs: int
    walks: int
    strikeouts: int
    homers: int | None
    hit_batters: int | None
    batters_faced: int | None


class Positions(NamedTuple):
    """How many games a player had at each position in a year."""

    pitcher: int
    catcher: int
    first_base: int
    second_base: int
    third_base: int
    shortstop: int
    outfield: int
    designated_hitter: int


class Season(NamedTuple):
    """One player's year, with his stints summed."""

    person: RealPlayer
    year: int
    clubs: tuple[RealTeam, ...]  # in the order that he joined them
    batting: Batting
    pitching: Pitching | None
    positions: Positions

    @property
    def traded(self) -> bool:
        """A club that changed leagues in mid-season is two `clubs`, but one franchise."""
        return len({club.franchise for club in self.clubs}) > 1

    @property
    def team(self) -> str:
        return " / ".join({club.franchise: club.name for club in self.clubs}.values())

    @property
    def mainly_pitched(self) -> bool:
        """Whether he faced more batters than he had plate appearances."""
        if (pitching := self.pitching) is None:
            return False
        faced = pitching.batters_faced
        if faced is None:
            faced = pitching.outs + pitching.hits + pitching.walks
        batted = self.batting.plate_appearances
        return faced > batted or not batted
