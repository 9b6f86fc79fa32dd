"""What About Baseball on a score sheet."""

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar, Final

from engine.core.events import Flight, PlayKind, Step
from engine.core.names import isolated
from engine.core.notation import USUAL_PLAYS, MarginChart, Notation, Symbol
from engine.core.teams import Player, Side, numbered
from engine.games.what_about.rules import DO_OVER, WhatAboutRules
from engine.games.what_about.setup import HELPED_TOTALS

_BROWN_PLAYS: Final = (
    *(PlayKind.ERROR, PlayKind.DOUBLE_PLAY, PlayKind.SACRIFICE_FLY, PlayKind.BALK),
    *(PlayKind.STOLEN_BASE, PlayKind.CAUGHT_STEALING, PlayKind.WILD_PITCH, PlayKind.OUT_ADVANCING),
)
_BROWN_FLIGHTS: Final[tuple[Flight, ...]] = ("fly",)
_GREEN: Final = MarginChart(
    "The pitch: green die",
    [
        ("Ball", "Four are a walk"),
        ("Strike", "Three are an out"),
        ("Foul", "A strike, never the third"),
        ("Contact", "Roll the white dice"),
    ],
)
_BROWN: Final = MarginChart(
    "A pair, 1 to 4: brown die",
    [
        ("Error", "Everyone takes a base"),
        ("Steal", "Lead runner tries*"),
        ("Sac. fly", "Out; runners try*"),
        ("Balk", "Runners take a base"),
        ("Wild pitch", "Runners try*; a ball"),
        ("Double play", "Batter and lead runner out"),
        ("*", "The black die decides the lead runner"),
        ("Nobody on", "An out, except that an error stands and a wild pitch is a ball"),
    ],
)


class WhatAboutNotation(Notation):
    """Counts, the white dice and do-overs."""

    rules: WhatAboutRules
    pitches = ("ball", "strike", "foul", "contact")
    calls: ClassVar = {DO_OVER: Symbol("DO", "a do-over")}

    def __init__(self, rules: WhatAboutRules) -> None:
        super().__init__(rules)
        sent = (PlayKind.EXTRA_BASE,) if rules.setup.options.send_runner else ()
        self.plays = (*USUAL_PLAYS, PlayKind.WALK, PlayKind.STRIKEOUT, *sent)
        if rules.advanced:
            self.plays, self.flights = (*self.plays, *_BROWN_PLAYS), _BROWN_FLIGHTS

    def open_calls(self) -> Collection[Symbol]:
        return super().open_calls() if any(map(self.tokens, Side)) else ()

    def pitchers(self, side: Side) -> Sequence[Player]:
        return numbered(self.rules.teams[side].players)

    def rolled(self, steps: Sequence[Step]) -> str:
        return " ".join(step.answer.replace("-", "+") for step in steps if step.die == "white")

    def tokens(self, side: Side) -> Mapping[str, int]:
        return {"Do-overs": count} if (count := self.rules.teams[side].do_overs) else {}

    def charts(self, side: Side) -> Sequence[MarginChart]:
        hits = sorted(self.rules.hit_charts[side].items())
        white = [(f"2 to {hits[0][0] - 1}", "Out")]
        white += [(str(total), hit.replace("-", " ").capitalize()) for total, hit in hits]
        for name, hand in self.rules.teams[side].helped_people:
            totals = " or ".join(map(str, sorted(HELPED_TOTALS[:hand])))
            white.append((totals, f"Single, for {isolated(name)}"))
        if self.rules.setup.options.send_runner:
            white.append(("After a hit", "The lead runner may try for a base on the black die"))
        return [
            _GREEN,
            MarginChart("The swing: white dice", white),
            *([_BROWN] if self.rules.advanced else []),
        ]
