"""The calls that are open at each prompt, and their names."""

from functools import cache
from typing import Final, NamedTuple

from engine.core.innings import Situation
from engine.core.prompts import PASS, Choice
from engine.core.teams import Side
from engine.games.draft.state import Attempt, Infield, Outfield, State

WALK: Final = "walk"
BUNT: Final = "bunt"
STAY: Final = "stay"
STEALS: Final = {"steal:2": 2, "steal:3": 3}
ATTEMPTS: Final[dict[str, Attempt]] = {BUNT: "bunt", "steal:2": "steal:2", "steal:3": "steal:3"}
INFIELDS: Final[dict[str, Infield]] = {
    "infield:normal": "normal",
    "infield:in": "in",
    "infield:double-play": "double-play",
    "infield:corners": "corners",
}
OUTFIELDS: Final[dict[str, Outfield]] = {
    "outfield:normal": "normal",
    "outfield:in": "in",
    "outfield:deep": "deep",
}
HOLD: Final = "runner:hold"
FREE: Final = "runner:free"


class Setting(NamedTuple):
    """One way to set the fielders, in words: what it gains and what it costs."""

    name: str
    gain: str
    cost: str
    trade: str = "No gain, and no cost"  # the two in a few words


SETTINGS: Final = {
    "infield:normal": Setting("Infield back to normal", "", ""),
    "infield:in": Setting(
        "Infield in",
        "A runner on third scores on only 20% of grounders",
        "6% of grounders are singles",
        "Guards home, but 6% of grounders get by",
    ),
    "infield:double-play": Setting(
        "Double-play depth",
        "Double plays are 15 points likelier",
        "4% of grounders are singles, and a runner on third scores on any grounder",
        "More double plays, but 4% of grounders get by",
    ),
    "infield:corners": Setting(
        "Corners in",
        "Bunts work only 50%",
        "5% of grounders are singles",
        "Fewer good bunts, but 5% of grounders get by",
    ),
    "outfield:normal": Setting("Outfield back to normal", "", ""),
    "outfield:in": Setting(
        "Outfield in",
        "A runner on third scores on only 35% of flies, and one on second is 15 points less "
        "likely to score on a single",
        "8% of flies are doubles",
        "Guards home, but 8% of flies are doubles",
    ),
    "outfield:deep": Setting(
        "Outfield deep",
        "45% of doubles and triples are held to singles",
        "5% of flies are singles, and extra bases are 5 points likelier",
        "Fewer doubles, but 5% of flies drop in",
    ),
    FREE: Setting("Stop holding the runner", "", ""),
    HOLD: Setting(
        "Hold the runner",
        "A steal of second is 12 points harder, and first to third 5",
        "5% of grounders are singles",
        "Fewer steals, but 5% of grounders get by",
    ),
}


def pitcher_call(number: int) -> str:
    return f"pitcher:{number}"


def pitcher_in(call: str) -> int:
    return int(call.removeprefix("pitcher:"))


def can_walk(now: Situation) -> bool:
    first, second, third = now.bases
    return first is None and (second is not None or third is not None)


def can_bunt(now: Situation) -> bool:
    first, second, third = now.bases
    return now.outs < 2 and third is None and (first is not None or second is not None)


def open_steal(now: Situation) -> str:
    """At most one steal is ever open: a runner on second blocks the one on first."""
    first, second, third = now.bases
    if second:
        return "" if third else "steal:3"
    return "steal:2" if first else ""


def in_its_spot(setting: str, now: Situation) -> bool:
    """Whether a defence setting has anything to gain here. It has its cost anywhere."""
    first, _, third = now.bases
    match setting:
        case "infield:in" | "outfield:in":
            return third is not None and now.outs < 2
        case "infield:double-play":
            return first is not None and now.outs < 2
        case "infield:corners":
            return can_bunt(now)
        case "runner:hold":
            return first is not None
    return True


def is_routine(state: State, prompt: Choice) -> bool:
    """With the bases empty and nothing set, the defence has a real decision only at the finish."""
    now, dugout = state.situation, state.defence
    settled = (dugout.infield, dugout.outfield) == ("normal", "normal")
    return (
        settled and not any(now.bases) and not (now.last_inning and 0 <= now.lead(prompt.side) <= 1)
    )


@cache
def defence_prompt(
    side: Side,
    infield: Infield,
    outfield: Outfield,
    held: bool,
    walk: bool,
    relievers: tuple[int, ...],
) -> Choice:
    calls = [PASS, WALK] if walk else [PASS]
    calls += [call for call, setting in INFIELDS.items() if setting != infield]
    calls += [call for call, setting in OUTFIELDS.items() if setting != outfield]
    calls += [FREE if held else HOLD, *map(pitcher_call, relievers)]
    return Choice(side, "defence", tuple(calls))


@cache
def offence_prompt(side: Side, steal: str, bunt: bool) -> Choice:
    calls = (PASS, steal, BUNT if bunt else "")
    return Choice(side, "offence", tuple(filter(None, calls)))
