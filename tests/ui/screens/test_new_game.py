import pytest
from PySide6.QtTest import QTest

from engine.core.game import Level
from engine.core.teams import HOME
from engine.games.what_about.setup import WhatAboutOptions
from tests.ui.driver import click
from ui.screens.setup.people import names_in


def open_form(window, key="wab-basic"):
    click(window, "New game")
    click(window.current.boxes[key])
    return window.current.form


def test_a_form_opens_as_it_was_last_played(launch):
    window = launch()
    form = open_form(window)
    ours, theirs = form.teams
    ours.name.setText("Otters")
    ours.people.setText("Mia, Dad")
    ours.colour.setCurrentIndex(3)
    theirs.seat.setCurrentText("Computer: Regular")
    form.host.setCurrentText("The other team")
    form.innings.setValue(3)
    form.own_dice.click()
    form.black.counts["safe"].setValue(4)
    form.black.counts["out"].setValue(2)
    click(window, "Play ball!")
    played = window.current.session.timeline.setup
    assert (played.away.players, played.options.black_die.safe) == (("Mia", "Dad"), 4)

    again = open_form(launch()).match()
    assert (again.timeline.setup, again.computers) == (played, {HOME: Level.REGULAR})


def test_commons_remembers_its_decks(launch):
    window = launch()
    deck = next(iter(open_form(window, "commons").decks.values()))
    deck.setCurrentIndex(4)
    click(window, "Play ball!")
    played = window.current.session.timeline.setup
    assert open_form(launch(), "commons").match().timeline.setup == played


def test_what_is_no_longer_there_is_not_recalled(launch):
    stale = {"people_1": "Nobody Known", "deck_1": "Deleted (yours)", "innings": 40, "other": 1}
    setup = open_form(launch(forms={"commons": stale}), "commons").match().timeline.setup
    assert (setup.home.players, setup.home.name, setup.options.innings) == ((), "Bat Flippers", 9)


def test_edited_dice_count_only_while_they_are_shown(window):
    form = open_form(window)
    assert not form.green.isVisible()
    form.own_dice.click()
    form.green.counts["ball"].setValue(5)
    click(window, "Play ball!")
    assert "green die" in window.current.problem.text().lower()
    form.own_dice.click()
    assert form.match().timeline.setup.options == WhatAboutOptions()


@pytest.mark.parametrize(
    ("typed", "people"),
    [
        ("Mia and Dad", ("Mia", "Dad")),
        ("Mia, Dad, AND Gran", ("Mia", "Dad", "Gran")),
        ("Mia & Dad; Sandy + Andy / Jo", ("Mia", "Dad", "Sandy", "Andy", "Jo")),
        ("Mia, mia", ("Mia",)),
    ],
)
def test_a_list_of_people_is_read_as_it_would_be_said(typed, people):
    assert names_in(typed) == people


def test_naming_a_computer_player_in_party_ball_gives_the_seat_to_a_person(window):
    form = open_form(window, "party")
    QTest.keyClicks(form.cards[1].name, "Dad")
    assert form.match().computers == {}
