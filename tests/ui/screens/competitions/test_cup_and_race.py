import pytest

from engine.core.game import Level
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.games import GAME_KEYS
from saves.documents import Document, DocumentStore
from saves.people import PeopleStore
from tests.engine.record_book.family import SIDE_OUT
from tests.systems import open_pdf
from tests.ui.driver import (
    buttons,
    click,
    dialog,
    go_on,
    menu_action,
    play_on,
    simulate_all,
)
from tests.ui.picking_people import pick_people
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.game_over import GameOverScreen
from ui.screens.playing import TableScreen
from ui.screens.results.ceremony import CeremonyScreen

UNICORNS = FamilyTeam(name="<i>Unicorns", emblem="unicorn", colour="pink", players=("Mia",))
BEARS = FamilyTeam(name="Bears", colour="blue", players=("Dad",), handicap={"helping_hand": 1})


def new_cup(window, *family, game="wab-basic", teams=3):
    for team in family:
        PeopleStore(window.database).welcome(team.players)
        DocumentStore(window.database, FAMILY_TEAMS).save(Document(team))
    click(window, "Cups and leagues")
    click(window, "New cup or league")
    form = window.current
    form.game.setCurrentIndex(form.game.findData(game))
    form.teams.setValue(teams)
    form.innings.setValue(1)
    for team in family:
        click(form.picker, team.name)
    return form


def win(window, reach, name):
    """The other side gives up the game on the table."""
    session = reach(window, TableScreen).session
    session.concede(1 - session.timeline.setup.team_names.index(name))
    return reach(window, GameOverScreen)


def test_a_family_cup_goes_through_a_quit_to_a_trophy_and_a_certificate(launch, reach, tmp_path):
    window = launch()
    form = new_cup(window, UNICORNS, BEARS, teams=4)
    form.rules.rules.show_values({"mercy": 5, "ties": True})
    click(form.start)
    click(reach(window, CompetitionScreen), "Play this game")
    table = reach(window, TableScreen)
    assert table.stage.title.startswith("Semi-final")
    options = table.session.timeline.setup.options
    assert (options.mercy, options.ties) == (5, False)
    go_on(table)
    steps = list(table.session.timeline.steps)

    window = launch()
    click(window, "Continue")
    assert reach(window, TableScreen).session.timeline.steps[: len(steps)] == steps
    hands = set()
    while True:
        setup = reach(window, TableScreen).session.timeline.setup
        hands |= {(team.name, team.helping_hand) for team in (setup.away, setup.home)}
        last = window.current.stage.title.startswith("Final")
        ours = UNICORNS.name if UNICORNS.name in setup.team_names else BEARS.name
        click(win(window, reach, ours), "To the trophy!" if last else "Next game")
        if last:
            break
    assert {name for name, hand in hands if hand} == {"Bears"}
    ceremony = reach(window, CeremonyScreen)
    assert ceremony.podium.accessibleName().startswith("Champions: <i>Unicorns. Beat ")

    window = launch()
    assert "Continue" not in buttons(window)
    click(window, "Cups and leagues")
    click(window, "Family Cup, won by <i>Unicorns")
    click(window, "Print the certificate…")
    dialog(window).save_pdf(str(tmp_path / "won.pdf"))
    with open_pdf(tmp_path / "won.pdf") as pdf:
        (page,) = pdf.pages
        text = page.extract_text()
    assert all(words in text for words in ("FAMILY CUP", "<i>Unicorns", "Mia", "in the final"))


@pytest.mark.parametrize("key", GAME_KEYS)
def test_any_game_has_a_cup_that_the_computer_can_finish(window, reach, key):
    form = new_cup(window, UNICORNS, game=key)
    form.rows[0].seat.setCurrentText("Computer: Rookie")
    click(form.start)
    click(reach(window, CompetitionScreen), "The cup")
    click(reach(window, CeremonyScreen), "Done")
    competition = reach(window, CompetitionScreen).live.competition
    assert (competition.teams[0].emblem, competition.entrants[0].computer) == ("unicorn", "rookie")
    window.back()
    assert not any("won by" in name for name in buttons(window))  # the shelf is for people


def test_small_decks_are_cut_down_for_a_commons_cup(window, reach):
    form = new_cup(window, game="commons")
    form.rules.rules.show_values({"small_decks": True})
    click(form.start)
    decks = reach(window, CompetitionScreen).live.competition.teams
    assert [(len(deck.batters), len(deck.pitchers)) for deck in decks] == [(20, 4)] * 3


def test_a_family_team_joins_and_leaves_and_nobody_is_on_two_teams(window):
    form = new_cup(window, UNICORNS, BEARS)
    form.rows[2].seat.setCurrentIndex(0)
    pick_people(form.rows[2].people, "mia")
    click(form.start)
    assert "Mia is with two" in form.problem.text()
    click(form.picker, UNICORNS.name)
    assert [each.team.name for each in form.rows[:2]] == ["Maple Street Foxes", "Bears"]


def test_a_level_game_of_a_cup_cannot_be_stopped_as_a_tie(window, reach):
    form = new_cup(window)
    form.innings.setValue(3)
    for each in form.rows:
        each.seat.setCurrentIndex(0)
    click(form.start)
    click(reach(window, CompetitionScreen), "Play this game")
    table = reach(window, TableScreen)
    for step in (SIDE_OUT * 2).split():
        table.session.answer(step)
    menu_action(table, "Call the game…").trigger()
    assert set(buttons(dialog(window))) == {"Finish the 2nd, then stop", "Cancel"}


@pytest.mark.parametrize("key", ["wab-basic", "commons"])
def test_a_pennant_race_goes_through_a_quit_to_its_champion_and_a_harder_league(
    qtbot, launch, reach, key
):
    window = launch(last_game=key)
    click(window, "Pennant race")
    click(window, "Start a new race")
    assert "Coach Hazel, cautious (Rookie)" in window.current.field.accessibleDescription()
    window.current.innings.setValue(1)
    click(window, "Play ball!")
    table = reach(window, TableScreen)
    setup = table.session.timeline.setup
    assert key == "commons" or (setup.away.do_overs, setup.options.send_runner) == (3, True)
    play_on(qtbot, window, go_on)
    click(reach(window, GameOverScreen), "Done")
    status = reach(window, CompetitionScreen).status.text()
    assert status.startswith("Day 2 of 7  ·  Your playoff chance: ")  # the others have been played

    window = launch()
    click(window, "Continue")
    assert reach(window, TableScreen).stage.title.startswith("Day 2")
    click(win(window, reach, "Sandlot Sluggers"), "Done")
    simulate_all(reach(window, CompetitionScreen), "The season")
    simulate_all(reach(window, CompetitionScreen), "The playoffs")
    click(reach(window, CeremonyScreen), "Done")
    first = reach(window, CompetitionScreen).live.state
    assert first.champion is not None and first.standing(0).games == 7

    click(window, "Next season: Town League")
    second = reach(window, CompetitionScreen).live.competition
    rookies = [
        [e.computer for e in c.entrants].count(Level.ROOKIE) for c in (first.competition, second)
    ]
    assert rookies == [4, 2] and second.teams == first.competition.teams
    window.start_over()
    click(window, "Pennant race")
    assert "Go on with the race" in buttons(window)
