import pytest

from engine.core.timeline import Timeline
from engine.games import game_named
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup
from engine.record_book.story import scoring_moments, tell
from engine.scoring.box_score import line_score
from engine.scoring.scorebook import Scorebook
from tests.engine.record_book.family import AWAY_WIN, HOME_WIN, HOMER, SIDE_OUT, short_game
from tests.support import play


def story_of(steps, innings=1, **people):
    timeline = short_game(steps, innings=innings, **people).timeline
    return tell(timeline, Scorebook.of(timeline))


def scoring(*runs):
    return "".join(HOMER * each + SIDE_OUT for each in runs)


@pytest.mark.parametrize(
    ("steps", "innings", "headline"),
    [
        (AWAY_WIN, 1, "Reds shut out Blues, 1–0!"),
        (HOME_WIN, 1, "Blues walk off against Reds, 1–0!"),
        (scoring(2, 1), 1, "Reds edge Blues, 2–1!"),
        (scoring(3, 1), 1, "Reds beat Blues, 3–1!"),
        (scoring(8, 1), 1, "Reds rout Blues, 8–1!"),
        (scoring(1, 1, 1, 0), 1, "Reds outlast Blues, 2–1!"),
        (scoring(3, 5, 0), 2, "Blues storm back past Reds, 5–3!"),
        (scoring(1, *[0] * 9), 5, "Reds no-hit Blues, 1–0!"),
        (scoring(1, 1) + "call-game", 9, "Reds and Blues tie, 1–1"),
        ("concede:home", 9, "Reds win as Blues concede"),
    ],
)
def test_the_headline_fits_the_game(steps, innings, headline):
    assert story_of(steps, innings).headline == headline


def test_the_lede_tells_when_it_was_won():
    assert story_of(scoring(1, 3, 3, 0), 2).lede == (
        "Once two runs behind, Reds went ahead for good in the top of the 2nd. "
        "Blues put up three runs in the 1st. "
        "The game saw seven hits, and seven balls left the park."
    )


def test_a_big_inning_that_won_it_is_told_once():
    assert story_of(scoring(3, 0)).lede.startswith(
        "Reds went ahead for good with three runs in the top of the 1st. The game saw"
    )


def test_the_player_of_the_game_did_most_for_the_winners():
    star = story_of(SIDE_OUT + HOMER, home="Dad Gran").star
    assert (star.name, " ".join(star.feat.split())) == (
        "Dad",
        "1 for 1, 1 home run, 1 run, 1 RBI; 1 inning pitched, no runs allowed, 3 strikeouts",
    )
    assert story_of("concede:home").star is None


def test_one_person_on_every_base_is_not_named_four_times():
    timeline = short_game("ball " * 12 + AWAY_WIN).timeline
    assert scoring_moments(Scorebook.of(timeline)) == [
        ("Top of the 1st", "Mia hits a home run. Four runs score.", "4 RBI")
    ]


def test_mercy_is_no_walk_off():
    timeline = Timeline(game_named("wab-basic"), WhatAboutSetup(options=WhatAboutOptions(mercy=2)))
    book = Scorebook.of(play(timeline, scoring(1, 3)))
    story = tell(timeline, book)
    assert story.headline == "Home beat Visitors, 3–1!"
    assert story.lede.startswith("The mercy rule ended it after one inning.")
    assert "X" not in line_score(book).rows[1]
