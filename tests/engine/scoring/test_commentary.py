import pytest

from engine.core.events import GameOver, HalfOver, Substitution
from engine.core.teams import AWAY, HOME
from engine.scoring.commentary import Comment, describe, ordinal
from tests.engine.scoring.books import BROWN, HOMER, RELIEVER, SINGLE, STARTER, WALK, game
from tests.support import last_play

NAMES = ("Jays", "Owls")


def test_ordinals():
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 112)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"


def test_a_play_says_what_happened_and_why():
    assert describe(last_play(game(WALK + SINGLE)), NAMES) == Comment(
        "Single!", "Batter 2 singles. Batter 1 takes second.", "4 + 5 = 9"
    )


@pytest.mark.parametrize(
    ("steps", "headline", "story"),
    [
        (WALK * 3 + HOMER, "Grand slam!", "Batter 3 scores."),
        (WALK + BROWN + "steal out", "Caught stealing!", "Batter 1 is out at second."),
        (WALK + SINGLE + "send out", "Thrown out!", "Batter 1 is out at third."),
    ],
)
def test_headlines(steps, headline, story):
    comment = describe(last_play(game(steps, send_runner=True)), NAMES)
    assert comment.headline == headline
    assert comment.story.endswith(story)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (GameOver(HOME), "Owls win!"),
        (GameOver(AWAY, "conceded"), "Jays win! Conceded by Owls"),
        (GameOver(None, "called"), "A tie The game was called, and the score stands"),
        (HalfOver(2, HOME), "Three outs That ends the bottom of the 2nd."),
        (
            Substitution("pitcher", RELIEVER, STARTER, ""),
            "New pitcher Reliever comes in for Starter.",
        ),
    ],
)
def test_events_between_plays(event, words):
    assert " ".join(filter(None, describe(event, NAMES))) == words
