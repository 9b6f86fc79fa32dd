import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from engine.core.game import Level
from engine.core.teams import Side
from engine.games.draft.calls import SETTINGS
from engine.games.draft.odds import DICE
from engine.games.draft.page import DEFENCE_CALLS
from engine.games.draft.ready_clubs import ready_clubs
from engine.match import Transition
from engine.scoring.box_score import team_tables
from engine.scoring.decisions import decisions
from engine.scoring.scorebook import Scorebook
from tests.engine.games.draft.support import HOMER, SINGLE, STRIKEOUT, new_game
from tests.support import play
from tests.ui.driver import (
    buttons,
    click,
    dialog,
    on_the_field,
    play_on,
    press,
    sit_down,
    tab_to,
    turn_to,
    wait_for_turn,
)
from ui.games.draft.club_editor import ClubEditor
from ui.games.draft.dice import taps_for
from ui.games.draft.words import INSTRUCTIONS
from ui.screens.game_over import GameOverScreen
from ui.screens.new_game import NewGameScreen
from ui.table.plan.ground import POSITIONS

Key = Qt.Key


def plain_game(window, steps="", **options):
    return sit_down(window, "draft", steps, setup=new_game(**options).setup)


def test_a_game_is_set_up_and_played_by_keyboard_alone(qtbot, launch):
    window = launch(last_game="draft")
    window.push(NewGameScreen(window))
    screen = window.current
    mine = screen.form.clubs[0]
    for control, keys in (
        (mine.clubs, [Key.Key_Down]),
        (screen.form.tabBar(), [Key.Key_Right]),
        (mine.starter, [Key.Key_Down] * 2),
        (mine.leash, [Key.Key_Down]),
        (screen.form.innings, [Key.Key_Down] * 7),
        (screen.play, [Key.Key_Return]),
    ):
        tab_to(window, control)
        for key in keys:
            press(window, key)
    timeline = window.current.session.timeline
    home = timeline.setup.home
    assert (home.lineup, home.starter, home.leash) == (ready_clubs()[3].lineup, 3, "long")
    play_on(qtbot, window, lambda table: press(window, Key.Key_Space))
    assert timeline.finished and isinstance(window.current, GameOverScreen)


def test_the_lineup_can_be_changed_before_a_game(launch):
    window = launch(last_game="draft")
    window.push(NewGameScreen(window))
    form = window.current.form
    turn_to(form, "Lineups")
    click(form.clubs[0].edit)
    dialog(window).findChild(ClubEditor).rotation.shift(1)
    click(dialog(window), "Done")
    first, second, *rest = ready_clubs()[2].starters
    assert form.match().timeline.setup.home.starters == (second, first, *rest)


@pytest.mark.parametrize("die", ["d100", "d60", "d6"])
def test_real_dice_reach_every_face_once(die):
    assert sorted(map(int, taps_for(die).values())) == list(range(1, int(die[1:]) + 1))


def test_every_roll_has_its_words():
    assert set(DICE) - set(INSTRUCTIONS) == {"at-bat"}


@pytest.mark.parametrize(
    ("keys", "roll", "lit"), [("013", 1, "hitter"), ("064", 6, "pitcher"), ("001", 100, "hitter")]
)
def test_three_keys_enter_an_at_bat_and_light_its_card(qtbot, window, keys, roll, lit):
    table = plain_game(window)
    table.session.use_real_dice(True)
    presenter = table.stage.presenter
    cards = {"hitter": presenter.matchup.hitter.card, "pitcher": presenter.matchup.pitcher.card}

    def tap(key):
        with qtbot.waitSignal(buttons(table.controls.pad)[key].clicked):
            press(window, key)

    tap(keys[0])
    tap(keys[1])
    assert (presenter.matchup.hitter.roll, presenter.matchup.pitcher.roll) == (roll, roll)
    tap(keys[2])
    assert table.stage.board.tray.faces == list(keys)
    presenter.show_result(Transition.latest(table.session.timeline, 2))
    for whose, card in cards.items():
        shown = getattr(presenter.matchup, whose)
        assert (shown.card, sum(row.lit for row in shown.rows)) == (card, int(whose == lit))


def test_calls_show_their_odds_against_the_defence_that_is_set(window):
    table = plain_game(window, SINGLE)
    click(table, "Carry on")
    assert {"Steal second (67%)", "Bunt (75%)"} <= set(buttons(table))
    click(table, "Undo")
    assert not table.stage.presenter.sign.isVisible()
    click(table, "Defence settings")
    click(dialog(window), "Hold the runner")
    click(table, "Carry on")
    click(table, "Steal second (55%)")
    assert table.session.timeline.steps[-1].answer == "steal:2"


@pytest.mark.parametrize("call", DEFENCE_CALLS)
def test_each_setting_moves_its_fielders_and_says_its_gain_and_cost(window, call):
    table, (name, gain, cost, _) = plain_game(window), SETTINGS[call]
    menu = buttons(table)["Defence"].menu()
    next(action for action in menu.actions() if action.text().startswith(name)).trigger()
    fielders = on_the_field(table, "fielder")
    moved = {n for n, pawn in fielders.items() if pawn.stance.spot != POSITIONS[n]}
    assert moved and moved <= ({7, 8, 9} if "outfield" in call else {3, 4, 5, 6})
    assert table.stage.presenter.sign.title == name
    click(table.stage.presenter.sign)
    assert {gain, cost} <= {each.text() for each in dialog(window).findChildren(QLabel)}


def test_a_pitcher_who_is_hit_hard_gives_way_to_the_bullpen(window):
    table = plain_game(window, HOMER * 5)
    arm = table.stage.presenter.matchup.arm
    assert (arm.left, arm.limit) == (23, 28)
    buttons(table)["Bullpen"].menu().actions()[0].trigger()
    assert table.session.timeline.steps[-1].answer == "pitcher:6"
    assert (arm.left, arm.limit) == (6, 6)


def test_the_closer_saves_the_game_and_the_decisions_are_told(window):
    table = plain_game(window, HOMER + STRIKEOUT * 9, innings=2)
    timeline = table.session.timeline
    assert not any(decisions(Scorebook.of(timeline)))
    click(table, next(text for text in buttons(table) if text.startswith("Bring in")))
    play(timeline, STRIKEOUT * 3)
    table.session.jumped.emit()
    away, home = (team_tables(Scorebook.of(timeline), side)[1].rows for side in Side)
    assert [row[0] for row in away] == ["Average SP (W)", "Average RP (S)"]
    assert [row[0] for row in home] == ["Average SP (L)"]
    assert "Save: Average RP" in table.stage.presenter.matchup.news.text()


def test_the_guide_the_win_bar_and_a_hint(qtbot, launch):
    window = launch(coach=True)
    table = sit_down(window, "draft", computers={0: Level.ROOKIE})
    wait_for_turn(qtbot, window)
    assert "fielders" in table.guide.words.text()
    qtbot.waitUntil(lambda: "%" in table.coaching.bar.accessibleDescription(), timeout=20_000)
    click(table, "Hint")
    qtbot.waitUntil(lambda: "Close" in buttons(table.stage.scorer), timeout=20_000)
    assert "No call" in buttons(table.stage.scorer)
