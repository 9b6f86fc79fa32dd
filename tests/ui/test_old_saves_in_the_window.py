"""A home that an earlier Sandlot left, opened in the window."""

import json
import shutil

import msgspec
import pytest

from saves.competitions import CompetitionStore
from saves.running import simulate, simulate_one
from tests.old_saves.test_old_saves import HERE, SETS
from tests.ui.driver import click, go_on, wait_for_turn
from ui.screens.competitions.opening import open_competition
from ui.screens.playing import TableScreen
from ui.settings import Settings


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)
def test_continue_plays_on(folder, home, launch, qtbot):
    shutil.copytree(folder, home)
    window = launch()
    click(window, "Continue")
    qtbot.waitUntil(lambda: isinstance(window.current, TableScreen), timeout=60_000)
    wait_for_turn(qtbot, window)
    saved = window.current.session.saved
    steps = len(saved.match.timeline.steps)
    go_on(window.current)
    assert len(window.games.load(saved.id).match.timeline.steps) > steps


def test_the_settings_are_whole_and_set_up_opens_as_it_was_left(home, launch):
    shutil.copytree(HERE / "release-1.1", home)
    stored = json.loads((home / "settings.json").read_bytes())
    del stored["show_chart"], stored["show_log"]  # of a side panel that the table no longer has
    assert stored.items() <= json.loads(msgspec.json.encode(Settings().now)).items()
    window = launch()
    last = window.games.load(window.games.summaries()[0].id).match.timeline.setup
    click(window, "New game")
    assert window.current.form.match().timeline.setup == last
    assert (last.options.mercy, last.away.do_overs, last.home.emblem) == (7, 5, "frog")


def test_an_old_league_gains_rest_only_with_its_next_season(home, launch, qtbot):
    shutil.copytree(HERE / "format-1", home)
    window = launch()
    store = CompetitionStore(window.database)
    saved = store.load(1)
    simulate_one(store, window.games, saved, *saved.under_way)
    list(simulate(store, saved.id))
    click(open_competition(window, saved.id), "Next season")
    old, new = (store.load(id_).competition for id_ in (saved.id, window.current.live.saved.id))
    assert (old.options.rest, new.options.rest) == (False, True)
    assert [each.orders.steals for each in new.entrants] == ["off", *["selective"] * 3]


def test_a_stored_race_and_a_stored_team_play_on_with_their_handicaps(home, launch, qtbot):
    def handicaps():
        qtbot.waitUntil(lambda: isinstance(window.current, TableScreen), timeout=60_000)
        setup = window.current.session.timeline.setup
        window.start_over()
        ours = next(team for team in (setup.away, setup.home) if team.name == "Peñas")
        return ours.hands_in_turn, ours.do_overs

    shutil.copytree(HERE / "release-1.1", home)
    window = launch()
    for words in ("Pennant race", "Zoë"):
        click(window, words)
    assert handicaps() == ((1,), 3)
    for words in ("Cups and leagues", "New cup or league", "Series", "Peñas", "Start"):
        click(window, words)
    click(window, "Play this game")
    assert handicaps() == ((1,), 3)
