import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from engine.library import library
from tests.ui.driver import buttons, click, dialog, press, settle
from tests.ui.games.commons.builder.collector import add, choose, shown, type_into, wait_for
from ui.games.commons.builder.card_view import dating


def test_the_screen_opens_before_the_library_and_keeps_what_was_typed(qtbot, window, shelf):
    buttons(shelf)["New deck"].click()
    finder = window.current.finder
    assert not finder.ready
    QTest.keyClicks(finder.text, "ACUNA 2024")
    wait_for(qtbot, window)
    assert shown(finder.table, "Player") == ["Ronald Acuña", "Luisangel Acuña"]  # a rookie


def test_the_library_is_put_away_for_a_game_and_the_search_goes_on_after(window, whole_deck):
    teams = whole_deck.finder.club.count()
    click(whole_deck, "Play with it")
    assert not library.cache_info().currsize
    click(window, "‹ Back")
    add(window, "ruth 1921")
    assert whole_deck.editable.batters[-1].card.name == "Babe Ruth"
    assert whole_deck.finder.club.count() == teams


def test_the_printed_year_says_which_season_plays(builder):
    finder = builder.finder
    type_into(finder.text, "babe ruth")
    type_into(finder.year, "1921")
    assert finder.status.text() == "A 1921 card plays 1920. 1 card."
    about = builder.view.accessibleDescription()
    assert all(fact in about for fact in ("plays the 1920 season", "HR 54", "1B 4535"))
    type_into(finder.text, "mantle 1952")  # the last card's year is still in its box
    assert shown(finder.table, "Plays") == ["1951"]


def test_namesakes_show_their_years_and_teams_and_may_share_a_deck(window, builder):
    add(window, "ken griffey 1990")
    table = builder.finder.table
    assert dict(zip(shown(table, "Player"), shown(table, "Team"), strict=True)) == {
        "Ken Griffey Sr. 1973–91": "Cincinnati Reds",
        "Ken Griffey Jr. 1989–10": "Seattle Mariners",
    }
    press(window, Qt.Key.Key_Down)
    press(window, Qt.Key.Key_Return)
    assert {card.player_id for card in builder.editable.deck.cards} == {"griffke01", "griffke02"}
    assert builder.meters.verdict.text() == "Add 48 batters and 10 pitchers."


def test_a_reprint_plays_its_originals_season(window, builder):
    finder = builder.finder
    QTest.keyClick(finder.reprint, Qt.Key.Key_Space)
    add(window, "mantle 1996")
    assert not builder.editable.entries and "original's" in finder.status.text()
    type_into(finder.original, "1952")
    assert finder.status.text() == "A 1996 reprint plays 1951. 1 card."
    click(builder, "Add to deck")
    add(window, "ruth 1921")
    assert list(map(dating, builder.editable.entries)) == [
        "1996 reprint, plays the 1951 season",
        "1921 card, plays the 1920 season",
    ]


def test_filtering_and_sorting(window, builder):
    finder = builder.finder
    choose(finder.kind, "Batters")
    choose(finder.club, "New York Yankees")
    choose(finder.hand, "Left")
    click(builder, "Filter, sort…")
    for figure, least in {"homers": "59", "rank": "10", "average": "269"}.items():
        type_into(finder.filters.ranges[figure][0], least)
    click(dialog(window), "Done")
    assert finder.more.text() == "Filters on: 3…"
    header = finder.table.horizontalHeader()
    homers = QPoint(header.sectionViewportPosition(finder.table.headings.index("HR")) + 15, 9)
    for plays in (["1961", "1927", "1921"], ["1921", "1927", "1961"]):
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=homers)
        assert shown(finder.table, "Plays") == plays


def test_nothing_is_added_when_nothing_matches(window, builder):
    add(window, "zzzz")
    assert builder.finder.status.text() == "No card matches."
    assert builder.view.entry is None and not builder.editable.entries


def test_typing_in_the_list_starts_a_new_search(window, builder):
    builder.finder.table.setFocus()
    for letter in "yaz":
        press(window, letter)
    assert builder.finder.text.text() == "yaz"


@pytest.mark.parametrize("kind", ["All cards", "Batters", "Pitchers"])
def test_a_small_window_with_large_text_needs_no_sideways_scrolling(window, builder, kind):
    window.settings.change(large_text=True)
    window.resize(1024, 640)
    choose(builder.finder.kind, kind)
    settle()
    table = builder.finder.table
    assert table.horizontalHeader().length() <= table.viewport().width()
    assert window.centralWidget().minimumSizeHint().width() <= 1024


@pytest.mark.parametrize(
    ("typed", "season"),
    [
        ("oil can boyd 87", 1986),
        ("'21 ruth", 1920),
        ("aaron judge 20", 2019),
        ("boyd oil 19", 1982),
    ],
)
def test_a_year_may_be_typed_short_and_undo_takes_the_card_back(window, builder, typed, season):
    add(window, typed)
    assert [card.season for card in builder.editable.deck.cards] == [season]
    QTest.keyClicks(builder.finder.text, "mays")
    QTest.keySequence(builder.finder.text, QKeySequence.StandardKey.Undo)
    assert builder.editable.entries and builder.finder.text.text() != "mays"
    add(window, typed)
    QTest.keySequence(builder.finder.text, QKeySequence.StandardKey.Undo)
    assert (len(builder.editable.entries), builder.finder.text.text()) == (1, typed)
