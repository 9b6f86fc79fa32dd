"""What the table says in a game of Commons Baseball."""

from typing import Final

from ui.art.pictograms import Pictogram
from ui.table.play.wording import CallLabel

INSTRUCTIONS: Final = {
    "skip": "keep this pitcher?",
    "pick-pitcher": "pick who pitches against you",
    "out-card": "play a card?",
    "challenge-out": "challenge their Out card?",
    "walk": "walk the batter?",
    "pitch": "roll the pitch",
    "steal": "steal?",
    "stealing": "roll for the steal",
    "pinch": "pinch-hit?",
    "hit-card": "play a card?",
    "challenge-hit": "challenge their Hit card?",
    "approach": "how will you swing?",
    "swing": "roll to hit",
    "fences": "roll for the fences",
    "bunt": "roll the bunt",
    "advance": "play an Advance card?",
}

DECLINING: Final = {
    **dict.fromkeys(("out-card", "hit-card", "advance"), "Keep your cards"),
    "skip": "Keep this pitcher",
    "walk": "Pitch to him",
    "steal": "Stay on first",
    "pinch": "Let him bat",
    "approach": "Swing as usual",
}

CALLS: Final = {
    "skip": CallLabel(
        "Skip this pitcher", "Take the next one. This one is lost for good", picture="table/pitcher"
    ),
    "out-card": CallLabel("Play Out", on_board=True, picture=Pictogram.OUT),
    "two-outs-card": CallLabel("Play 2 Outs", on_board=True, picture=Pictogram.DOUBLE_PLAY),
    "hit-card": CallLabel("Play Hit", on_board=True, picture=Pictogram.SINGLE),
    "double-card": CallLabel("Play Double", on_board=True, picture=Pictogram.DOUBLE),
    "challenge": CallLabel(
        "Challenge",
        "Spend a Challenge card to cancel theirs",
        weighty=True,
        picture="emblems/shield",
    ),
    "no-challenge": CallLabel(
        "Let it stand", "Keep your Challenge card for later", picture="table/stand"
    ),
    "walk": CallLabel(
        "Walk the batter", "Put the batter on first without a pitch", picture="table/walk"
    ),
    "steal": CallLabel(
        "Steal second",
        "With the chance that the runner is safe. The pitch stands either way",
        picture=Pictogram.STEAL,
    ),
    "fences": CallLabel(
        "Fences",
        "With the chance of a home run. Anything less than a double is an out",
        picture="table/power",
    ),
    "bunt": CallLabel(
        "Bunt",
        "The batter is out. On 2 to 6, runners on first and second move up",
        picture="table/bunt",
    ),
    "advance": CallLabel(
        "Advance", "Spend an Advance card to move this runner one base", picture="table/send"
    ),
    "pinch": CallLabel("Pinch-hit", picture="table/pinch"),
    "pitcher": CallLabel("Pick a pitcher", picture="table/pitcher"),
    "remove": CallLabel("Remove a batter", picture="table/remove"),
}

_CHALLENGE: Final = "A Challenge cancels their card, and both are spent. You have only two a game."
LESSONS: Final = {
    "pitch": "The pitcher rolls first, on the pitching card: very low is a walk, very high an "
    "out or a hit, and the rest is a pitch. A glowing gods card can be played first.",
    "digit": "A roll is up to four faces, read as one number. It stops as soon as the rest could "
    "not matter. The results that are still possible stay lit on the card.",
    "swing": "The pitch is in, so the batter rolls, and higher is better. Or make a "
    "call first, or click a glowing card. Gods cards are scarce: save them for runners on base.",
    "advance": "In Commons, runners move only when pushed from behind. An Advance card moves one "
    "runner one base further; it is best spent on scoring a run.",
    "challenge-out": _CHALLENGE,
    "challenge-hit": _CHALLENGE,
}
