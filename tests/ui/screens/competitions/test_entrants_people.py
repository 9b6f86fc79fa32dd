"""A competition's teams have people, who are picked and who stay themselves."""

from engine.competition.competition import Competition, Entrant, Format
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutTeam
from engine.record_book.careers import careers
from saves.competitions import CompetitionStore
from saves.people import PeopleStore
from saves.running import next_match
from tests.engine.record_book.family import AWAY_WIN
from tests.support import play
from tests.ui.driver import click


def test_entrants_keep_their_people_through_a_rename_a_merge_and_a_removal(window):
    people, store = PeopleStore(window.database), CompetitionStore(window.database)
    mai, daddy, leo, _, dad = people.welcome(names := ["Mai", "Daddy", "Leo", "Gran", "Dad"])
    teams = (WhatAboutTeam(name=f"{name}’s", players=(name,)) for name in names[:4])
    entrants, options = tuple(Entrant(team=team) for team in teams), WhatAboutOptions(innings=1)
    store.create(
        Competition(game="wab-basic", options=options, entrants=entrants, format=Format(rounds=1))
    )
    people.rename(mai.id, "Mia")
    people.merge(daddy, dad)
    people.remove(leo)
    for _ in range(6):
        saved = store.load(1)
        game = store.begin(saved, saved.next_game, next_match(window.games, saved, saved.next_game))
        play(game.match.timeline, AWAY_WIN)
        window.games.save(game)
    book = careers(*people.record_book())
    games = {person.name: len(career.entries) for person, career in book.items()}
    assert games == {"Mia": 3, "Dad": 3, "Gran": 3}


def test_a_new_cups_people_are_picked_and_none_is_made(window):
    (gran,) = PeopleStore(window.database).welcome(["Gran"])
    click(window, "Cups and leagues")
    click(window, "New cup or league")
    menu = window.current.rows[0].people.choices
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()] == ["Gran", "Add a person…"]
    menu.actions()[0].trigger()
    click(window, "Start")
    assert window.current.live.saved.people == {"Gran": gran}
    assert PeopleStore(window.database).everyone() == [gran]
