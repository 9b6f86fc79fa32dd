"""Home, and what set-up's first page settles without any reading."""

import pytest

from engine.core.prompts import Choice
from saves.people import PeopleStore
from tests.ui.driver import (
    add_people,
    buttons,
    click,
    dialog,
    go_on,
    open_form,
    play_on,
    settle,
    turn_to,
)
from ui.art.faces import look_of
from ui.screens.home import TILES
from ui.screens.playing import TableScreen


def setup_of(form):
    return form.match().timeline.setup


def test_home_has_new_game_settings_and_the_tiles_and_then_continue(launch):
    window = launch(announcer=False)
    first = {"New game", "Settings", *(tile.title for tile in TILES)}
    assert set(buttons(window.current)) == first
    click(window, "New game")
    click(window, "Play ball!")
    assert isinstance(window.current, TableScreen)
    window.back()
    assert set(buttons(window.current)) == first | {"Continue"}


@pytest.mark.parametrize(
    ("key", "lengths"), [("wab-basic", [3, 6, 9]), ("party", [3, 5, 7]), ("draft", [3, 6, 9])]
)
def test_a_game_is_full_until_it_is_made_short_or_middling(window, key, lengths):
    form = open_form(window, key)
    assert buttons(form)["Full"].isChecked()
    for word, innings in zip(("Short", "Middling", "Full"), lengths, strict=True):
        click(form, word)
        assert setup_of(form).options.innings == innings
    form.innings.setValue(2)
    assert not any(buttons(form)[word].isChecked() for word in ("Short", "Middling", "Full"))


def test_the_computer_has_levels_only_once_it_has_something_to_decide(window):
    form = open_form(window)
    assert "The other team: Expert" not in buttons(form)
    click(form, "Do-overs")
    assert (setup_of(form).away.do_overs, setup_of(form).home.do_overs) == (3, 3)
    assert "The other team: Expert" in buttons(form)
    click(form, "Do-overs")
    assert "The other team: Expert" not in buttons(form)
    form.send_runner.setChecked(True)
    assert "The other team: Expert" in buttons(form)


def test_somebody_alone_bats_first_in_their_first_game_only(launch):
    window = launch()
    form = open_form(window)
    add_people(form, "Mia")
    assert setup_of(form).away.players == ("Mia",)
    click(window, "Play ball!")
    form = open_form(launch())
    assert setup_of(form).home.players == ("Mia",)
    click(form, "Mia")
    add_people(form, "Leo")
    assert setup_of(form).away.players == ("Leo",)
    form.host.setCurrentText("Your team")
    assert setup_of(form).home.players == ("Leo",)


def test_a_helping_hand_is_one_persons_and_follows_them(launch):
    window = launch()
    form = open_form(window)
    add_people(form, "Dad")
    click(form, "Add a person")
    asking = dialog(window)
    asking.name.setText("Mia")
    asking.tabs.setCurrentIndex(1)
    click(asking, "A helping hand")
    click(asking, "Done")
    ours = setup_of(form).home
    assert (ours.players, ours.helping_hand, ours.helping_hands) == (("Dad", "Mia"), 0, (0, 1))
    form = open_form(launch(), "wab-advanced")
    click(form, "Against each other")
    for name in ("Dad", "Mia"):
        click(form, name)
    assert (setup_of(form).home.helping_hands, setup_of(form).away.helping_hands) == ((), (1,))


def test_people_who_are_added_together_all_look_different(window):
    add_people(open_form(window), "Mia, Dad, Gran, Leo")
    looks = [look_of(person) for person in PeopleStore(window.database).everyone()]
    assert len({look.style for look in looks}) == len({look.colour for look in looks}) == 4
    assert "yellow" not in {look.skin for look in looks}


@pytest.mark.parametrize("choosing", [False, True])
def test_party_ball_asks_nothing_unless_people_want_to_choose(qtbot, window, choosing):
    form = open_form(window, "party")
    add_people(form, "Mia, Dad")
    form.innings.setValue(1)
    if choosing:
        click(form, "We choose")
    click(window, "Play ball!")
    asked = set()

    def note_and_go_on(table):
        if isinstance(due := table.session.turn.due, Choice):
            asked.add(due.topic)
        go_on(table)

    timeline = window.current.session.timeline
    play_on(qtbot, window, note_and_go_on, until=lambda: timeline.state.situation.inning > 1)
    assert asked == ({"position", "approach"} if choosing else set())


def test_a_persons_own_hand_is_given_on_the_page_of_handicaps(window):
    form = open_form(window)
    add_people(form, "Dad, Mia")
    turn_to(form, "Handicaps")
    click(form, "Mia: A big helping hand")
    assert setup_of(form).home.helping_hands == (0, 2)
    assert PeopleStore(window.database).named(["Mia"])["Mia"].helping_hand == 2


def test_the_announcers_offer_grows_with_its_words_on_a_television(window):
    window.resize(1920, 1080)
    settle()
    offer = buttons(window.current)["Turn on the announcer"]
    assert offer.width() >= offer.sizeHint().width()
