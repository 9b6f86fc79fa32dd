"""How somebody looks, as names of parts. It has no Qt, so a plan can carry a look."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from ui.art.poses import CELEBRATING


class FaceStyle(NamedTuple):
    """The drawings that make a face somebody's own."""

    behind: str = ""  # the hair that is behind the head
    hair: str = "crop"
    extras: tuple[str, ...] = ()
    eyes: str = "round"  # with none, there are only the pupils
    nose: str = "button"
    grins: bool = False
    headwear: str = ""  # in place of any cap


class Build(NamedTuple):
    """A body's measures, as shares of a child's."""

    legs: float = 1
    trunk: float = 1
    girth: float = 1
    head: float = 1

    @property
    def arms(self) -> float:
        return (self.legs + self.trunk) / 2


STYLES: Final = {
    "smile": FaceStyle(eyes=""),
    "grin": FaceStyle(grins=True, nose="broad"),
    "wink": FaceStyle(),
    "freckles": FaceStyle(extras=("freckles",), eyes=""),
    "short": FaceStyle("short", "short", eyes="almond"),
    "shaggy": FaceStyle("shaggy", "short", ("freckles",), eyes="", grins=True),
    "long": FaceStyle("long", "long", eyes="almond"),
    "ponytail": FaceStyle("ponytail", "fringe", eyes="lashes"),
    "pigtails": FaceStyle("pigtails", "fringe", eyes="lashes", grins=True),
    "braids": FaceStyle("braids", "fringe", eyes="almond", nose="broad"),
    "puffs": FaceStyle("puffs", eyes="lashes", nose="broad", grins=True),
    "curls": FaceStyle("curls", "curls", grins=True),
    "afro": FaceStyle("afro", "curls", eyes="almond", nose="broad", grins=True),
    "hijab": FaceStyle("hijab", "hijab", eyes="lashes"),
    "turban": FaceStyle(eyes="almond", nose="long", headwear="turban"),
    "glasses": FaceStyle("short", "short", ("glasses",), eyes=""),
    "bob and glasses": FaceStyle("bob", "bob", ("glasses",), eyes=""),
    "curls and glasses": FaceStyle("curls", "curls", ("glasses",), eyes="crinkled", nose="long"),
    "bald": FaceStyle(hair="bald", eyes="crinkled", nose="broad", grins=True),
    "moustache": FaceStyle("short", "short", ("moustache",), eyes="crinkled", nose="long"),
    "beard": FaceStyle("short", "short", ("beard",), eyes="", nose="long", grins=True),
    "beard and glasses": FaceStyle("", "crop", ("beard", "glasses"), eyes="", nose="broad"),
}
SKINS: Final = {
    "yellow": "#ffdd7a",
    "fair": "#fbd9bd",
    "tan": "#e8b584",
    "bronze": "#c98e5a",
    "brown": "#a97348",
    "dark": "#855636",
}
HAIRS: Final = {
    "brown": "#6b4020",
    "black": "#3a3230",
    "blond": "#e9c25c",
    "ginger": "#c9602a",
    "grey": "#c9c7c2",
}
BUILDS: Final = {
    "small": Build(0.8, 0.88, 0.92, 0.98),
    "child": Build(),
    "sturdy": Build(0.92, 1.06, 1.3),
    "lanky": Build(1.25, 1.08, 0.88, 0.96),
    "grown-up": Build(1.36, 1.3, 1.12, 0.95),
    "big": Build(1.24, 1.42, 1.55, 0.97),
}
# Things to wear and do. Everybody has the first of each.
CAPS: Final = ("cap", "backwards", "ears", "propeller", "gold", "crown")
BATS: Final = ("wood", "candy", "lightning", "gold")
CELEBRATIONS: Final = tuple(CELEBRATING)

_UNCHOSEN: Final = ("shaggy", "curls", "glasses", "short", "afro", "freckles", "grin")
_ALIKE: Final = (
    ("pigtails", "puffs", "braids"),
    ("moustache", "beard", "beard and glasses"),
    ("glasses", "bob and glasses", "curls and glasses"),
    ("curls", "afro"),
)
_OLD: Final = ("bald", "moustache", "beard", "beard and glasses")
_YOUNG: Final = ("pigtails", "puffs", "freckles", "shaggy", "wink")


class Look(NamedTuple):
    """How somebody is drawn. The colour is a key of `COLOURS`, and the rest are listed above."""

    colour: str
    style: str = "smile"
    skin: str = "yellow"
    hair: str = "brown"
    build: str = ""  # until one is chosen, it goes by the face
    cap: str = CAPS[0]
    bat: str = BATS[0]
    celebration: str = CELEBRATIONS[0]

    @property
    def face(self) -> str:
        """As a profile stores it."""
        return "/".join(self[1:])

    @property
    def build_name(self) -> str:
        grown = self.hair == "grey" or self.style in _OLD
        return self.build or ("grown-up" if grown else "child")

    @property
    def measures(self) -> Build:
        return BUILDS[self.build_name]


# For a real player's card: a mascot with a baseball for a head, which claims no likeness.
PLAIN: Final = Look("black", "mascot", "hide", build="lanky")
UMPIRE: Final = Look("black", "moustache", "bronze", "grey", "sturdy", "umpire")


def unchosen_look(number: int, colours: Sequence[str]) -> Look:
    """Until people choose, they take the colours in turn, and differ only in their hair."""
    choices = (colours, _UNCHOSEN, ["yellow"], list(HAIRS)[:4])
    return Look(*(each[(number - 1) % len(each)] for each in choices))


def resembling(style: str) -> set[str]:
    """The styles that could be taken for this one, from across the park."""
    return {style}.union(*(group for group in _ALIKE if style in group))


def seeded_look(seed: str | int, grown_up: bool = False, colour: str = "") -> Look:
    """Somebody made up, who is the same every time."""
    luck = Random(f"look {seed}")
    unlikely = _YOUNG if grown_up else _OLD
    styles = [name for name in STYLES if name not in unlikely]
    skin = luck.choice(list(SKINS)[1:])
    hairs = ["black", "brown", *(["blond", "ginger"] if skin in ("fair", "tan") else ["black"])]
    builds = ("grown-up", "big") if grown_up else ("small", "child", "child", "sturdy", "lanky")
    hair = luck.choice([*hairs, "grey"] if grown_up else hairs)
    return Look(
        colour or luck.choice(("pink", "teal", "purple")),
        luck.choice(styles),
        skin,
        hair,
        luck.choice(builds),
    )
