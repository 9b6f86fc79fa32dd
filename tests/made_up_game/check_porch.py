"""Run by `test_adding_a_game`, inside a copy of Sandlot that has Porch Ball."""

from engine.record import record_of, write_record
from tests.systems import open_pdf
from tests.ui.driver import click, dialog, go_on, open_form, play_on, simulate_all
from ui.screens.game_over import GameOverScreen
from ui.screens.results.ceremony import CeremonyScreen


def test_it_plays_saves_and_prints(qtbot, launch, sandlot, tmp_path):
    window = launch()
    open_form(window, "porch").innings.setValue(2)
    click(window.current.play)
    table = window.current
    play_on(qtbot, window, go_on, until=lambda: len(table.session.timeline.steps) > 4)
    steps = list(table.session.timeline.steps)

    window = launch()
    click(window, "Continue")
    timeline = window.current.session.timeline
    assert timeline.steps[: len(steps)] == steps
    window.show_rules("porch")
    assert "A 5 is a single" in dialog(window).page.toPlainText()
    dialog(window).reject()
    play_on(qtbot, window, go_on)
    qtbot.waitUntil(lambda: isinstance(window.current, GameOverScreen))

    write_record(tmp_path / "game.json", record_of(timeline))
    assert sandlot("sheet", tmp_path / "game.json", "--out", tmp_path / "a.pdf")[0] == 0
    with open_pdf(tmp_path / "a.pdf") as pdf:
        assert all(word in pdf.pages[0].extract_text() for word in ("Porch Ball", "Chip"))


def test_it_finishes_a_round_robin(qtbot, window):
    click(window, "Cups and leagues")
    click(window, "New cup or league")
    form = window.current
    form.game.setCurrentText("Porch Ball")
    click(form, "League")
    click(form.start)
    live = window.current.live
    for button in ("The season", "The playoffs"):
        qtbot.waitUntil(lambda: not live.busy, timeout=60_000)
        simulate_all(window.current, button)
    qtbot.waitUntil(lambda: isinstance(window.current, CeremonyScreen), timeout=60_000)
    assert live.competition.game == "porch" and live.state.champion is not None
    assert [row.games for row in live.state.standings] == [6] * 4
