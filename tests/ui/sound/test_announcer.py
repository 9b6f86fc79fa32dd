"""What the announcer says and when, heard from a stand-in for the system's voice."""

import json
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication

from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.games import GAME_KEYS
from tests.ui.driver import buttons, click, dialog, press, sit_down
from ui.sound.voice import voice
from ui.table.play.session import Phase

Key = Qt.Key


@pytest.fixture
def listen(qapp, qtbot, tmp_path, monkeypatch):
    """Puts the stand-in in place. The function that it gives returns all that has been said."""
    notes = tmp_path / "said.jsonl"
    notes.touch()
    voice().close()  # whatever state another test left it in

    def start(seconds=0):
        fake = [sys.executable, str(Path(__file__).with_name("fake_voice.py"))]
        monkeypatch.setattr("ui.sound.voice.command", lambda: [*fake, str(notes), str(seconds)])
        return said

    def said(ending=""):
        def lines():
            return [json.loads(line)["words"] for line in notes.read_text().splitlines()]

        qtbot.waitUntil(lambda: any(ending in line for line in lines()[-1:]), timeout=20_000)
        return lines()

    return start


@pytest.fixture
def aloud(launch):
    return lambda **more: launch(**{"announcer": True, "muted": False, "guided": GAME_KEYS, **more})


def test_it_calls_the_turn_each_result_and_the_score_after_a_run(aloud, listen):
    said = listen()
    table = sit_down(aloud(), "wab-basic")
    assert said("roll the pitch") == ["Play ball! Visitors at Home.", "Home, roll the pitch."]
    table.session.answer("contact")
    said("white dice")
    table.session.answer("5-6")
    *_, result, turn = said("roll the pitch")
    assert result.startswith("Home run!") and result.endswith("Visitors 1, Home 0.")
    assert turn == "Home, roll the pitch."


def test_a_result_is_not_spoken_before_its_moment(qtbot, aloud, listen):
    said = listen()
    table = sit_down(aloud(speed="slow"), "wab-basic", "contact")
    before = said("white dice")
    table.session.answer("5-6")
    qtbot.wait(100)
    assert table.stage.suspense and said() == before
    press(table.window(), Key.Key_Space)
    assert said("roll the pitch")[len(before)].startswith("Home run!")


def test_it_reads_each_lesson_once_and_numbers_a_choices_answers(aloud, listen):
    said = listen()
    table = sit_down(aloud(guided=()), "commons")
    said("You may")
    table.session.answer("out-card")
    assert said("Challenge.")[-1].endswith("1: Let it stand. 2: Challenge.")
    table.session.answer("challenge")
    assert sum("The pitcher rolls first" in line for line in said("roll the pitch")) == 1


def test_a_slow_voice_never_holds_up_a_press_or_falls_behind(aloud, listen):
    said = listen(seconds=60)
    window = aloud()
    table = sit_down(window, "wab-basic")
    said("Play ball")
    for answer in ("ball", "ball", "strike"):
        table.session.answer(answer)
        assert table.session.phase is Phase.WAITING
    assert said("Strike 1")[1:] == ["Ball 1.", "Ball 2.", "Strike 1."]


def test_the_computer_lets_a_sentence_end_unless_it_is_hurried(qtbot, aloud, listen):
    said = listen(seconds=60)
    window = aloud(speed="normal")
    table = sit_down(window, "wab-basic", computers={AWAY: Level.ROOKIE})
    said("Play ball")
    table.session.answer("contact")
    table.stage.animator.finish()
    said("Contact")
    qtbot.wait(100)
    assert len(table.session.timeline.steps) == 1
    press(window, Key.Key_Space)
    qtbot.waitUntil(lambda: len(table.session.timeline.steps) > 1)


@pytest.mark.parametrize("script", [None, "raise SystemExit(2)", "print(0); input(); input()"])
def test_a_missing_dead_or_hung_voice_means_silence(qtbot, aloud, listen, monkeypatch, script):
    command = [sys.executable, "-u", "-c", script] if script else ["no-such-program"]
    monkeypatch.setattr("ui.sound.voice.command", lambda: command)
    monkeypatch.setattr("ui.sound.voice._PATIENCE_MS", 50)
    monkeypatch.setattr("ui.sound.voice._PER_LETTER_MS", 0)
    window = aloud(speed="normal")
    table = sit_down(window, "wab-basic", computers={HOME: Level.ROOKIE})
    qtbot.waitUntil(lambda: voice().broken and bool(table.session.timeline.steps), timeout=20_000)
    window.back()
    click(window, "Settings")
    assert window.current.no_voice.isVisible()


