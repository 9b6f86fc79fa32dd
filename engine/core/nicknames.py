"""Made-up names for the ballplayers whom nobody at the table has named.

Games are replayed from their set-ups, so these lists must never change.
"""

from typing import Final

from engine.core.teams import Setup, Side

# By team colour, so that a team keeps its nine from game to game, at home and away.
_NINES: Final = {
    "red": "Pepper Ziggy Moose Pickles Dash Freckles Boomer Noodle Sparky",
    "blue": "Biscuit Scooter Wheels Peanut Stretch Bubbles Turbo Waffles Lefty",
    "gold": "Nugget Buzz Sunny Popcorn Tank Giggles Banjo Cricket Zippy",
    "purple": "Jellybean Wizard Bongo Sprout Whiskers Mumbles Comet Taffy Doodle",
    "orange": "Pumpkin Rusty Nacho Skeeter Hiccup Tumbles Gizmo Pretzel Blaze",
    "pink": "Gumdrop Twinkle Bruiser Cupcake Pogo Dimples Snappy Button Fizz",
    "teal": "Flipper Splash Minnow Bingo Puddles Chomper Yo-yo Pebbles Breezy",
    "black": "Shadow Smudge Domino Licorice Knuckles Midnight Boots Inky Thunder",
}
# For computer players who have a seat of their own.
COMPUTER_NAMES: Final = (
    *("Sprocket", "Bolt", "Widget", "Clank", "Pixel", "Rivet", "Gadget", "Dynamo", "Tinker"),
    *("Ratchet", "Beeps", "Cog", "Fuse", "Piston", "Gasket", "Socket", "Whirr", "Dial"),
)


def nicknames(setup: Setup, side: Side) -> tuple[str, ...]:
    """A side's nine, or none in a game that numbers its batters instead."""
    if not setup.options.nicknames:
        return ()
    away = setup.away.colour if setup.away.colour in _NINES else "red"
    home = next(
        each for each in (setup.home.colour, "blue", "red") if each in _NINES.keys() - {away}
    )
    return tuple(_NINES[(away, home)[side]].split())
