import re
from importlib import import_module
from random import Random

import pytest
from msgspec.structs import replace

from engine.core.events import Aside, Pitch, Play
from engine.core.game import Level
from engine.core.nicknames import COMPUTER_NAMES, nicknames
from engine.core.prompts import Choice
from engine.core.teams import AWAY, HOME, Options, Setup, Side, Team
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.record import from_record, record_of
from engine.scoring.commentary import describe
from engine.scoring.log import has_line, lead_up, telling
from engine.scoring.scorebook import Scorebook
from tests.engine.scoring.books import BROWN, HOMER, OUT, SINGLE, WALK, book_of, game
from tests.support import last_play, played_game, take_turn

COLOURS = ("red", "blue", "gold", "purple", "orange", "pink", "teal", "black")
UNWANTED = re.compile(r"\b(he|him|his|npc|d3|margin|doubles!|green die|batter \d)(?!\w)", re.I)


def nicknamed(key, **options):
    setup = game_named(key).exhibition()
    return replace(setup, options=replace(setup.options, nicknames=True, **options))


def stories(play):
    return {describe(play, (), variety).story for variety in range(60)}


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_line_names_somebody_and_none_has_jargon_or_a_pronoun(key):
    setup = nicknamed(key, innings=3)
    if key == "party":  # one a side, so that team-mates pitch, field and run
        away, home = (replace(team, people=team.people[:1]) for team in (setup.away, setup.home))
        setup = replace(setup, away=away, home=home)
    for seed in range(3):
        for index, step in enumerate(played_game(key, seed, setup=setup).steps):
            for event in step.events:
                comment = describe(event, setup.team_names, index)
                assert not UNWANTED.search(" ".join(comment)), comment
                if isinstance(event, Play):
                    assert comment.story[-1] in ".!" and "{" not in comment.story
                    assert event.moves[-1].start or event.batter.name in comment.story


@pytest.mark.parametrize("key", ["commons", "draft"])
def test_the_coach_calls_nobody_he(key):
    kind = game_named(key)
    timeline = Timeline(kind, nicknamed(key, innings=2), 1)
    manager = kind.managers[Level.ROOKIE](timeline.rules, Random(1))
    reasons = import_module(f"engine.games.{key}.expert.reasons")
    said = []
    while not timeline.finished:
        if isinstance(prompt := timeline.prompt, Choice):
            said += [reasons.explain(timeline.rules, timeline.state, a) for a in prompt.answers]
        take_turn(timeline, manager)
    assert said and not [words for words in said if UNWANTED.search(words)]


def test_a_play_has_several_tellings_and_a_report_keeps_the_plain_one():
    people = {"away": {"players": ["Mia", "Leo"]}, "home": {"players": ["Dad"]}}
    out = last_play(game(OUT, **people))
    assert len(stories(out)) >= 8 and "Dad retires Mia." in stories(out)
    assert describe(out, ()).story == "Mia is out."


def test_no_out_is_told_like_any_of_the_six_before_it():
    halves = book_of(OUT * 18).halves
    told = [
        re.sub(r"\d", "", telling(half, index, ()).story)
        for half in halves
        for index, (_, event) in enumerate(half.events)
        if isinstance(event, Play)
    ]
    assert all(len(set(told[first : first + 7])) == 7 for first in range(len(told) - 6))


def test_a_pitcher_with_no_name_is_left_out():
    assert not any("Pitcher" in story for story in stories(last_play(game(HOMER))))


def test_one_person_who_is_every_runner_is_named_once():
    alone = {"away": {"players": ["Mia"]}}
    assert all(story.count("Mia") == 1 for story in stories(last_play(game(SINGLE * 2, **alone))))
    slam = last_play(game(WALK * 3 + HOMER, **alone))
    assert all(story.endswith("Three runners score.") for story in stories(slam))


def test_runners_who_score_share_a_sentence():
    assert any(
        story.endswith("Batter 1 and Batter 2 score.")
        for story in stories(last_play(game(WALK * 2 + HOMER)))
    )


def test_a_play_has_one_line_and_the_pitches_before_it():
    half = book_of("ball foul " + SINGLE + "strike " + BROWN + "error").halves[0]
    first, second = (n for n, (_, event) in enumerate(half.events) if has_line(event))
    assert [pitch.call for pitch in lead_up(half, first)] == ["ball", "foul", "contact"]
    assert [type(event) for event in lead_up(half, second)] == [Pitch, Pitch, Aside]
    assert lead_up(half, second)[-1].headline == "A pair of 2s!"


def test_no_two_ballplayers_share_a_nickname():
    def nine(away, home, side):
        setup = Setup(
            options=Options(nicknames=True), away=Team(colour=away), home=Team(colour=home)
        )
        return nicknames(setup, side)

    everyone = [name for colour in COLOURS for name in nine(colour, "", AWAY)] + [*COMPUTER_NAMES]
    assert len(set(everyone)) == len(everyone) == 9 * len(COLOURS) + len(COMPUTER_NAMES)
    for colour in (*COLOURS, ""):
        assert not set(nine(colour, colour, AWAY)) & set(nine(colour, colour, HOME))
    assert nine("teal", "red", AWAY) == nine("gold", "teal", HOME)


@pytest.mark.parametrize("key", ["wab-basic", "shuffle"])
def test_nicknames_travel_in_a_record_and_a_record_without_them_keeps_its_numbers(key):
    named = record_of(Timeline(game_named(key), nicknamed(key), 1))
    assert from_record(named).rules.lineup(AWAY)[3].name == "Pickles"
    del named["options"]["nicknames"]
    old = from_record(named)
    assert [[*Scorebook.of(old).teams[side].batting][3].name for side in Side] == ["Batter 4"] * 2
    assert record_of(old)["options"]["nicknames"] is False