@pytest.mark.parametrize("real_dice", [False, True])
def test_one_key_each_says_how_things_stand(aloud, listen, real_dice):
    said, window = listen(), aloud()
    table = sit_down(window, "wab-basic", "contact 5-6 contact 1-2 contact 4-6 ball")
    table.session.use_real_dice(real_dice)
    said("roll the pitch")
    for letter, function, words in (
        (Key.Key_S, Key.Key_F2, "Visitors 1, Home 0. Top of the 1st."),
        (Key.Key_C, Key.Key_F3, "1 ball, no strikes. One out. A runner on second."),
        (Key.Key_B, Key.Key_F4, "is batting for Visitors."),
        (Key.Key_K, Key.Key_F5, "This game has no cards."),
        (Key.Key_L, Key.Key_F6, "Since then: Ball 1."),
        (Key.Key_T, Key.Key_F7, "Space: Roll"),
    ):
        press(window, function if real_dice else letter)
        said(words)
    assert len(table.session.timeline.steps) == 7
    assert ("Contact (C)" in said()[-1]) == real_dice


def test_the_cards_in_hand_can_be_heard_and_played_from_a_menu(aloud, listen):
    said, window = listen(), aloud()
    table = sit_down(window, "commons", "3 double-card")
    said("roll the pitch")
    press(window, Key.Key_K)
    assert said("Challenge")[-1].endswith("3 Hit, 3 Out, 3 Advance, 2 Challenge, the 2 Outs.")
    press(window, Key.Key_M)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Play 2 Outs").trigger()
    menu.close()
    assert table.session.timeline.steps[-1].answer == "two-outs-card"


@pytest.mark.parametrize("key", GAME_KEYS)
def test_no_button_or_card_is_described_in_markup(window, key):
    for button in sit_down(window, key).findChildren(QAbstractButton):
        described = QAccessible.queryAccessibleInterface(button).text(QAccessible.Text.Description)
        assert "<p>" not in described


def test_a_hint_says_each_call_and_its_chance_and_space_then_spends_nothing(qtbot, aloud, listen):
    said, window = listen(), aloud(coach=True)
    table = sit_down(window, "commons", "3 double-card " + "3 hit-card no-challenge " * 2)
    said("1: Advance")
    press(window, Key.Key_H)
    assert said("Best: ")[-1].count("% to win") == 2
    assert table.controls.primary.hasFocus()


def test_an_arrow_says_where_a_flick_is_aimed(aloud, listen):
    said, window = listen(), aloud()
    sit_down(window, "shuffle")
    said("flick")
    press(window, Key.Key_Up)
    assert "aimed" in said("% power")[-1]


def test_the_log_box_score_and_sheet_can_be_read_line_by_line(window):
    sit_down(window, "wab-basic", "contact 4-5 contact 5-6 " + "strike " * 9)
    press(window, Key.Key_R)
    reading = dialog(window)
    log, box, sheet = (reading.pages.widget(page).model().stringList() for page in range(3))
    assert log[0] == sheet[0] == "Top of the 1st: Visitors."
    assert any(line.startswith("Home run!") for line in log)
    assert "Visitors: runs 2, hits 2, errors 0. By innings: 2." in box
    assert any("at-bats 1, runs 1, hits 1, runs batted in 2," in line for line in box)
    assert [line.partition(": ")[2] for line in sheet[1:]] == [
        "single, scored.",
        "home run, 2 batted in, scored.",
        *(f"strikeout, the {out} out." for out in ("1st", "2nd", "3rd")),
        "2 runs, 2 hits, no errors, 0 left on base.",
    ]


def test_it_is_offered_until_the_offer_is_answered(launch, listen):
    said = listen()
    window = launch(muted=False)
    assert window.focusWidget().text() == "New game"
    click(window, "Turn on the announcer")
    said("Hello")
    assert "No" not in buttons(window) and "No, thanks" not in buttons(launch())
