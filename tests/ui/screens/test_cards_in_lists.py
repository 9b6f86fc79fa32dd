"""Saved games and competitions are listed as cards, with the faces of those who play."""

from datetime import UTC, date, datetime

import pytest
from sqlalchemy import update

from engine.core.times import when
from saves.game_rows import SETUPS
from saves.people import PeopleStore
from tests.engine.record_book.family import AWAY_WIN, party_game, short_game
from tests.saves.family import welcomed
from tests.ui.driver import buttons, click
from ui.art.faces import look_of
from ui.screens.competitions.faces import clubs_at


@pytest.mark.parametrize(
    ("today", "words"),
    [(3, "Today, 19:30"), (4, "Yesterday, 19:30"), (5, "3 Dec 2026"), (2, "3 Dec 2026")],
)
def test_a_time_is_said_as_people_say_it(today, words):
    stored = datetime(2026, 12, 3, 19, 30).astimezone(UTC).replace(tzinfo=None)
    assert when(stored, date(2026, 12, today)) == words


def test_a_saved_game_keeps_the_face_of_somebody_whose_name_was_mended(window):
    window.games.save(welcomed(short_game(AWAY_WIN)))
    store = PeopleStore(window.database)
    mia, dad = store.named(["Mia", "Dad"]).values()
    store.rename(mia.id, "Amelia")
    clubs = clubs_at(*window.games.teams(window.games.summaries()[0]))
    assert [club.looks for club in clubs] == [(look_of(mia),), (look_of(dad),)]
    assert clubs[0].team.colour != clubs[1].team.colour


def test_a_damaged_game_is_still_listed_and_can_be_deleted(window):
    for match in (party_game(True), short_game(AWAY_WIN)):
        window.games.save(welcomed(match))
    with window.database.writing() as connection:
        connection.execute(update(SETUPS).filter_by(game_id=2).values(setup=b"rubbish"))
    click(window, "Saved games")
    window.grab()
    assert [game.id for game in window.current.list.items] == [2, 1]
    assert "Delete…" in buttons(window)


def test_a_search_that_finds_nothing_offers_nothing(window):
    window.games.save(welcomed(short_game(AWAY_WIN)))
    click(window, "Saved games")
    window.current.search.setText("today")
    assert "Open" in buttons(window)
    window.current.search.setText("cricket")
    assert not window.current.list.items and "Open" not in buttons(window)
