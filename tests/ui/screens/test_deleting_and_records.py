"""Deleted things, the list of saved games, and records that are opened more than once."""

import pytest

from engine.competition.competition import Competition, Entrant, Format, series_of
from engine.core.game import Level
from engine.core.teams import HOME
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.ready_decks import ready_decks
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutTeam
from engine.record import record_of, write_record
from engine.record_book.careers import careers
from saves.competitions import CompetitionStore
from saves.documents import Document, DocumentStore
from saves.people import PeopleStore
from saves.running import next_match, simulate
from tests.engine.record_book.family import AWAY_WIN, HOME_WIN, HOMER, party_game, short_game
from tests.saves.family import welcomed
from tests.support import play
from tests.ui.driver import click, dialog, pick_file
from ui.screens.saved_games import SavedGamesScreen
from ui.window import DELETED_THINGS


def records(window):
    book = careers(*PeopleStore(window.database).record_book())
    return {person.name: str(career.tally) for person, career in book.items()}


def won_series(window, steps=AWAY_WIN, away="Mia"):
    store = CompetitionStore(window.database)
    saved = store.create(series_of(welcomed(short_game("", away)).match, 1))
    game = store.begin(saved, saved.next_game, next_match(window.games, saved, saved.next_game))
    play(game.match.timeline, steps)
    window.games.save(game)
    return store


def open_record(window, path, record=None):
    if record:
        write_record(path, record)
    window.open_record()
    pick_file(window, path)


def test_deleting_a_game_says_what_goes_and_it_all_comes_back(window):
    store = won_series(window)
    click(window, "Saved games")
    click(window, "Delete…")
    said = dialog(window).informativeText()
    for words in (
        "Final, 1–0",
        "Mia’s record, with 6 badges: goose egg, first home run",
        "“Blues v Reds”",
    ):
        assert words in said
    click(dialog(window), "Delete")
    assert (records(window)["Mia"], store.summaries()[0].trophy) == ("0–0", None)
    click(window, "Deleted things")
    click(window, "Bring back")
    assert (records(window)["Mia"], store.summaries()[0].trophy.team.name) == ("1–0", "Reds")


def test_things_go_for_good_only_when_the_list_is_emptied(window):
    decks = DocumentStore(window.database, SAVED_DECKS)
    for deck in ready_decks()[:2]:
        decks.save(document := Document(EditableDeck.of(deck)))
        decks.delete(document.id)
    assert decks.listed() == decks.bodies() == []
    window.enter(DELETED_THINGS)
    click(window, "Bring back")
    click(window, "Empty the list…")
    click(dialog(window), "Delete for good")
    assert [each.name for each in decks.listed()] == [ready_decks()[1].name]
    assert not window.current.list.items


def test_a_merged_champion_is_named_rightly_at_the_ceremony_and_among_the_leaders(window):
    store, people = won_series(window, away="Jaek"), PeopleStore(window.database)
    assert store.summaries()[0].trophy.team.players == ("Jaek",)
    people.merge(*people.welcome(["Jaek", "Jake"]))
    assert store.summaries()[0].trophy.team.players == ("Jake",)
    (result,) = store.load(1).state.results.values()
    assert [line[0] for line in result.batting[0]] == ["Jake"]


def test_a_mixer_is_listed_under_present_names(window):
    window.games.save(welcomed(party_game(True)))
    people = PeopleStore(window.database)
    for person in people.everyone():
        people.rename(person.id, f"{person.name} B")
    (game,) = window.games.summaries()
    assert (game.title, game.leaders[-2:]) == ("Mia B, Dad B and 2 more", " B")
    assert window.games.load(game.id).title == game.title


def test_saved_games_has_a_leagues_games_and_its_simulated_ones_when_asked(window):
    teams = (Entrant(team=WhatAboutTeam(name=name), computer=Level.ROOKIE) for name in "ABC")
    league = Competition(
        game="wab-basic",
        options=WhatAboutOptions(innings=1),
        entrants=tuple(teams),
        format=Format(rounds=1, qualifiers=2),
    )
    store = CompetitionStore(window.database)
    saved = store.create(league)
    game = store.begin(saved, saved.next_game, next_match(window.games, saved, saved.next_game))
    play(game.match.timeline, AWAY_WIN)
    window.games.save(game)
    list(simulate(store, saved.id))
    window.push(screen := SavedGamesScreen(window))
    assert [each.id for each in screen.list.items] == [game.id]
    screen.simulated.click()
    assert len(screen.list.items) == 4


@pytest.mark.parametrize("seeded", [True, False])
def test_a_record_is_held_once_and_credits_nobody_until_asked(window, tmp_path, seeded):
    record = record_of(short_game(AWAY_WIN).timeline)
    if not seeded:
        del record["seed"]
    PeopleStore(window.database).add("Mia")
    open_record(window, tmp_path / "game.json", record)
    assert records(window) == {"Mia": "0–0"}
    assert "adds Dad to your people" in dialog(window).informativeText()
    click(dialog(window), "Count it")
    for _ in range(2):
        open_record(window, tmp_path / "game.json")
    assert records(window) == {"Mia": "1–0", "Dad": "0–1"}
    assert len(window.games.summaries()) == 1 and dialog(window) is None


def test_just_looking_leaves_a_record_uncounted_however_it_is_played_on(window, tmp_path):
    PeopleStore(window.database).add("Mia")
    open_record(window, tmp_path / "game.json", record_of(short_game(HOMER).timeline))
    click(dialog(window), "Just look")
    window.current.session.concede(HOME)
    assert records(window) == {"Mia": "0–0"}


def test_our_own_record_opens_our_game_after_a_rename_and_brings_its_later_steps(window, tmp_path):
    window.games.save(welcomed(short_game(HOME_WIN.removesuffix(HOMER), "Mai")))
    people = PeopleStore(window.database)
    people.rename(people.named(["Mai"])["Mai"].id, "Mia")
    window.games.save(window.games.load(1))
    open_record(window, tmp_path / "game.json", record_of(short_game(HOME_WIN, "Mai").timeline))
    assert records(window) == {"Dad": "1–0", "Mia": "0–1"}
    assert len(window.games.summaries()) == 1


def test_the_record_of_a_deleted_game_offers_to_bring_it_back(window, tmp_path):
    window.games.save(saved := welcomed(short_game(AWAY_WIN)))
    window.games.delete(saved.id)
    open_record(window, tmp_path / "game.json", record_of(saved.match.timeline))
    click(dialog(window), "Bring it back")
    assert (window.current.session.saved.id, records(window)["Mia"]) == (saved.id, "1–0")
