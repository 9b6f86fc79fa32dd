"""The house rules of every game, and how records and set-ups name them."""

import json

import pytest
from msgspec.structs import replace

from engine.core.game import no_progress
from engine.core.innings import Situation
from engine.core.teams import HOME
from engine.errors import SandlotError
from engine.games import GAME_KEYS, game_named
from engine.record import from_record, read_record, record_of, to_record
from engine.scoring.scorebook import Scorebook
from tests.support import CASES, played_game

SAMPLES = CASES / "house-rules"
EXPECTED = [json.loads(line) for line in (SAMPLES / "expected.jsonl").read_text().splitlines()]


def under(key, **options):
    setup = game_named(key).exhibition()
    return replace(setup, options=replace(setup.options, **options))


def record(key, **parts):
    written = json.loads(json.dumps(to_record(key, game_named(key).exhibition(), [], 1)))
    return written | {part: written[part] | changes for part, changes in parts.items()}


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["record"])
def test_each_sample_replays_to_its_result(expected):
    timeline = read_record(SAMPLES / expected["record"])
    for game in (timeline, from_record(record_of(timeline))):
        assert game.finished
        for side, team in zip(("away", "home"), Scorebook.of(game).teams, strict=True):
            assert {figure: getattr(team, figure) for figure in expected[side]} == expected[side]


@pytest.mark.parametrize("key", GAME_KEYS)
def test_mercy_ends_a_game_at_the_first_full_inning_that_leaves_such_a_lead(key):
    for seed in range(3):
        away, home = Scorebook.of(played_game(key, seed, setup=under(key, mercy=1))).teams
        assert away.line[:-1] == home.line[:-1] and away.line[-1] != home.line[-1]


@pytest.mark.parametrize("key", GAME_KEYS)
def test_ties_stand(key):
    setup = under(key, innings=1, ties=True)
    games = (played_game(key, seed, setup=setup) for seed in range(30))
    tied = next(game for game in games if game.prompt.winner is None)
    assert tied.state.situation.inning == 1


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_odds_know_of_mercy_and_ties(key):
    def chance(runs, **options):
        """For the home side, with two out in the bottom of the first."""
        game = game_named(key)
        rules = game.rules(under(key, **options))
        now = replace(Situation.opening(rules.setup.options), batting=HOME, outs=2, runs=runs)
        states = played_game(key, 0, setup=under(key, innings=1)).states()
        start = next(state for state in states if state.situation.batting is HOME)
        return game.evaluator(rules, no_progress).home_win(replace(start, situation=now))

    assert chance((0, 2), mercy=2) == pytest.approx(1, abs=0.005) and chance((0, 2)) < 0.9
    assert chance((2, 0), mercy=2) < chance((2, 0)) - 0.02
    assert chance((0, 0), innings=1, ties=True) >= 0.5


@pytest.mark.parametrize(
    ("key", "parts", "words"),
    [
        ("wab-basic", {"options": {"mercy": 21}}, "at most 20, at `options.mercy`"),
        ("shuffle", {"options": {"ties": "yes"}}, "`options.ties`"),
        ("wab-basic", {"home": {"do_overs": 6}}, "at most 5, at `home.do_overs`"),
        ("wab-basic", {"away": {"helping_hand": -1}}, "`away.helping_hand`"),
        ("wab-basic", {"away": {"Do-overs": 3}}, "`away.Do-overs` should be written `do_overs`"),
        ("wab-basic", {"options": {"do_overs": 3}}, "`do_overs` is not known"),
        ("commons", {"home": {"do_overs": 3}}, "`home.do_overs` is not a house rule of Commons"),
        ("commons", {"home": {"challenge_cards": 3}}, "`home.challenge_cards`"),
        ("commons", {"options": {"small_decks": True}}, "it needs 20 batters"),
        ("draft", {"options": {"quick": True}}, "`quick` is not known"),
        ("party", {"options": {"mixer": True, "mercy": 5}}, "has no `mercy`"),
        ("party", {"options": {"mixer": True, "ties": True}}, "has no `ties`"),
    ],
)
def test_an_illegal_house_rule_is_refused_by_name(key, parts, words):
    with pytest.raises(SandlotError, match=words):
        from_record(record(key, **parts))


@pytest.mark.parametrize("key", GAME_KEYS)
def test_all_are_off_by_default_and_a_record_says_which_are_in_force(key):
    assert game_named(key).exhibition().rules_in_force == []
    options = record_of(from_record(record(key, options={"mercy": 10, "ties": False})))["options"]
    assert options["mercy"] == 10 and options["ties"] is False


def test_those_in_force_are_named():
    away, home = {"do_overs": 3}, {"name": "Owls", "do_overs": 3, "helping_hand": 1}
    setup = from_record(record("wab-basic", options={"mercy": 10}, away=away, home=home)).setup
    assert [rule.name for rule in setup.rules_in_force] == [
        "Mercy at 10 runs",
        "3 do-overs each",
        "Owls: A helping hand",
    ]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"home": {"helping_hnad": 1}}, "`home.helping_hnad` should be written `helping_hand`"),
        ({"away": {"do_over": 1}}, "`away.do_over` should be written `do_overs`"),
        ({"away": {"asist": True}}, "`away.asist` is not a house rule of What About"),
        ({"away": {"mercy": 5}}, "`away.mercy` belongs in `options`"),
        ({"mercy": 5}, "`mercy` belongs in `options`"),
        ({"helping_hand": 1}, "`helping_hand` belongs in `away` or `home`"),
        ({"option": {"mercy": 5}}, "`option` should be written `options`"),
    ],
)
def test_a_misspelt_or_misplaced_house_rule_is_refused_by_name(keys, fault):
    with pytest.raises(SandlotError, match=fault):
        from_record({"format": 1, "game": "wab-basic", "steps": [], **keys})


def test_other_extra_keys_are_allowed():
    team = {"name": "Owls", "coach": "Gran", "assistant": "Leo", "hand": "left", "tier": 2}
    record = {"format": 1, "game": "wab-basic", "steps": [], "home": team, "note": "rain"}
    assert from_record(record).setup.home.name == "Owls"
