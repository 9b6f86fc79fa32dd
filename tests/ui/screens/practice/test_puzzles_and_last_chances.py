import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from engine.core.game import Level
from engine.core.prompts import Choice
from engine.core.timeline import Timeline
from engine.games import COURSE_KEYS, GAME_KEYS, course_for, game_named
from engine.match import Match
from engine.simulation import simulate
from saves.errors import StorageError
from saves.people import PeopleStore
from tests.engine.practice.test_puzzles import GIVES_UP
from tests.saves.family import welcomed
from tests.support import play
from tests.systems import open_pdf
from tests.ui.driver import click, dialog, press, sit_down
from tests.ui.screens.practice.practising import at_rest, enter, make_call
from ui.print.pages import write_pdf
from ui.screens.practice.puzzle_table import PuzzleTable, try_again
from ui.table.play.session import Phase


def open_puzzles(qtbot, window, key):
    room = enter(window, "Puzzles")
    room.supplies[key].start()
    qtbot.waitUntil(lambda: room.supplies[key].searched, timeout=60_000)
    click(window, course_for(key).title)
    return at_rest(qtbot, window)


def next_puzzle(qtbot, window):
    before = at_rest(qtbot, window)
    click(before, "Next puzzle")
    qtbot.waitUntil(lambda: window.current is not before, timeout=60_000)
    return at_rest(qtbot, window)


@pytest.mark.parametrize("key", COURSE_KEYS)
def test_puzzles_are_solved_and_failed_and_the_level_is_kept(qtbot, launch, key):
    table = open_puzzles(qtbot, window := launch(coach=True, tutor=True), key)
    for letter in (Qt.Key.Key_Space, Qt.Key.Key_H, Qt.Key.Key_A, Qt.Key.Key_D):
        press(window, letter)
    assert table.match.answer is None and not table.placard.message.bars
    make_call(table, table.puzzle.calls[1].answer)
    verdict = at_rest(qtbot, window).placard.message
    assert verdict.heading.startswith("Better: ") and table.puzzle.calls[0].reason in verdict.words
    assert verdict.bars[0].best and verdict.bars[0].chance >= verdict.bars[1].chance + 0.02
    for _ in range(3):
        table = next_puzzle(qtbot, window)
        make_call(table, table.puzzle.best)
        assert at_rest(qtbot, window).placard.message.heading == "That’s the call!"
    assert "level 2" in table.controls.instruction.text()
    window = launch()
    assert "3 puzzles solved" in enter(window).puzzles.accessibleDescription()
    click(window, "Puzzles")
    assert window.current.supplies[key].level == 2
    assert window.games.summaries(simulated=True) == []


def test_a_mistake_from_a_game_just_played_returns_until_it_is_got_right(qtbot, launch):
    setup = course_for("wab-basic").puzzle_setup(None)
    options, home = replace(setup.options, innings=1), replace(setup.home, players=("Mia",))
    steps, window = GIVES_UP.removesuffix(" pass"), launch()
    setup = replace(setup, options=options, home=home)
    click(sit_down(window, "wab-basic", steps, {0: Level.ROOKIE}, setup=setup), "Let it stand")
    book = PeopleStore(window.database).record_book()
    assert len(book[1]) == 1

    table = open_puzzles(qtbot, window := launch(), "wab-basic")
    assert table.placard.message.heading.startswith("From your own game")
    make_call(table, "pass")
    for _ in range(5):  # it is no longer among their latest
        window.games.save(welcomed(Match(Timeline(game_named("wab-basic"), setup))))

    table = open_puzzles(qtbot, window := launch(), "wab-basic")
    assert table.puzzle.played == "pass"
    make_call(table, "do-over")
    window = launch()
    assert not open_puzzles(qtbot, window, "wab-basic").puzzle.played
    assert PeopleStore(window.database).record_book() == book


@pytest.mark.parametrize("key", sorted(set(GAME_KEYS) - {"wab-basic", "wab-advanced", "shuffle"}))
def test_a_call_of_any_game_can_be_tried_again(qtbot, window, key):
    game = game_named(key)
    (result,) = simulate(game, game.exhibition(), (Level.REGULAR,) * 2, 1, 3)
    timeline = play(Timeline(game, game.exhibition(), result.seed), " ".join(result.answers))
    prompts = enumerate(map(timeline.rules.prompt, timeline.states()))
    step = next(
        n for n, p in prompts if n > 20 and isinstance(p, Choice) and 1 < len(p.answers) < 4
    )
    home = window.current
    try_again(window, welcomed(Match(timeline)), step, 0)
    table = at_rest(qtbot, window)
    assert isinstance(table, PuzzleTable) and table.stage.state == timeline.states()[step]
    next(call for call in table.act.calls if (call.answer or "pass") == table.puzzle.best).trigger()
    assert at_rest(qtbot, window).placard.message.heading == "That’s the call!"
    click(table, "Done")
    assert window.current is home


def test_progress_that_cannot_be_stored_is_said_and_goes_in_with_the_next(
    qtbot, window, monkeypatch
):
    def refuse(*_):
        raise StorageError("The disk is full.")

    table = open_puzzles(qtbot, window, "commons")
    with monkeypatch.context() as full:
        full.setattr("saves.practice.PracticeStore.add", refuse)
        make_call(table, table.puzzle.best)
    assert "The disk is full." in table.trouble.words.text()
    table = next_puzzle(qtbot, window)
    make_call(table, table.puzzle.best)
    assert table.learner.store.history().solved("commons") == 2


@pytest.mark.parametrize("key", COURSE_KEYS)
def test_six_puzzles_are_printed_with_the_answers_on_the_back(qtbot, window, tmp_path, key):
    room = enter(window, "Puzzles")
    room.print_six.choices.actions()[COURSE_KEYS.index(key)].trigger()
    qtbot.waitUntil(lambda: hasattr(dialog(window), "view"), timeout=60_000)
    write_pdf(dialog(window).view.document, tmp_path / "six.pdf")
    with open_pdf(tmp_path / "six.pdf") as pdf:
        front, back = (page.extract_text() for page in pdf.pages)
    assert front.count("Level") == 6 and "The answers" in back and back.count("%") >= 12


@pytest.mark.parametrize(
    ("seed", "calls", "stars"),
    [(1, False, [False, False]), (3, True, [False, True]), (2, True, [True, True])],
)
def test_a_last_chance_gives_one_star_for_winning_and_one_for_the_calls(
    qtbot, launch, monkeypatch, seed, calls, stars
):
    monkeypatch.setattr("engine.core.timeline.new_seed", lambda: seed)
    table = enter(window := launch(), "Last chance", "One Hit card")
    assert "44 times in 100" in table.placard.text()
    click(table, "Play ball!")
    timeline = table.match.timeline
    expert = timeline.game.managers[Level.EXPERT](timeline.rules, None)
    while at_rest(qtbot, window).session.phase is Phase.WAITING:
        best = (expert.choose(*choice) for choice in table.session.turn.choices)
        if calls and (call := next((each for each in best if each != "pass"), None)):
            table.act.answer(call)
        elif isinstance(table.session.turn.due, Choice):
            table.act.answer(table.session.turn.due.answers[0])
        else:
            table.act.decline()
    assert [prize.won for prize in table.placard.message.prizes] == stars
    click(table, "Play again")
    assert not window.current.match.timeline.finished
    room = enter(window := launch(), "Last chance")
    assert next(s for s in room.signs if s.text() == "One Hit card").headway.stars == stars
    assert window.games.summaries(simulated=True) == []
