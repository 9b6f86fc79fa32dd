"""The feats that one game shows by itself: a cycle, a grand slam, a no-hitter, a perfect game."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, Final, NamedTuple

from engine.core.events import HITS, Play, PlayKind
from engine.core.names import isolated
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.core.words import counted
from engine.scoring.box_score import credited_batter
from engine.scoring.commentary import half_name
from engine.scoring.scorebook import Scorebook

FEWEST_INNINGS: Final = 3  # for a no-hitter; a shorter one comes too easily


class Feat(StrEnum):
    """A kind of milestone, from the rarest down. Saves hold the values."""

    PERFECT_GAME = "perfect game"
    NO_HITTER = "no-hitter"
    CYCLE = "cycle"
    GRAND_SLAM = "grand slam"
    FIRST_HOME_RUN = "first home run"
    FAMILY_RECORD = "family record"

    @property
    def rarity(self) -> int:
        return -list(Feat).index(self)


class Milestone(NamedTuple):
    """Something worth remembering, and the step at which it happened."""

    feat: Feat
    step: int
    side: Side
    name: str  # of whoever did it; empty where it took the whole side
    headline: str  # "Mia hits for the cycle!"
    words: str  # a sentence that says what that means
    figure: str = ""  # what a family record is for, as "hits"


def feats(timeline: Timeline[Any], book: Scorebook) -> list[Milestone]:
    """Those in the book so far, in the order of play."""
    found = list(_at_the_plate(book, mixed=not timeline.contest.has_sides))
    if book.result and book.result.how != "conceded" and timeline.contest.has_sides:
        found += filter(None, (_no_hitter(book, side) for side in Side))
    return found


def _at_the_plate(book: Scorebook, mixed: bool) -> Iterator[Milestone]:
    """Batters go by name, since a person may have several slots, and in a mixer either side."""
    hits: defaultdict[object, set[PlayKind]] = defaultdict(set)
    for half in book.halves:
        for box in half.boxes:
            if box.kind not in HITS:
                continue
            name = box.play.batter.name
            who, where = isolated(name), (box.step, half.batting, name)
            if box.play.is_grand_slam:
                when = half_name(half.inning, half.batting).lower()
                words = f"A home run with the bases loaded, in the {when}."
                slam = box.step, half.batting, credited_batter(book, half.batting, box)
                yield Milestone(Feat.GRAND_SLAM, *slam, f"{who} hits a grand slam!", words)
            kinds = hits[mixed or half.batting.name, name]
            if set(HITS) - kinds == {box.kind}:
                words = "A single, a double, a triple and a home run, all in one game."
                yield Milestone(Feat.CYCLE, *where, f"{who} hits for the cycle!", words)
            kinds.add(box.kind)


def _no_hitter(book: Scorebook, side: Side) -> Milestone | None:
    team, batting = book.teams[side], book.teams[side.other]
    if batting.hits or len(batting.halves) < FEWEST_INNINGS:
        return None
    boxes = batting.boxes
    last = max(step for step, event in book.halves[-1].events if isinstance(event, Play))
    where, innings = (last, side, ""), counted(len(batting.halves), "inning")
    pitchers = {pitcher.name for pitcher in team.pitching}
    who = f"{isolated(team.name)} throw"
    if len(pitchers) == 1 and pitchers <= {batter.name for batter in team.batting}:  # a person
        who = f"{isolated(pitchers.pop())} throws"
    if any(box.reached for box in boxes):
        words = f"Not one hit allowed in {innings}."
        return Milestone(Feat.NO_HITTER, *where, f"{who} a no-hitter!", words)
    words = f"{len(boxes)} up and {len(boxes)} down: nobody reached base in {innings}."
    return Milestone(Feat.PERFECT_GAME, *where, f"{who} a perfect game!", words)
