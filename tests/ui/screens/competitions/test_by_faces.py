"""One person is a team, and enters with a tap."""

import pytest
from msgspec.structs import replace

from engine.family import FAMILY_TEAMS, FamilyTeam
from saves.competitions import CompetitionStore
from saves.documents import Document, DocumentStore
from saves.people import PeopleStore
from tests.ui.driver import buttons, click
from ui.art.faces import look_of
from ui.screens.competitions.faces import clubs_in
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.playing import TableScreen

FAMILY = ["Mia", "Dad", "Gran", "Leo"]


@pytest.fixture
def people(window):
    store = PeopleStore(window.database)
    store.welcome(FAMILY)
    return store


def tap(window, *taps):
    """Gives how many there were."""
    for words in taps:
        click(buttons(window.current)[words])
    return len(taps)


def at_table(window, reach):
    """The side that people play, in the game on the table."""
    setup = reach(window, TableScreen).session.timeline.setup
    return setup.away if setup.away.players else setup.home


def test_four_known_people_start_a_cup_in_seven_taps(window, people, reach):
    assert tap(window, "Cups and leagues", "New cup or league", *FAMILY, "Start") == 7
    saved = reach(window, CompetitionScreen).live.saved
    cup = saved.competition
    assert cup.kind == "cup" and cup.people == [0, 1, 2, 3]
    assert cup.names == ["Mia’s Foxes", "Dad’s Owls", "Gran’s Bears", "Leo’s Tigers"]
    faces = [(look_of(person),) for person in people.named(FAMILY).values()]
    assert [club.looks for club in clubs_in(saved)] == faces


def test_the_red_button_of_cups_and_leagues_is_the_next_game(window, people, reach):
    tap(window, "Cups and leagues", "New cup or league", *FAMILY, "Start")
    reach(window, CompetitionScreen)
    window.back()
    red = [words for words, button in buttons(window.current).items() if button.property("primary")]
    assert red == ["Play the next game"]
    tap(window, *red)
    assert reach(window, TableScreen).stage.title.startswith("Semi-final")


def test_a_second_tap_gives_a_place_back_and_a_fifth_person_adds_one(window, people):
    people.add("Mum")
    tap(window, "Cups and leagues", "New cup or league", *FAMILY, "Mum", "Mia")
    rows = window.current.rows
    assert [row.team.players for row in rows] == [(), ("Dad",), ("Gran",), ("Leo",), ("Mum",)]
    assert rows[0].level is not None


def test_each_person_goes_on_with_their_own_race_in_two_taps(window, people, reach):
    for name in ("Mia", "Dad"):
        tap(window, "Pennant race", name, "Play ball!")
        reach(window, TableScreen)
        window.start_over()
    assert window.current.resume.accessibleDescription().startswith("Dad’s race: ")
    assert tap(window, "Pennant race", "Mia") == 2
    assert at_table(window, reach).players == ("Mia",)
    assert len(CompetitionStore(window.database).summaries()) == 2


def test_a_race_follows_its_persons_name_and_helping_hand(window, people, reach):
    tap(window, "Pennant race", "Mia", "Play ball!")
    reach(window, TableScreen)
    window.start_over()
    mia = people.named(["Mia"])["Mia"]
    people.rename(mia.id, "Amelia")
    people.change(mia.id, helping_hand=2)
    ours = CompetitionStore(window.database).load(1).competition.teams[0]
    assert (ours.name, ours.helping_hands) == ("Amelia’s Foxes", (2,))
    tap(window, "Pennant race", "Amelia")
    begun = at_table(window, reach)  # a game that has begun keeps its handicaps
    assert (begun.name, begun.helping_hands) == ("Amelia’s Foxes", ())


def test_hands_stay_with_their_people_through_a_merge_and_a_removal(window, people, reach):
    trio = FamilyTeam(name="Trio", colour="red", emblem="bee", players=("Gran", "Leo", "Mia"))
    DocumentStore(window.database, FAMILY_TEAMS).save(Document(trio))
    tap(window, "Pennant race", "Start a new race", "Trio", "Play ball!")
    reach(window, TableScreen)
    window.start_over()
    mia, dad, gran, leo = people.named(FAMILY).values()
    for person, hand in ((mia, 1), (dad, 2), (gran, 1)):
        people.change(person.id, helping_hand=hand)
    people.remove(gran)
    people.merge(leo, dad)
    ours = CompetitionStore(window.database).load(1).competition.teams[0]
    assert (ours.players, ours.helping_hands) == (("Gran", "Dad", "Mia"), (0, 2, 1))
    tap(window, "Pennant race", "Trio")
    assert at_table(window, reach).name == "Trio"


def test_a_rename_never_gives_two_teams_one_name(window, people, reach):
    tap(window, "Cups and leagues", "New cup or league", "Mia", "Start")
    reach(window, CompetitionScreen)
    store = CompetitionStore(window.database)
    store.change(
        1,
        lambda saved: saved.competition.with_entrant(
            1, team=replace(saved.competition.teams[1], name="Jo’s Foxes")
        ),
    )
    people.rename(people.named(["Mia"])["Mia"].id, "Jo")
    assert store.load(1).competition.names[:2] == ["Mia’s Foxes", "Jo’s Foxes"]


def test_the_red_button_starts_a_race_for_somebody(window, people, reach):
    tap(window, "Pennant race", "Start a new race", "Play ball!")
    assert at_table(window, reach).players == (FAMILY[0],)
