import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from engine.games import COURSE_KEYS, game_named
from saves.people import PeopleStore
from tests.ui.driver import buttons, click, go_on, press, sit_down, wait_for_turn
from tests.ui.screens.practice.practising import at_rest, enter, make_call
from ui.screens.practice.lesson_table import LessonTable, syllabus
from ui.screens.practice.placard import NOT_YET

LESSONS = [lesson for _, lesson in syllabus(*COURSE_KEYS)]


def follow(qtbot, window):
    """Do as the lesson says, to its last page. It gives the words that were seen."""
    seen = []
    while (table := at_rest(qtbot, window)).match.wanted:
        seen.append(table.placard.message.words)
        if table.match.beat.look_at and table.match.at_start_of_beat:
            assert table.pointer.isVisible()
        if table.session.halt or table.act.dice_due:
            click(table.controls.primary)
        else:
            click(table.pointer.target)
    return list(dict.fromkeys([*seen, table.placard.message.words]))


def test_every_lesson_is_finished_and_is_still_done_after_a_restart(qtbot, launch):
    window = launch(coach=True, tutor=True)
    PeopleStore(window.database).add("Mia")
    room = enter(window, "Lessons")
    for lesson in LESSONS:
        if window.current is room:
            assert room.focusWidget().text() == lesson.title
            click(room.focusWidget())
        assert follow(qtbot, window) == [beat.words for beat in lesson.beats]
        assert window.current.controls.instruction.asking.who == "Mia"
        click(window.current.controls.primary)
    assert window.current is room
    window = launch()
    assert "8 of 8 done" in enter(window).lessons.accessibleDescription()
    assert window.games.summaries(simulated=True) == []
    assert window.settings.now.guided == ()
    click(window, "Mia")  # now nobody is ticked
    assert "done" not in window.current.lessons.accessibleDescription()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_wrong_presses_never_strand_anyone(qtbot, window, lesson):
    enter(window, "Lessons", lesson.title)
    for _ in range(60):
        if not (table := at_rest(qtbot, window)).match.wanted:
            break
        press(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        wrong = [call for call in table.act.calls if call.answer != table.match.wanted]
        if wrong:
            make_call(table, wrong[-1].answer or "pass")
        else:
            press(window, Qt.Key.Key_Space)
    script = " ".join((lesson.opening, *(beat.steps for beat in lesson.beats))).split()
    assert [step.answer for step in table.match.timeline.steps] == script


def test_a_wrong_call_changes_only_the_words(qtbot, window):
    table = enter(window, "Lessons", "Hit, Out and Challenge")
    click(table.controls.primary)
    make_call(at_rest(qtbot, window), "no-challenge")
    assert table.match.wanted == "challenge"
    assert table.placard.message.colour == NOT_YET and "press Challenge" in table.placard.text()


def test_the_space_bar_alone_finishes_a_lesson_of_calls(qtbot, window):
    enter(window, "Lessons", "The manager’s calls")
    for _ in range(8):
        table = at_rest(qtbot, window)
        press(window, Qt.Key.Key_Space)
    assert at_rest(qtbot, window) is table and not table.match.wanted


@pytest.mark.parametrize(("announcer", "read"), [(None, True), (True, True), (False, False)])
def test_the_announcer_reads_a_lesson_unless_it_was_turned_off(
    qtbot, launch, monkeypatch, announcer, read
):
    said = []
    monkeypatch.setattr("ui.sound.voice.Voice.start", lambda _: None)
    monkeypatch.setattr("ui.sound.voice.Voice.say", lambda _, words, *__, **___: said.append(words))
    window = launch(muted=False, announcer=announcer)
    enter(window, "Lessons", LESSONS[0].title)
    qtbot.wait(10)
    assert any(LESSONS[0].beats[0].words in words for words in said) == read


@pytest.mark.parametrize("size", [(1024, 560), (1920, 1080)])
def test_the_placard_and_the_arrow_cover_no_other_overlay(qtbot, launch, size):
    window = launch(large_text=size[0] == 1024)
    window.resize(*size)
    enter(window, "Lessons", "Hit, Out and Challenge")
    table = at_rest(qtbot, window)
    for mine in (table.placard, table.pointer):
        others = [each for each in table.stage.overlays.shown if each is not mine]
        assert mine.isVisible() and table.rect().contains(mine.geometry())
        inside = mine.geometry().adjusted(1, 1, -1, -1)  # neighbours may share a rounded pixel
        assert not any(each.geometry().intersects(inside) for each in others)


def first_game(window, name):
    setup = game_named("commons").exhibition()
    setup = replace(setup, home=replace(setup.home, players=(name,)))
    return sit_down(window, "commons", computers={0: "regular"}, setup=setup)


def test_a_first_commons_game_offers_the_lessons_and_waits_for_them(qtbot, window):
    table = first_game(window, "Mia")
    assert not table.guide.isVisible()
    click(table, "Teach me")
    assert isinstance(window.current, LessonTable) and window.current.learner.name == "Mia"
    click(window, "‹ Back")
    assert window.current is table and "Teach me" not in buttons(table)


def test_the_offer_holds_nothing_up_and_is_made_once_to_each_person(qtbot, window):
    table = first_game(window, "Mia")
    wait_for_turn(qtbot, window)
    go_on(table)
    assert "Teach me" not in buttons(table)
    assert "Teach me" not in buttons(first_game(window, "Mia"))
    click(table := first_game(window, "Leo"), "No thanks")
    assert table.guide.isVisible()
    assert "Teach me" not in buttons(sit_down(window, "wab-basic"))
