"""Party Ball, played through the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTextBrowser

from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.games.party.roster import join_step
from engine.games.party.setup import Character, PartyOptions, PartySetup, PartyTeam
from tests.ui.driver import (
    add_people,
    buttons,
    click,
    dialog,
    on_the_field,
    play_on,
    press,
    settle,
    sit_down,
    start_by_keyboard,
    tab_to,
    turn_to,
    wait_for_turn,
)
from ui.screens.game_over import GameOverScreen

Key = Qt.Key
FIVE = ("pitcher", "catcher", "first", "second", "left")
MIA = Character("Mia", contact=2, power=2, positions=FIVE)
LEO = Character("Leo", pitching=1, infield=2, positions=FIVE)
INNING_OF_STRIKEOUTS = ("contact " + "1-8 " * 9) * 2


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("engine.core.timeline.new_seed", lambda: 3)


def duel(**options):
    away, home = PartyTeam(people=(MIA,)), PartyTeam(people=(LEO,))
    return PartySetup(options=PartyOptions(**options), away=away, home=home)


def open_form(window):
    click(window, "New game")
    click(window, "Party Ball")
    window.current.form.host.setCurrentText("The other team")
    return window.current.form


def by_mouse(table):
    vacant = [spot for spot in table.stage.board.spots.values() if spot.isVisible()]
    click(vacant[-1] if vacant else table.controls.primary)


def test_a_whole_game_by_mouse_with_a_quit_in_the_middle(qtbot, launch):
    window = launch()
    form = open_form(window)
    form.innings.setValue(2)
    add_people(form, "Mia")
    click(window, "Play ball!")
    timeline = window.current.session.timeline
    assert window.current.session.match.computers == {1: Level.ROOKIE}
    play_on(qtbot, window, by_mouse, until=lambda: timeline.state.situation.inning == 2)
    assert timeline.state.posts[0].count(0) == 5

    window = launch()
    qtbot.waitUntil(lambda: any(text.startswith("Continue") for text in buttons(window)))
    click(next(b for text, b in buttons(window).items() if text.startswith("Continue")))
    resumed = window.current.session.timeline
    assert resumed.state == timeline.state
    play_on(qtbot, window, by_mouse)
    assert resumed.finished and isinstance(window.current, GameOverScreen)


def test_a_whole_game_by_keyboard_alone(qtbot, window):
    start_by_keyboard(window, "party", switch="asks")  # a newcomer bats first
    table = window.current
    timeline, spots = table.session.timeline, table.stage.board.spots

    def space(_):
        press(window, Key.Key_Space)

    play_on(qtbot, window, space, until=spots["position:centre"].isVisible)
    press(window, Key.Key_8)
    qtbot.waitUntil(lambda: timeline.state.posts[AWAY][7] == 0)
    tab_to(window, spots["position:third"])
    press(window, Key.Key_Return)
    assert timeline.state.posts[AWAY][4] == 0
    play_on(qtbot, window, space)
    assert timeline.setup.options.innings == 1 and isinstance(window.current, GameOverScreen)


def test_a_mixer_with_a_join_and_a_leave(qtbot, window):
    form = open_form(window)
    form.kind.setCurrentIndex(1)
    form.innings.setValue(2)
    add_people(form, "Mia, Gran, Leo")
    form.host.setCurrentText("The other team")
    click(form.asks)
    turn_to(form, "Ballplayers")
    click(form.characters[1].add)
    QTest.keyClicks(form.seats[3].name, "Robot")
    form.seats[3].seat.setCurrentText("Computer: Rookie")
    click(window, "Play ball!")
    table = window.current
    timeline = table.session.timeline
    assert "Join…" not in buttons(table)
    play_on(qtbot, window, by_mouse, until=lambda: timeline.state.phase == "roster")

    click(table, "Join…")
    joining = dialog(window)
    QTest.keyClicks(joining.card.name, "mia")
    click(joining, "Join in")
    assert joining.problem.text() == "Mia is already playing; add an initial to the name."
    joining.card.name.setText("Ana")
    joining.card.seat.setCurrentText("Computer: Regular")
    click(joining, "Join in")
    assert table.session.match.computers == {3: Level.ROOKIE, 4: Level.REGULAR}
    leaving = buttons(table)["Leave"].menu().actions()
    next(action for action in leaving if action.text() == "Leo leaves").trigger()
    play_on(qtbot, window, by_mouse, until=lambda: timeline.state.phase == "position")
    state = timeline.state
    sides = [[state.person(seat).name for seat in side] for side in state.sides]
    assert {name for side in sides for name in side} == {"Mia", "Gran", "Robot", "Ana"}
    assert table.stage.presenter.names.names == sides[state.situation.fielding]

    click(table, "Leaders")
    assert "Leo" in dialog(window).findChild(QTextBrowser).toPlainText()
    click(dialog(window), "Close")
    play_on(qtbot, window, by_mouse)
    assert {seat for side in timeline.state.deals[1] for seat in side} == {0, 2, 3, 4}
    best = max(timeline.state.members, key=lambda member: member.points)
    assert best.person.name in window.current.verdict.text()


def test_the_form_keeps_everyone_within_the_budget(window):
    form = open_form(window)
    turn_to(form, "Ballplayers")
    card = form.seats[0]
    click(card.spend)
    card.modifiers["pitching"].stepUp()
    assert card.person.modifiers == (1, 1, 0, 1, 1)
    for name in ("infield", "outfield"):
        card.modifiers[name].stepDown()
    card.modifiers["pitching"].stepUp()
    assert (card.person.modifiers, card.preset.currentText()) == ((1, 1, 1, 0, 0), "Home-made")
    form.budget.setValue(1)
    assert [person.cost for person in form.match().timeline.setup.people] == [1, 1]
    form.budget.setValue(4)
    assert form.seats[1].person.cost == 4


def test_the_form_takes_two_to_eighteen_people_with_different_names(window):
    form = open_form(window)
    for side in form.characters:
        while side.add.isEnabled():
            side.add.click()
    assert len(form.match().seats) == 18
    assert not any(card.person.pitching for card in form.seats)
    form.characters[0].guests[form.seats[1]].click()
    assert len(form.match().timeline.setup.away.people) == 8
    form.seats[1].name.setText("Mia")
    form.seats[-1].name.setText(" mia")
    click(window, "Play ball!")
    assert window.current.problem.text() == "Two people are called Mia; add an initial to one."


def test_a_toss_can_put_either_team_at_home_and_the_computer_keeps_its_player(window):
    form = open_form(window)
    form.host.setCurrentText("Toss for it")
    matches = [form.match() for _ in range(40)]
    assert {(m.timeline.setup.home.name, m.seats, *m.computers) for m in matches} == {
        ("Owls", ("Player 1", "Bolt"), 1),
        ("Foxes", ("Bolt", "Player 1"), 0),
    }


def test_the_batter_rolls_the_pitch_when_an_npc_is_on_the_mound(window):
    leo = Character("Leo", positions=("third", *FIVE[1:]))
    setup = PartySetup(away=PartyTeam(people=(MIA,)), home=PartyTeam(people=(leo,)))
    table = sit_down(window, "party", "contact", setup=setup)
    assert table.session.match.turn().waits_for_people
    assert table.controls.instruction.text() == "Mia, roll against NPC pitcher"


def test_the_table_shows_the_fielder_and_then_the_sum(window):
    table = sit_down(window, "party", "contact", setup=duel())
    table.session.use_real_dice(True)
    table.session.answer("8-1")
    table.session.answer("3")
    board = table.stage.board
    assert table.controls.instruction.asking.who == "Mia"
    lit = [n for n, each in board.presenter.fielders(table.stage.state).items() if each.lit]
    outfits = {n: pawn.outfit for n, pawn in on_the_field(table, "fielder").items()}
    names = {n: outfit.stands_in_for or outfit.who for n, outfit in outfits.items()}
    assert len({outfit.who for outfit in outfits.values()}) == 9
    assert lit == [3] and (names[3], names[9]) == ("Leo", "NPC")

    click(table, "7")
    click(table, "3")
    assert board.tray.faces == ["7", "3"] and board.sum.lead == 4
    assert board.banner.comment.headline == "Double!"
    names = {n: pawn.outfit.who for n, pawn in on_the_field(table, "runner").items()}
    assert names == {2: "NPC runner 1", 0: "Mia"}
    click(table, "Undo")
    assert board.tray.faces == ["3"] and board.sum.lead is None


def test_the_margin_is_kept_back_until_the_dice_settle(launch):
    table = sit_down(launch(speed="normal"), "party", "contact", setup=duel())
    click(table.controls.primary)
    plaque = table.stage.board.sum
    assert [roller.modifier for roller in plaque.rollers] == [0, 1] and plaque.lead is None
    table.stage.animator.finish()
    batter, pitcher = map(int, table.stage.board.tray.faces)
    assert plaque.lead == batter - pitcher - 1


def test_the_coach_the_sheet_and_the_replay(qtbot, launch):
    window = launch(coach=True)
    table = sit_down(window, "party", INNING_OF_STRIKEOUTS + "pass", setup=duel())
    click(table, "Hint")
    qtbot.waitUntil(lambda: "Close" in buttons(table.stage.scorer))
    assert table.coaching.bar.isVisible()
    click(table.stage.scorer, "Power +2")
    assert table.session.timeline.steps[-1].answer == "power"
    click(table, "Score sheet")
    assert table.stage.sheet.isVisible()
    table.replay(1)
    settle()
    assert window.current.stage.board.sum.lead == -8
    assert "Join…" not in buttons(window.current)


def test_a_newcomer_picks_a_side(qtbot, window):
    table = sit_down(window, "party", INNING_OF_STRIKEOUTS, setup=duel())
    wait_for_turn(qtbot, window)
    click(table, "Join…")
    dialog(window).side.setCurrentText("Home")
    click(dialog(window), "Join in")
    assert table.session.timeline.state.sides == ((0,), (1, 2))
    assert table.stage.presenter.names.names == ["Leo", "Player 3"]


def test_the_coach_sends_nobody_home(qtbot, launch):
    window = launch(coach=True)
    ace = Character("Ana", pitching=2)
    table = sit_down(window, "party", INNING_OF_STRIKEOUTS, setup=duel())
    table.session.answer(join_step(ace, HOME))
    click(table, "Hint")
    qtbot.waitUntil(lambda: "Close" in buttons(table.stage.scorer))
    calls = buttons(table.stage.scorer)
    assert "Pitcher" in calls and not any("leaves" in call for call in calls)


def test_pick_for_me_takes_the_outfield_against_a_power_hitter(window):
    slugger, fielder = Character("Mia", power=2), Character("Leo", infield=1, outfield=1)
    setup = PartySetup(away=PartyTeam(people=(slugger,)), home=PartyTeam(people=(fielder,)))
    table = sit_down(window, "party", setup=setup)
    while "Pick for me" in buttons(table) and table.session.turn.state.phase == "position":
        click(table, "Pick for me")
    assert table.session.timeline.state.posts[HOME][6:] == (1, 1, 1)
