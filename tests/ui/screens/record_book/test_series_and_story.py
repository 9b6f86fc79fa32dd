from datetime import date

import pytest
from PySide6.QtWidgets import QTabBar

from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Mark, Match
from engine.record_book.appearances import leaders
from saves.database import StorageError
from saves.games import GameStore
from tests.engine.record_book.family import AWAY_WIN, HOME_WIN, HOMER, party_game, short_game
from tests.saves.family import welcomed
from tests.systems import open_pdf
from tests.ui.driver import buttons, click, dialog
from ui.screens.game_over import GameOverScreen


def table(qtbot, window):
    qtbot.waitUntil(lambda: hasattr(window.current, "session"))
    return window.current


def home(qtbot, window):
    qtbot.waitUntil(lambda: not (hasattr(window.current, "live") and window.current.live.busy))
    window.start_over()


def finish(qtbot, window, steps):
    table(qtbot, window)
    for step in steps.split():
        window.current.session.answer(step)
    qtbot.waitUntil(lambda: isinstance(window.current, GameOverScreen))
    return window.current


def start_series(window):
    click(window, "New game")
    form = window.current.form
    form.innings.setValue(1)
    click(form, "Against each other")
    window.current.series.setCurrentText("Best of 3")
    click(window, "Play ball!")


def story_text(qtbot, window, path):
    story = dialog(window)
    qtbot.waitUntil(lambda: story.view.document is not None, timeout=60_000)
    story.save_pdf(str(path))
    with open_pdf(path) as pdf:
        (page,) = pdf.pages
        return page.extract_text()


def test_a_series_survives_quitting_and_stops_at_two_nil(qtbot, launch):
    window = launch()
    start_series(window)
    over = finish(qtbot, window, HOME_WIN)
    assert over.verdict.under == "Game 1 of 3: Foxes lead 1–0"
    assert "Next game" in buttons(over) and "Rematch" not in buttons(over)

    window = launch()
    click(window, "Saved games")
    click(window, "Next game")
    assert table(qtbot, window).session.timeline.setup.team_names == ("Foxes", "Owls")
    over = finish(qtbot, window, AWAY_WIN)
    assert over.verdict.under == "Game 2 of 3: Foxes win 2–0"
    assert not {"Next game", "Rematch"} & set(buttons(over))
    click(over, "To the trophy!")
    home(qtbot, window)
    click(window, "Saved games")
    assert "Next game" not in buttons(window)

    click(window, "Delete…")
    click(dialog(window), "Delete")
    assert "Next game" in buttons(window)


def test_continue_starts_the_next_game_of_a_series_until_it_is_won(qtbot, window):
    start_series(window)
    click(finish(qtbot, window, HOME_WIN), "Done")
    home(qtbot, window)
    qtbot.waitUntil(lambda: "Foxes lead 1–0" in window.current.resume.accessibleDescription())
    click(window, "Continue")
    assert table(qtbot, window).session.timeline.setup.team_names == ("Foxes", "Owls")
    click(finish(qtbot, window, AWAY_WIN), "To the trophy!")
    home(qtbot, window)
    assert "Continue" not in buttons(window)


def test_a_level_series_goes_to_a_decider(qtbot, window):
    start_series(window)
    click(finish(qtbot, window, HOME_WIN), "Next game")
    over = finish(qtbot, window, HOME_WIN)
    assert over.verdict.under.endswith("Level at 1–1")
    click(over, "Next game")
    assert finish(qtbot, window, AWAY_WIN).verdict.under.endswith("Owls win 2–1")


def test_a_series_waits_for_a_result_that_could_not_be_saved(qtbot, window, monkeypatch):
    def refuse(store, saved):
        raise StorageError("the disk is full")

    start_series(window)
    with monkeypatch.context() as broken:
        broken.setattr(GameStore, "save", refuse)
        over = finish(qtbot, window, HOME_WIN)
        click(over, "Next game")
        assert window.current is over and "disk is full" in dialog(window).text()
        click(dialog(window), "OK")
    click(over, "Next game")
    table(qtbot, window)
    assert [game.ending for game in window.games.summaries()] == [None, "played"]


def test_the_story_is_one_page_from_the_game_over_screen(qtbot, window, tmp_path):
    window.play(welcomed(short_game("")))
    over = finish(qtbot, window, AWAY_WIN)
    click(over, "Game story…")
    text = story_text(qtbot, window, tmp_path / "story.pdf")
    for words in (
        "Mia’s first home run!",
        "Reds shut out Blues, 1–0.",
        "Reds to win",
        "Mia hits a home run",
        "For Blues: Dad",
    ):
        assert words in text


def test_an_opened_record_keeps_its_own_day_in_the_story_and_on_the_shelf(qtbot, window, tmp_path):
    match = short_game(AWAY_WIN)
    match.timeline.day = date(2019, 7, 4)
    window.games.save(welcomed(match))
    click(window, "Saved games")
    click(window, "Story…")
    assert "Thursday 4 July 2019" in story_text(qtbot, window, tmp_path / "story.pdf")
    click(dialog(window), "Close")
    window.back()
    click(window, "Record book")
    qtbot.waitUntil(lambda: window.current.findChild(QTabBar).isVisible())
    tabs = window.current.findChild(QTabBar)
    tabs.setCurrentIndex([tabs.tabText(n) for n in range(tabs.count())].index("Badges"))
    assert {row[0] for row in window.current.table.rows} == {"2019-07-04"}


def test_the_list_shows_marks_and_a_mixers_winner_and_tells_its_story(qtbot, window, tmp_path):
    mixer = party_game(True)
    for match in (short_game(HOMER, marks=[Mark.UNDO]), mixer):
        window.games.save(welcomed(match))
    click(window, "Saved games")
    first, second = map(window.current.list.card_at, (0, 1))
    assert first.standing == f"Final, won by {', '.join(leaders(mixer.timeline))}"
    assert second.about == "What About Baseball · Had: undo"
    click(window, "Story…")
    text = story_text(qtbot, window, tmp_path / "story.pdf")
    assert all(words in text for words in ("The leaderboard", "Mia", "Dad", "Gran", "Leo"))
    click(dialog(window), "Close")
    window.current.list.selectRow(1)
    assert "Story…" not in buttons(window)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_game_conceded_before_the_first_pitch_still_has_its_banner(window, key):
    game = game_named(key)
    timeline = Timeline(game, game.exhibition())
    timeline.play("concede:away")
    window.push(GameOverScreen(window, welcomed(Match(timeline))))
    window.repaint()
    assert window.current.verdict.under.endswith("concede")
