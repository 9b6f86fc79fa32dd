"""Mending a name during a game."""

from msgspec.structs import replace

from engine.core.teams import HOME
from engine.games import game_named
from engine.games.party.roster import join_step
from engine.games.party.setup import Character
from saves.people import PeopleStore
from tests.ui.driver import click, dialog, go_on, menu_action, play_on, sit_down


def with_people(key, *players):
    setup = game_named(key).exhibition()
    return replace(setup, away=replace(setup.away, name="Olws", players=players))


def mend(window, team=None, **people):
    menu_action(window.current, "Mend a name…").trigger()
    names = dialog(window)
    if team:
        names.teams[0].setText(team)
    for old, new in people.items():
        names.people[old].setText(new)
    click(names, "Keep these names")
    return names


def test_a_mended_name_is_in_the_log_the_save_and_the_record_book(launch):
    window = launch()
    table = sit_down(
        window, "wab-basic", "contact 5-6", setup=with_people("wab-basic", "Mai", "Leo")
    )
    seed = table.session.timeline.seed
    mend(window, "Owls", Mai="Mia")
    assert "Mai" not in window.current.stage.play_by_play.toPlainText()
    window = launch()
    (summary,) = window.games.summaries()
    assert (summary.title, summary.away, summary.away_runs) == ("Owls at Home", "Owls", 1)
    click(window, "Continue")
    assert "Mia" in window.current.stage.play_by_play.toPlainText()
    assert window.current.session.timeline.seed == seed
    window.current.session.concede(HOME)
    people, (game,) = PeopleStore(window.database).record_book()
    assert {person.name for person in people} == {"Mia", "Leo"}
    assert {person.name for person in game.people if person} == {"Mia", "Leo"}


def test_two_people_cannot_be_given_one_name(window):
    table = sit_down(window, "wab-basic", setup=with_people("wab-basic", "Mia", "Leo"))
    assert "one name" in mend(window, Leo="mia ").problem.text()
    assert window.current is table


def test_somebody_with_other_games_keeps_their_profile(window):
    for _ in range(2):
        sit_down(window, "wab-basic", setup=with_people("wab-basic", "Mia"))
    mend(window, Mia="Max")
    assert {person.name for person in PeopleStore(window.database).everyone()} == {"Mia", "Max"}


def test_a_newcomer_to_party_ball_can_be_renamed(qtbot, window):
    table = sit_down(window, "party")
    timeline = table.session.timeline
    play_on(qtbot, window, go_on, until=lambda: timeline.state.phase == "roster")
    table.session.answer(join_step(Character("Grna"), HOME))
    first = table.session.match.seats[0]
    mend(window, **{"Grna": "Gran", first: "Zoe"})
    mended = window.current.session
    assert (mended.match.seats[0], mended.match.seats[-1]) == ("Zoe", "Gran")
    assert mended.timeline.state.situation.runs == timeline.state.situation.runs
