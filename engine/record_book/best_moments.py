"""The best thing that each person did in a game, however the game went."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Final, NamedTuple

from engine.core.events import HOME_PLATE, Play, PlayKind
from engine.core.teams import HOME, Side
from engine.core.words import counted
from engine.scoring.box_score import credited_batter
from engine.scoring.commentary import ordinal
from engine.scoring.scorebook import Box, Half, Scorebook
from engine.scoring.scorecard import Scorecard


class Deed(Enum):
    """Something to be proud of, with what it is worth before any runs, and its headline."""

    GRAND_SLAM = 9, "Grand slam!"
    HOME_RUN = 6, "Home run!"
    TRIPLE = 4, "Triple!"
    DOUBLE = 3, "Double!"
    DOUBLE_PLAY = 2.5, "Double play!"
    STEAL = 2.2, "Stolen base!"
    SINGLE = 2, "Base hit!"
    WALK = 1.5, "Good eye!"
    REACHED = 1.2, "Safe on base!"
    STRIKEOUT = 1, "Strike three!"
    RUN_BATTED_IN = 0.8, "Team player!"
    OUT_MADE = 0.5, "Got one out!"
    CONTACT = 0.2, "Hit the ball!"
    CAME_UP = 0.1, "Stepped up!"
    CHEERED = 0, "Cheered us on!"

    def __init__(self, merit: float, headline: str) -> None:
        self.merit, self.headline = merit, headline


_AT_BAT: Final = {
    PlayKind.HOME_RUN: Deed.HOME_RUN,
    PlayKind.TRIPLE: Deed.TRIPLE,
    PlayKind.DOUBLE: Deed.DOUBLE,
    PlayKind.SINGLE: Deed.SINGLE,
    PlayKind.WALK: Deed.WALK,
}
_IN_THE_FIELD: Final = {
    PlayKind.DOUBLE_PLAY: Deed.DOUBLE_PLAY,
    PlayKind.STRIKEOUT: Deed.STRIKEOUT,
}
_PER_RUN, _SCORING, _WINNING = 1.5, 0.9, 8
_SHARED: Final = 0.15  # an out, to those who did not pitch it: less than hitting the ball


class BestMoment(NamedTuple):
    """One play, as the doing of one person."""

    deed: Deed
    step: int | None = None
    inning: int = 0
    runs: int = 0  # that came home on it
    scored: bool = False  # the batter went on to
    won_the_game: bool = False

    @property
    def merit(self) -> float:
        extras = (_SCORING if self.scored else 0) + (_WINNING if self.won_the_game else 0)
        return self.deed.merit + _PER_RUN * self.runs + extras

    @property
    def detail(self) -> str:
        """A few words to go under the headline."""
        if self.won_the_game:
            return "It won the game"
        walk, homer = self.deed is Deed.WALK, self.deed is Deed.HOME_RUN
        if self.runs > (1 if homer else 0):
            return f"{counted(self.runs, 'run')} came home"
        if self.scored and not homer:
            return "Walked, and scored" if walk else "And then scored"
        when = ordinal(self.inning)
        return f"A walk in the {when}" if walk else f"In the {when} inning" if self.inning else ""


class Hero(NamedTuple):
    """A person, or a whole side on which nobody is named, with their best moment."""

    name: str
    side: Side
    moment: BestMoment
    is_team: bool = False


class _Credit(NamedTuple):
    """A moment, and the ballplayer or the person whose it was."""

    moment: BestMoment
    side: Side
    player: str
    fielding: bool = False


def heroes_of(card: Scorecard) -> list[Hero]:
    """Side by side, or in a mixer from the leader down."""
    book = card.book
    if board := card.leaderboard:
        return best_moments(book, ([each.name for each in board.entrants], ()), mixed=True)
    return best_moments(book, card.people if card.has_seats else [t.people for t in book.teams])


def best_moments(
    book: Scorebook, people: Sequence[Sequence[str]], mixed: bool = False
) -> list[Hero]:
    """For the people of each side. In a `mixed` game they have played for both.

    Team-mates who share the credit for everything, as for cards, are given different plays.
    """
    credits = [credit for half in book.halves for credit in _credits(book, half)]
    heroes, taken = [], set[tuple[Side, int | None]]()
    for side, names in zip(Side, people, strict=True):
        ours = [credit for credit in credits if mixed or credit.side is side]
        named = {credit.fielding for credit in ours if mixed or credit.player in names}
        for name in dict.fromkeys(names) or ([] if mixed else [book.teams[side].name]):
            choices = [(0.0, BestMoment(Deed.CHEERED))]
            for moment, _, player, fielding in ours:
                if player == name or (fielding not in named and (side, moment.step) not in taken):
                    choices.append((moment.merit, moment))
                elif fielding and not mixed and moment.deed is not Deed.STRIKEOUT:
                    choices.append((_SHARED, moment))
            _, best = max(choices, key=lambda choice: choice[0])
            taken.add((side, best.step))
            heroes.append(Hero(name, side, best, is_team=not names))
    return heroes


def _credits(book: Scorebook, half: Half) -> Iterator[_Credit]:
    batting, result = half.batting, book.result
    walk_off = result and result.how == "played" and result.winner is batting is HOME
    winning_run = half.scored and walk_off and half is book.halves[-1]
    plays = [(step, event) for step, event in half.events if isinstance(event, Play)]
    for box in half.boxes:
        scored, player = box.reached == HOME_PLATE, credited_batter(book, batting, box)
        won = bool(winning_run and box.play.runs and box.step == plays[-1][0])
        moment = BestMoment(_deed_at_bat(box), box.step, half.inning, box.play.runs, scored, won)
        yield _Credit(moment, batting, player)
    for step, play in plays:
        if play.kind is PlayKind.STOLEN_BASE:
            moment = BestMoment(Deed.STEAL, step, half.inning, play.runs)
            yield _Credit(moment, batting, _runner_credited(book, half, step, play))
        elif play.outs and not play.runs:
            moment = BestMoment(_IN_THE_FIELD.get(play.kind, Deed.OUT_MADE), step, half.inning)
            yield _Credit(moment, batting.other, play.pitcher.name, fielding=True)


def _runner_credited(book: Scorebook, half: Half, step: int, steal: Play) -> str:
    lead = steal.moves[0]
    for box in reversed(half.boxes):
        if box.step <= step and box.play.batter == lead.runner:
            return credited_batter(book, half.batting, box)
    return lead.runner.name


def _deed_at_bat(box: Box) -> Deed:
    if box.play.is_grand_slam:
        return Deed.GRAND_SLAM
    if box.kind in _AT_BAT:
        return _AT_BAT[box.kind]
    if box.reached:
        return Deed.REACHED
    if box.play.runs:
        return Deed.RUN_BATTED_IN
    return Deed.CAME_UP if box.kind is PlayKind.STRIKEOUT else Deed.CONTACT
