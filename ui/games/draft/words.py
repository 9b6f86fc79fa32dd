"""What Draft League says at the table."""

from typing import Final, NamedTuple

INSTRUCTIONS: Final = {
    "card": "roll the d6: whose card?",
    "error": "roll d6, d10 for an error",
    "flight": "roll: grounder, fly or liner?",
    "steal": "roll for the steal",
    "bunt": "roll for the bunt",
    "hit-batter": "roll: hit by the pitch?",
    "through": "roll: does it get by?",
    "drops": "roll: does it drop in?",
    "cut-off": "roll: is it cut off?",
    "double-play": "roll for the double play",
    "third-to-home": "roll for the runner on third",
    "second-to-home": "roll for the runner on second",
    "second-to-third": "roll for the runner on second",
    "first-to-home": "roll for the runner on first",
    "first-to-third": "roll for the runner on first",
    "offence": "steal, bunt or swing away",
    "bullpen": "pick a new pitcher",
    "closer": "bring in your closer?",
}
# Under the dice, so that a later roll is not taken for the at-bat's.
QUESTIONS: Final = {
    "steal": "Safe?",
    "bunt": "Good bunt?",
    "hit-batter": "Hit by pitch?",
    "through": "Gets by?",
    "drops": "Drops in?",
    "cut-off": "Cut off?",
    "double-play": "Double play?",
    "third-to-home": "Scores?",
    "second-to-home": "Scores?",
    "first-to-home": "Scores?",
    "second-to-third": "To third?",
    "first-to-third": "To third?",
}

_LOW_ROLLS: Final = "Low rolls succeed: a 60% chance needs 60 or under."
_RUNNER: Final = f"Runners try for an extra base by themselves, and speed helps. {_LOW_ROLLS}"
LESSONS: Final = {
    "at-bat": "Two ten-sided dice make a roll from 1 to 100: red is the tens, white the ones, and "
    "00 is 100. Every card turns that roll into a result. Low is good for the hitter.",
    "card": "The six-sided die says whose card to read: 1 to 3 the hitter's, 4 to 6 the "
    "pitcher's. The range that was rolled lights up.",
    "flight": "An out in play is a grounder, a fly or a liner. That decides what runners can do.",
    "error": "One out in 60 on a pitcher's card is an error: it takes a 1 on both dice.",
    "defence": "Before each batter you may move your fielders or change pitchers. Every setting "
    "gains something and costs something: press the sign under the hitter's card to compare them.",
    "offence": "With a runner on, you may steal or bunt. Each button shows its chance.",
    "steal": f"The runner's own record sets the chance. {_LOW_ROLLS}",
    "bunt": f"A good bunt trades an out for a base. {_LOW_ROLLS}",
    "double-play": f"A grounder with a runner on first may get two. {_LOW_ROLLS}",
    "bullpen": "A pitcher leaves at a limit of batters, or on being hit hard. "
    "Each reliever can be used once.",
    "closer": "Your best reliever is the closer, who finishes a game that you lead by 1 to 3.",
} | {topic: _RUNNER for topic in INSTRUCTIONS if "-to-" in topic}


class SettingWords(NamedTuple):
    """When a defence setting pays, and by how much."""

    spot: str
    odds: str  # short enough for a menu


_THIRD: Final = "a runner on third, under two outs"
SETTING_WORDS: Final = {
    "infield:in": SettingWords(_THIRD, "the runner scores on 20% of grounders"),
    "infield:double-play": SettingWords("a runner on first, under two outs", "15 points likelier"),
    "infield:corners": SettingWords("a bunt", "bunts work 50%"),
    "runner:hold": SettingWords("a runner on first", "steals 12 points harder"),
    "outfield:in": SettingWords(_THIRD, "the runner scores on 35% of flies"),
    "outfield:deep": SettingWords("any time", "cuts off 45% of long hits"),
}
