"""The choices made before a game of What About Baseball."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Self

from msgspec import Meta, Struct, field
from msgspec.structs import astuple, replace

from engine.core.house_rules import HouseRule
from engine.core.names import isolated
from engine.core.teams import Options, RuleInForce, Setup, Team
from engine.core.words import counted

FACES: Final = 6
Count = Annotated[int, Meta(ge=0, le=FACES)]

MOST_DO_OVERS: Final = 5
HELPED_TOTALS: Final = (8, 7)  # each step of a helping hand makes one more of these a single
Hand = Annotated[int, Meta(ge=0, le=len(HELPED_TOTALS))]

HELPING_HAND: Final = HouseRule(
    "helping_hand",
    "Helping hand",
    range(len(HELPED_TOTALS) + 1),
    lambda steps: "A helping hand" if steps == 1 else "A big helping hand",
    lambda steps: f"A white total of {'8' if steps == 1 else '7 or 8'} is a single, not an out.",
)
DO_OVERS: Final = HouseRule(
    "do_overs",
    "Do-overs",
    range(MOST_DO_OVERS + 1),
    lambda tokens: counted(tokens, "do-over"),
    lambda _: (
        "Spend one to roll the white dice again, after your out or their hit. "
        "A home run always stands."
    ),
)


class GreenDie(Struct, frozen=True, forbid_unknown_fields=True):
    """How many of the pitching die's faces show each call."""

    ball: Count = 0
    strike: Count = 0
    foul: Count = 0
    contact: Count = 0

    def __post_init__(self) -> None:
        _check_faces("green", self)
        if not self.contact:
            raise ValueError("the green die needs at least one contact face")


class BlackDie(Struct, frozen=True, forbid_unknown_fields=True):
    """How many of the running die's faces say safe, and how many out."""

    safe: Count = 0
    out: Count = 0

    def __post_init__(self) -> None:
        _check_faces("black", self)


def _check_faces(colour: str, die: Struct) -> None:
    if (faces := sum(astuple(die))) != FACES:
        raise ValueError(f"the {colour} die must have six faces, not {faces}")


class WhatAboutOptions(Options, frozen=True, kw_only=True):
    """The options, with the two dice whose faces differ from set to set."""

    send_runner: bool = False
    green_die: GreenDie = GreenDie(ball=2, strike=1, foul=1, contact=2)
    black_die: BlackDie = BlackDie(safe=3, out=3)


class WhatAboutTeam(Team, frozen=True, kw_only=True):
    """A side, with the two house rules that can be its handicap."""

    house_rules: ClassVar = (HELPING_HAND, DO_OVERS)

    helping_hand: Hand = 0
    do_overs: Annotated[int, Meta(ge=0, le=MOST_DO_OVERS)] = 0
    helping_hands: tuple[Hand, ...] = ()  # each of its players' own

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.helping_hands and len(self.helping_hands) != len(self.players):
            raise ValueError("`helping_hands` needs one number for each of the team's `players`")

    def with_hands(self, hands: Mapping[str, int]) -> Self:
        own = tuple(hands.get(name, 0) for name in self.players)
        return replace(self, helping_hands=own if any(own) else ())

    @property
    def hands_in_turn(self) -> tuple[int, ...]:
        """The hand that each batter gets, for as many batters as it takes to come round again."""
        hands = tuple(max(own, self.helping_hand) for own in self.helping_hands or (0,))
        return next(
            hands[:count]
            for count in range(1, len(hands) + 1)
            if hands[:count] * (len(hands) // count) == hands
        )

    @property
    def helped_people(self) -> list[tuple[str, int]]:
        """Those whose own hand is bigger than the team's, each with that hand."""
        own = zip(self.players, self.helping_hands, strict=False)
        return [(name, hand) for name, hand in own if hand > self.helping_hand]


class WhatAboutSetup(Setup, frozen=True, kw_only=True):
    """A set-up for the basic or the advanced game."""

    options: WhatAboutOptions = field(default_factory=WhatAboutOptions)
    away: WhatAboutTeam = field(default_factory=WhatAboutTeam)
    home: WhatAboutTeam = field(default_factory=WhatAboutTeam)

    def __post_init__(self) -> None:
        if (
            any(self.away.helping_hands + self.home.helping_hands)
            and not self.options.strict_rotation
        ):
            raise ValueError("`helping_hands` needs `strict_rotation` among the options")

    @property
    def rules_in_force(self) -> list[RuleInForce]:
        """With those of one person alone at the end."""
        return super().rules_in_force + [
            RuleInForce(f"{isolated(name)}: {HELPING_HAND.name(hand)}", HELPING_HAND.meaning(hand))
            for name, hand in self.away.helped_people + self.home.helped_people
        ]
