import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from assets import ASSETS
from engine.match import Mark
from engine.record_book.badges import Badge
from saves.people import PeopleStore
from tests.engine.record_book.family import AWAY_WIN, HOMER, SIDE_OUT, party_game, short_game
from tests.saves.family import welcomed
from tests.ui.driver import buttons, click, dialog, on_the_field, press, settle, sit_down, tab_to
from tests.ui.screens.record_book.test_record_book_screen import edit, keep, open_shelf
from tests.ui.test_every_screen import check
from ui.art.badges import PRIZES, drawing_of
from ui.art.looks import BATS, CAPS, CELEBRATIONS
from ui.screens.game_over import GameOverScreen


def result_of(window, match):
    window.games.save(saved := welcomed(match))
    window.push(GameOverScreen(window, saved, from_table=False))
    settle()
    return window.current


def test_every_badge_has_a_drawing_of_its_own_and_everything_to_wear_has_a_badge():
    drawings = {(ASSETS / "art" / f"{drawing_of(badge)}.svg").read_bytes() for badge in Badge}
    assert len(drawings) == len(Badge) == len(list((ASSETS / "art" / "badges").iterdir()))
    kits = {"cap": CAPS, "bat": BATS, "celebration": CELEBRATIONS}
    extras = [(kit, name) for kit, names in kits.items() for name in names[1:]]
    assert sorted(PRIZES.values()) == sorted(extras)


def test_a_loser_goes_from_a_new_badge_to_wearing_its_cap_on_the_field(window):
    result = result_of(window, short_game(HOMER + SIDE_OUT + "ball " * 4 + SIDE_OUT))
    assert "Dad: Good eye!" in buttons(result)
    click(result, "New for Dad")
    assert "Cap: Crown" not in buttons(window)
    tab_to(window, buttons(window)["Cap: Backwards"])
    press(window, Qt.Key.Key_Space)
    click(window, "‹ Back")
    assert [card.figure.look.cap for card in result.heroes] == ["cap", "backwards"]
    table = sit_down(window, "wab-basic", setup=short_game("").timeline.setup)
    assert on_the_field(table, "fielder")[1].outfit.look.cap == "backwards"


def test_what_is_worn_stays_on_when_its_game_is_deleted(window):
    keep(window, short_game(AWAY_WIN))
    click(open_shelf(window, "Mia"), "Celebration: Flex")
    window.back(2)
    window.games.delete(1)
    shelf = open_shelf(window, "Mia")
    assert shelf.locker.figure.look.celebration == "flex"
    assert "Celebration: Dance" not in buttons(shelf)


def test_the_shelf_says_how_far_it_is_to_a_badge(window):
    keep(window, short_game(AWAY_WIN), short_game(AWAY_WIN))
    screen = open_shelf(window, "Mia")
    screen.shelf.setCurrentRow(Badge.HIGH_FIVE.rank)
    assert screen.caption.text() == "High five: Finish 5 games. 2 so far. It brings a cap."


def test_deleting_somebody_closes_their_shelf(window):
    keep(window, short_game(AWAY_WIN))
    edit(open_shelf(window, "Dad"), "Delete…")
    click(dialog(window), "Delete")
    assert {"Mia", "Dad"} & set(buttons(window)) == {"Mia"}


def test_everybody_in_a_large_family_can_be_reached(window):
    names = [f"Cousin {letter}" for letter in "ABCDEFGHIJKLMNO"]
    PeopleStore(window.database).welcome(names)
    click(window, "Our family")
    first = set(buttons(window))
    click(window, "More people")
    assert set(names) <= first | set(buttons(window))


def test_luck_is_told_only_in_the_review(qtbot, launch):
    window = launch(coach=True)
    result = result_of(window, short_game(AWAY_WIN))
    click(result, "Box score")
    review = window.current.review
    qtbot.waitUntil(lambda: review.review is not None, timeout=60_000)
    assert "Luck" in review.report.toPlainText() and not review.isVisible()
    window.back()
    assert [label.text() for label in result.findChildren(QLabel)] == ["Reds win!"]


@pytest.mark.parametrize("people", [2, 7, 18])
def test_everybody_fits_the_smallest_window(launch, people):
    window = launch(large_text=True)
    window.resize(1024, 560)
    names = [f"Kid{number}" for number in range(people)]
    result = result_of(
        window, party_game(True, away=" ".join(names[::2]), home=" ".join(names[1::2]))
    )
    check(window)
    assert sorted(card.hero.name for card in result.heroes) == sorted(names)
    for button in result.findChildren(QAbstractButton):
        assert result.rect().contains(
            button.rect().translated(button.mapTo(result, button.rect().topLeft()))
        )
    for way in ("Box score", "New for Kid0"):
        click(result, way)
        check(window)
        assert (window.width(), window.height()) == (1024, 560)
        window.back()


@pytest.mark.parametrize(("real_dice", "marks"), [(True, set()), (False, {Mark.UNDO})])
def test_correcting_a_mistyped_real_die_marks_nothing(window, real_dice, marks):
    table = sit_down(window, "wab-basic")
    table.session.use_real_dice(real_dice)
    table.act.answer("ball")
    click(table, "Undo")
    assert table.session.timeline.steps == []
    assert window.games.load(table.session.saved.id).match.marks == marks


def test_taking_back_a_call_is_an_undo_with_real_dice_too(window):
    table = sit_down(window, "commons")
    table.session.use_real_dice(True)
    table.act.answer("walk")
    click(table, "Undo")
    assert table.session.match.marks == {Mark.UNDO}
