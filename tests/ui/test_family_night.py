"""An evening from the first launch: two teams, a handicap, a quit, and something for the shelf."""

import pytest
from msgspec.structs import replace

from engine.core import timeline
from engine.core.events import DoOver, PlayKind
from engine.core.teams import AWAY, HOME
from engine.games import game_named
from engine.scoring.scorebook import Scorebook
from tests.ui.driver import (
    add_people,
    buttons,
    click,
    dialog,
    go_on,
    open_form,
    play_on,
    sit_down,
    spoken,
    turn_to,
)
from ui.art.looks import Look
from ui.screens.game_over import GameOverScreen


def make_team(form, emblem, colour, people, *handicap):
    click(form, "New team")
    team = dialog(form)
    click(team, f"Emblem: {emblem}")
    click(team, f"Colour: {colour}")
    add_people(team, people)
    turn_to(team.tabs, "Handicap")
    for rule in handicap:
        click(spoken(team, f"What About Baseball: {rule}"))
    click(team, "Keep this team")


def spend_or_go_on(table):
    spend = next((b for text, b in buttons(table).items() if "Do-over" in text), None)
    click(spend) if spend else go_on(table)


def do_overs(game):
    return [e.side for step in game.steps for e in step.events if isinstance(e, DoOver)]


def test_two_teams_play_a_handicapped_game_through_a_quit(qtbot, launch, monkeypatch):
    monkeypatch.setattr(timeline, "new_seed", lambda: 1)
    window = launch()
    form = open_form(window)
    click(form, "Against each other")
    make_team(form, "Unicorn", "Purple", "Mia and Gran", "A helping hand", "3 do-overs")
    make_team(form, "Bear", "Teal", "Dad", "1 do-over")
    form.innings.setValue(3)
    summary = window.current.summary
    qtbot.waitUntil(lambda: "Unicorns will win about" in summary.text(), timeout=60_000)
    click(window, "Play ball!")
    game = window.current.session.timeline
    away, home = game.setup.away, game.setup.home
    assert (home.name, home.players, home.helping_hand) == ("Unicorns", ("Mia", "Gran"), 1)
    assert (away.name, away.emblem, away.do_overs, home.do_overs) == ("Bears", "bear", 1, 3)
    assert isinstance(window.current.controls.instruction.face, Look)
    play_on(qtbot, window, spend_or_go_on, until=lambda: len(do_overs(game)) == 2)

    window = launch()
    click(window, "Continue")
    resumed = window.current.session.timeline
    assert (resumed.setup, resumed.steps) == (game.setup, game.steps)
    play_on(qtbot, window, spend_or_go_on)
    qtbot.waitUntil(lambda: isinstance(window.current, GameOverScreen))
    assert (do_overs(resumed).count(HOME), len(do_overs(resumed))) == (3, 4)
    book = Scorebook.of(resumed)
    batters = [box.play.batter.name for half in book.teams[HOME].halves for box in half.boxes]
    assert batters == (["Mia", "Gran"] * len(batters))[: len(batters)]

    homers = (
        b.play.batter.name for h in book.halves for b in h.boxes if b.kind is PlayKind.HOME_RUN
    )
    slugger = next(homers)
    click(window, "Done")
    click(window, "Our family")
    click(window, slugger)
    assert "First home run" in [place.title for place in window.current.shelf.places if place.won]


@pytest.mark.parametrize("key", ["commons", "draft"])
def test_where_cards_bat_the_prompts_name_the_people_in_turn(qtbot, window, key):
    setup = game_named(key).exhibition()
    away, home = replace(setup.away, players=("Mia", "Gran")), replace(setup.home, players=("Dad",))
    table = sit_down(window, key, setup=replace(setup, away=away, home=home))
    asked = {}

    def note_and_go_on(_):
        side = table.session.turn.asked[1].side
        turn = sum(len(half.boxes) for half in table.stage.book.halves)
        asked[turn, side] = table.controls.instruction.text().partition(",")[0]
        go_on(table)

    play_on(qtbot, window, note_and_go_on, until=lambda: (2, AWAY) in asked)
    assert [asked[turn, AWAY] for turn in range(3)] == ["Mia", "Gran", "Mia"]
    assert {name for (_, side), name in asked.items() if side is HOME} <= {"Dad"}
