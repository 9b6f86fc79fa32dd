"""Mending a name during a game."""

import pytest
from msgspec.structs import replace

from engine.core.teams import HOME
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.games import game_named
from engine.games.party.roster import join_step
from engine.games.party.setup import Character
from engine.record_book.badges import shelves
from engine.record_book.careers import careers
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.games import SavedGame
from saves.people import PeopleStore
from tests.engine.record_book.family import AWAY_WIN, short_game
from tests.saves.family import welcomed
from tests.ui.driver import click, dialog, go_on, menu_action, play_on, sit_down
from ui.screens.competitions.opening import new_series


def with_people(key, *players):
    PeopleStore(Database()).welcome(players)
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


def everyone(window):
    return {person.name for person in PeopleStore(window.database).everyone()}


def wins(window):
    book = careers(*PeopleStore(window.database).record_book())
    return {person.name: career.tally.wins for person, career in book.items()}


def test_a_name_mended_in_a_later_game_is_right_in_the_earlier_ones_and_the_team(window):
    setup, teams = with_people("wab-basic", "Jaek"), DocumentStore(window.database, FAMILY_TEAMS)
    sit_down(window, "wab-basic", "contact 5-6 concede:home", setup=setup)
    teams.save(Document(FamilyTeam(name="Owls", players=("Jaek",))))
    sit_down(window, "wab-basic", "contact 5-6", setup=setup, seed=2)
    mend(window, Jaek="Jake")
    window.current.session.concede(HOME)
    (shelf,) = shelves(PeopleStore(window.database).record_book()[1]).values()
    firsts = [each.badge for each in shelf.awards].count("first home run")
    assert (wins(window), firsts) == ({"Jake": 2}, 1)
    assert teams.bodies()[0].players == ("Jake",)
    assert "Jaek" not in str(window.games.load(1).match.timeline.steps)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("Merge", {"Max": 2}), ("Only this game was Max’s", {"Mia": 1, "Max": 1})],
)
def test_mending_to_somebody_elses_name_asks_what_is_meant(window, answer, expected):
    PeopleStore(window.database).add("Max")
    for _ in range(2):
        sit_down(window, "wab-basic", "concede:home", setup=with_people("wab-basic", "Mia"))
    mend(window, Mia="Max")
    click(dialog(window), answer)
    assert wins(window) == expected
    assert window.current.session.timeline.setup.away.players == ("Max",)


def test_a_guest_joins_the_record_book_only_when_asked(window):
    window.play(SavedGame.new(short_game(AWAY_WIN, "Gust", "Dad")))
    mend(window, Gust="Gus")
    assert everyone(window) == set()
    menu_action(window.current, "Mend a name…").trigger()
    dialog(window).counts["Gus"].click()
    click(dialog(window), "Keep these names")
    assert wins(window) == {"Gus": 1}


def test_a_name_is_mended_in_a_competitions_game(window):
    match = welcomed(short_game("", "Mai")).match
    new_series(window, match, 3)()
    assert menu_action(window.current, "Mend a name…").isVisible()
    mend(window, Mai="Mia")
    saved = window.current.session.saved
    assert saved.occasion and saved.match.timeline.setup.away.players == ("Mia",)
    series = CompetitionStore(window.database).load(1)
    assert (series.competition.teams[1].players, len(series.entries)) == (("Mia",), 1)
    assert everyone(window) == {"Mia", "Dad"}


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
