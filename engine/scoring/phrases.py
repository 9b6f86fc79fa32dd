"""Several ways to say each play. None claims more than the events hold, such as a direction."""

from typing import Final

from engine.core.events import Flight, PlayKind

# What the batter did. A phrase with {pitcher} is used only where the pitcher has a name.
BATTER: Final[dict[PlayKind, tuple[str, ...]]] = {
    PlayKind.SINGLE: (
        "{batter} finds a gap.",
        "{batter} gets on with a hit.",
        "{batter} hits it where nobody is.",
        "A base hit for {batter}.",
        "{batter} gets a hit off {pitcher}.",
        "{batter} is safe at first.",
        "That one is in for {batter}.",
    ),
    PlayKind.DOUBLE: (
        "{batter} races round to second.",
        "Two bases for {batter}.",
        "{batter} splits the fielders.",
        "{batter} makes {pitcher} pay, and takes second.",
        "{batter} is in at second.",
    ),
    PlayKind.TRIPLE: (
        "{batter} tears round to third.",
        "Three bases for {batter}.",
        "Look at {batter} go, all the way to third.",
    ),
    PlayKind.HOME_RUN: (
        "{batter} sends it over the fence.",
        "{batter} takes {pitcher} deep.",
        "{batter} got all of that one.",
        "Wave it goodbye: {batter} trots round.",
        "{batter} hits it out of the park.",
    ),
    PlayKind.WALK: (
        "{batter} has a good eye, and takes first.",
        "{pitcher} cannot find the plate, and {batter} takes first.",
        "{batter} strolls down to first.",
        "A free base for {batter}.",
    ),
    PlayKind.INTENTIONAL_WALK: (
        "{batter} is waved to first.",
        "{pitcher} wants no part of {batter}.",
    ),
    PlayKind.HIT_BY_PITCH: ("Ouch! {batter} takes first.", "{pitcher} clips {batter}."),
    PlayKind.ERROR: (
        "A fumble lets {batter} reach first.",
        "Butterfingers! {batter} is safe.",
        "The fielder loses it, and {batter} is on.",
    ),
    PlayKind.OUT: (
        "{batter} hits it straight to a fielder.",
        "{pitcher} gets the better of {batter}.",
        "No luck this time for {batter}.",
        "A fielder is there, and {batter} is out.",
        "{batter} heads back to the dugout.",
        "Good fielding stops {batter}.",
        "{pitcher} retires {batter}.",
        "Nice try, {batter}.",
        "{batter} cannot get it past them.",
    ),
    PlayKind.STRIKEOUT: (
        "{pitcher} strikes out {batter}.",
        "Strike three on {batter}.",
        "{pitcher} slips one past {batter}.",
        "{batter} goes down on strikes.",
    ),
    PlayKind.DOUBLE_PLAY: ("{batter} is out.", "Two for one, and {batter} is one of them."),
    PlayKind.SACRIFICE_FLY: ("{batter} flies out, but deep enough.", "{batter}'s fly is caught."),
    PlayKind.SACRIFICE_BUNT: ("{batter} lays one down.", "{batter} trades an out for a base."),
}
# For an out whose kind of ball is known. {fielder} is as "the shortstop", or "a fielder".
OUTS: Final[dict[Flight, tuple[str, ...]]] = {
    "grounder": (
        "{batter} grounds out to {fielder}.",
        "{batter} bounces one to {fielder}.",
        "{batter} chops it to {fielder}, and is out.",
        "{pitcher} gets {batter} on a grounder.",
        "A roller to {fielder} retires {batter}.",
    ),
    "fly": (
        "{batter} flies out to {fielder}.",
        "{batter} lifts one, and {fielder} is under it.",
        "Up it goes, and {fielder} catches it: {batter} is out.",
        "{pitcher} gets {batter} on a fly ball.",
    ),
    "liner": (
        "{batter} lines it straight at {fielder}.",
        "{batter} hits it hard, but {fielder} snags it.",
    ),
    "bunt": ("{batter} bunts, and is out.",),
}
SCORES: Final = ("{} scores", "{} comes home", "{} crosses the plate")
SCORE: Final = ("{} score", "{} come home", "in come {}")
TAKES: Final = ("{} takes {}", "{} moves up to {}", "{} runs on to {}")
STEALS: Final = ("{} steals {}", "{} slides safely into {}", "{} beats the throw to {}")

FIELDERS: Final = (
    *("a fielder", "the pitcher", "the catcher"),
    *("the fielder at first", "the fielder at second", "the fielder at third"),
    *("the shortstop", "the left fielder", "the centre fielder", "the right fielder"),
)
UNNAMED_PITCHERS: Final = ("Pitcher", "Fielders", "NPC pitcher")
