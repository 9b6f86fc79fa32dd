"""Where a game of Party Ball stands."""

from functools import cache
from typing import Final, Literal

from msgspec import Struct

from engine.core.innings import Situation
from engine.core.names import joined
from engine.core.prompts import HOUSE
from engine.core.teams import Player
from engine.games.party.positions import ALL_NPCS, PITCHER, Posts
from engine.games.party.setup import NPC, Character

Phase = Literal["roster", "position", "approach", "pitch", "direction", "contest"]
Approach = Literal["contact", "power"]
Seats = tuple[int, ...]
Sides = tuple[Seats, Seats]

MOST_SEATS: Final = 99  # a person's number is the seat plus one, and NPCs' numbers follow
NPC_PITCHER: Final = Player(MOST_SEATS + 1, "NPC pitcher")
NPC_RUNNERS: Final = tuple(Player(MOST_SEATS + 1 + n, f"NPC runner {n}") for n in (1, 2, 3))
_team_mate: Final = cache(Character)


def seat_of_player(player: Player) -> int:
    return player.number - 1 if player.number <= MOST_SEATS else HOUSE


class Participant(Struct, frozen=True, gc=False):
    """A person, and what has happened to them so far."""

    person: Character
    present: bool = True
    last_turn: int = 0  # which of the game's turns at bat was theirs last, from 1
    approach: Approach | None = None  # at their latest turn in this half-inning
    runs: int = 0
    rbi: int = 0
    pitched: int = 0  # the latest inning in which the pitching was passed to them

    @property
    def points(self) -> int:
        return self.runs + self.rbi


class State(Struct, frozen=True, gc=False):
    """The situation, who is playing where, and the turn at bat."""

    situation: Situation
    members: tuple[Participant, ...]  # by seat; those who leave keep theirs
    sides: Sides
    posts: tuple[Posts, Posts] = (ALL_NPCS, ALL_NPCS)
    deals: tuple[Sides, ...] = ()  # a mixer's sides in each inning so far
    phase: Phase = "position"
    order: Seats = ()  # this half-inning's batting order
    batter: int = HOUSE  # a seat, once somebody is up
    turns: int = 0
    balls: int = 0
    strikes: int = 0
    fielder: int = 0  # during the contest, from 1 (pitcher) to 9 (right field)
    fresh_count: tuple[int, int] = (0, 0)  # the balls and strikes that each batter starts with
    passes_pitching: bool = False
    team_mates: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())  # NPCs' names, by position

    @property
    def defence(self) -> Posts:
        return self.posts[self.situation.fielding]

    @property
    def people(self) -> tuple[Character, ...]:
        return tuple(member.person for member in self.members)

    @property
    def present(self) -> Seats:
        return tuple(seat for seat, member in enumerate(self.members) if member.present)

    @property
    def pitcher(self) -> Player:
        seat = self.defence[PITCHER]
        if seat != HOUSE:
            return self.player(seat)
        names = self.team_mates[self.situation.fielding]
        return Player(NPC_PITCHER.number, names[PITCHER]) if names else NPC_PITCHER

    @property
    def npc_runners(self) -> tuple[Player, ...]:
        names = self.team_mates[self.situation.batting]
        if not names:
            return NPC_RUNNERS
        return tuple(Player(npc.number, names[-n]) for n, npc in enumerate(NPC_RUNNERS, 1))

    def fielder_at(self, position: int) -> Character:
        seat, names = self.defence[position], self.team_mates[self.situation.fielding]
        return _team_mate(names[position]) if names and seat == HOUSE else self.person(seat)

    def person(self, seat: int) -> Character:
        return NPC if seat == HOUSE else self.members[seat].person

    def player(self, seat: int) -> Player:
        return Player(seat + 1, self.members[seat].person.name)

    def batting_order(self, seats: Seats) -> Seats:
        """Whoever has gone longest without batting comes first."""
        return tuple(sorted(seats, key=lambda seat: self.members[seat].last_turn))

    def names(self, seats: Seats) -> str:
        return joined(self.members[seat].person.name for seat in seats)
