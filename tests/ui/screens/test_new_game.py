"""Choosing a game and who plays it."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu

from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.family import LAST_SIDES, FamilyTeam, LastSides
from engine.games import GAME_KEYS
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.ready_decks import ready_decks
from engine.games.what_about.setup import WhatAboutOptions
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.people import PeopleStore
from tests.ui.driver import (
    add_people,
    buttons,
    click,
    dialog,
    name_team,
    open_form,
    spoken,
    turn_to,
)
from ui.art.faces import Look, look_of
from ui.screens.setup.people import names_in


def people(form):
    """Your team's, and then the other's."""
    return tuple(team.players for team in teams(form))


def teams(form):
    """Yours, and then the other."""
    setup = form.match().timeline.setup
    return (setup.away, setup.home) if form.host.currentData() else (setup.home, setup.away)


def mercy_at_five(form):
    turn_to(form, "More choices")
    for _ in range(5):
        QTest.keyClick(form.rules.findChild(QComboBox), Qt.Key.Key_Down)


def from_menu(form, face, words):
    click(form, face)
    menu = next(each for each in form.findChildren(QMenu) if each.isVisible())
    next(action for action in menu.actions() if action.text() == words).trigger()
    menu.close()


def test_a_form_opens_as_it_was_last_played(launch):
    window = launch()
    form = open_form(window, "wab-advanced")
    add_people(form, "Mia and Dad")
    click(form, "Do-overs")
    click(form, "The other team: Regular")
    form.innings.setValue(3)
    turn_to(form, "Handicaps")
    click(spoken(form, "The other team: 2 do-overs"))
    form.host.setCurrentText("The other team")
    mercy_at_five(form)
    form.own_dice.click()
    form.black.counts["safe"].setValue(4)
    form.black.counts["out"].setValue(2)
    click(window, "Play ball!")
    played = window.current.session.timeline.setup
    assert (played.away.players, played.home.do_overs) == (("Mia", "Dad"), 2)
    assert (played.options.black_die.safe, played.options.mercy) == (4, 5)

    window = launch()
    click(window, "New game")
    again = window.current.form.match()
    assert (again.timeline.game.key, again.timeline.setup) == ("wab-advanced", played)
    assert again.computers == {HOME: Level.REGULAR}
    assert "Mercy at 5 runs" in window.current.summary.text()


def first_release(home, forms):
    shutil.copytree(Path(__file__).parents[2] / "old_saves" / "format-1", home)
    (home / "settings.json").write_text(json.dumps({"last_game": "wab-basic", "forms": forms}))


def test_the_sides_in_the_settings_of_the_first_release_carry_over(launch, home):
    old = {"name_1": "Otters", "colour_1": "Teal", "seat_1": "A person", "people_1": "Mia, Nobody"}
    old |= {"name_2": "", "colour_2": "Gold", "seat_2": "Computer: Expert", "innings": 3}
    first_release(home, {"wab-basic": old})
    match = open_form(launch()).match()
    away, home = match.timeline.setup.away, match.timeline.setup.home
    assert (home.name, home.colour, home.players, away.name) == (
        "Otters",
        "teal",
        ("Mia",),
        "Golds",
    )
    assert (match.computers, match.timeline.setup.options.innings) == ({AWAY: Level.EXPERT}, 3)


def test_the_assist_in_the_settings_of_the_first_release_carries_over(launch, home):
    sides = {"colour_1": "Red", "colour_2": "Blue"}
    first_release(home, {"wab-basic": sides, "shuffle": {"assist_1": True, "assist_2": False}})
    form = open_form(launch(), "shuffle")
    setup = form.match().timeline.setup
    assert (setup.home.assist, setup.away.assist) == (True, False)


def test_a_deck_is_found_and_remembered_however_long_ago_it_was_made(launch):
    window = launch()
    store = DocumentStore(window.database, SAVED_DECKS)
    for deck in (ready_decks()[4], *[ready_decks()[2]] * 12):
        store.save(Document(EditableDeck.of(deck)))
    menu = open_form(window, "commons").decks[0].menu
    next(action for action in menu.actions() if action.text().startswith("Find")).trigger()
    QTest.keyClicks(dialog(window).search, ready_decks()[4].name[:6].upper())
    click(dialog(window), "Choose")
    click(window, "Play ball!")
    played = window.current.session.timeline.setup
    assert played.away.name == ready_decks()[4].name
    assert teams(open_form(launch(), "commons")) == (played.away, played.home)


def test_any_full_deck_plays_as_a_small_one(window):
    form = open_form(window, "commons")
    turn_to(form, "More choices")
    buttons(form)["Small decks"].click()
    assert len(form.match().timeline.setup.home.cards) == 24


def test_what_is_no_longer_there_is_not_recalled(launch):
    teams = FamilyTeam(colour="red", players=("Nobody",)), FamilyTeam(colour="pink", name="Deleted")
    sides = LastSides(teams, (None, Level.ROOKIE), (None, (7, 1)))
    DocumentStore(Database(), LAST_SIDES).save(Document(sides))
    form = {"deck_1": "Deleted (yours)", "deck_id_1": 3, "innings": 40, "mercy": 99, "other": 1}
    window = launch(forms={"commons": form}, last_game="commons")
    setup = open_form(window, "commons").match().timeline.setup
    assert (setup.home.players, setup.home.name, setup.away.colour) == ((), "Bat Flippers", "blue")
    assert (setup.options.innings, setup.options.mercy) == (9, 0)


def test_edited_dice_count_only_while_they_are_shown(window):
    form = open_form(window)
    turn_to(form, "More choices")
    assert not form.green.isVisible()
    form.own_dice.click()
    form.green.counts["ball"].setValue(5)
    click(window, "Play ball!")
    assert "green die" in window.current.problem.text().lower()
    form.own_dice.click()
    assert form.match().timeline.setup.options.green_die == WhatAboutOptions().green_die


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Mia and Dad", ("Mia", "Dad")),
        ("Mia, Dad, AND Gran", ("Mia", "Dad", "Gran")),
        ("Mia & Dad; Sandy + Andy / Jo", ("Mia", "Dad", "Sandy", "Andy", "Jo")),
        ("Mia, mia", ("Mia",)),
    ],
)
def test_a_list_of_people_is_read_as_it_would_be_said(typed, names):
    assert names_in(typed) == names


def test_hot_seat_or_solo_is_one_choice_that_moves_the_people(window):
    form = open_form(window)
    add_people(form, "Mia, Dad, Gran")
    assert people(form) == (("Mia", "Dad", "Gran"), ())
    click(form, "Against each other")
    assert (people(form), form.match().computers) == ((("Mia", "Gran"), ("Dad",)), {})
    from_menu(form, "Your team: Gran", "Change sides")
    from_menu(form, "The other team: Gran", "Bat first")
    assert people(form) == (("Mia",), ("Gran", "Dad"))
    click(form, "Dad")
    click(form, "Against the computer")
    assert (people(form), form.match().computers) == ((("Mia", "Gran"), ()), {AWAY: Level.ROOKIE})


def test_the_computer_can_play_both_teams(window):
    form = open_form(window)
    form.watch.click()
    click(form, "Do-overs")
    click(form, "Your team: Expert")
    assert form.match().computers == {AWAY: Level.ROOKIE, HOME: Level.EXPERT}


def test_a_tenth_person_is_told_that_the_team_is_full(window):
    form = open_form(window)
    add_people(form, ", ".join("ABCDEFGHIJ"))
    assert "room for nine" in dialog(window).text()
    assert len(people(form)[0]) == 9


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_team_is_made_once_and_is_one_click_in_any_game(launch, key):
    form = open_form(launch())
    add_people(form, "Mia")
    name_team(form, 0, "Otters")
    form = open_form(launch(), key)
    click(form, "Otters")
    home = teams(form)[0]
    assert (home.name, home.colour, home.emblem, home.players) == ("Otters", "red", "fox", ("Mia",))


def test_a_team_with_no_people_is_played_by_those_who_were_picked(window):
    form = open_form(window)
    add_people(form, "Mia")
    click(form, "New team")
    click(dialog(window), "Keep this team")
    assert (teams(form)[0].name, people(form)[0]) == ("Bears", ("Mia",))


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_first_page_needs_no_scrolling_on_a_laptop(window, key):
    window.resize(1280, 688)
    form = open_form(window, key)
    buttons(form)
    assert form.widget(0).verticalScrollBar().maximum() == 0


def test_two_teams_of_one_colour_are_told_apart_and_share_nobody(window):
    form = open_form(window)
    click(form, "Against each other")
    for name, members in (("Otters", "Mia, Dad"), ("Voles", "Dad, Gran")):
        click(form, "New team")
        team = dialog(window)
        team.name.setText(name)
        click(team, "Colour: Teal")
        click(team, "Trim: Gold")
        add_people(team, members)
        click(team, "Keep this team")
    setup = form.match().timeline.setup
    assert (setup.home.colour, setup.away.colour) == ("teal", "gold")
    assert people(form) == (("Mia",), ("Dad", "Gran"))


def test_a_person_keeps_a_colour_and_a_face_through_a_change_of_name(launch):
    window = launch()
    form = open_form(window)
    add_people(form, "Mai")
    name_team(form, 0, "Otters")
    from_menu(form, "Your team: Mai", "Name, face and helping hand…")
    dialog(window).name.setText("Mia")
    for choice in ("Cap: Pink", "Face: Pigtails", "Skin: Brown", "Hair: Black", "Done"):
        click(dialog(window), choice)
    assert people(form)[0] == ("Mia",)
    (mia,) = PeopleStore(launch().database).everyone()
    assert (mia.name, look_of(mia)) == ("Mia", Look("pink", "pigtails", "brown", "black"))


def test_seven_people_for_party_ball_are_seven_clicks(window):
    names = ["Mia", "Dad", "Gran", "Leo", "Mum", "Zoë", "Al"]
    PeopleStore(window.database).welcome(names)
    window.resize(1024, 640)
    form = open_form(window, "party")
    for name in names:
        click(form, name)
    assert all(buttons(form)[name].isChecked() for name in names)
    match = form.match()
    assert (match.seats, match.computers) == ((*names[1::2], *names[::2]), {})


def test_naming_a_second_player_in_party_ball_gives_the_seat_to_a_person(window):
    form = open_form(window, "party")
    add_people(form, "Mia")
    assert form.match().computers == {1: Level.ROOKIE}
    add_people(form, "Dad")
    assert (form.match().seats, form.match().computers) == (("Dad", "Mia"), {})


def test_a_mixer_has_no_mercy_rule(window):
    form = open_form(window, "party")
    mercy_at_five(form)
    form.kind.setCurrentIndex(1)
    assert form.match().timeline.setup.options.mercy == 0


@pytest.mark.parametrize("key", GAME_KEYS)
def test_no_two_fields_of_a_form_are_spoken_alike(window, key):
    form = open_form(window, key)
    click(form, "Against each other")
    for page in range(form.count()):
        form.setCurrentIndex(page)
        buttons(form)
        fields = [*form.findChildren(QComboBox), *form.findChildren(QAbstractButton)]
        names = [each.accessibleName() or each.text() for each in fields if each.isVisible()]
        assert len(names) == len(set(names))


def test_teams_are_made_changed_and_deleted_from_home(window):
    click(window, "Our teams")
    screen = window.current
    click(screen, "New team")
    click(dialog(window), "Emblem: Shark")
    click(dialog(window), "Keep this team")
    click(screen, "Change…")
    add_people(dialog(window), "Mia")
    click(dialog(window), "Keep this team")
    assert [screen.list.item(n).text() for n in range(screen.list.count())] == ["Sharks\nMia"]
    click(screen, "Delete")
    click(dialog(window), "Delete")
    assert screen.list.count() == 0
