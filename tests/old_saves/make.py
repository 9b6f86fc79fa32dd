"""`python -m tests.old_saves.make NAME` keeps a set of saves as today's Sandlot writes them.

Make one for each release that changes what is stored. A released set is never made again.
"""

import json
import os
import shutil
import sys
from datetime import date
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from engine.competition.competition import Competition, Entrant, series_of
from engine.competition.pennant import opponents, pennant_race
from engine.core.game import Level
from engine.core.prompts import PASS, Choice
from engine.core.timeline import Timeline
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.games import game_named
from engine.games.commons.collection.answers import ANSWERS, Chosen, Mend, PickedColumns
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.card_rows import Field
from engine.games.commons.collection.deck_files import export_deck, import_deck
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.collection.readings import read_rows
from engine.games.commons.deck import SMALL_DECK
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.shoebox.box import Shoebox
from engine.games.commons.shoebox.importing import importing
from engine.games.commons.shoebox.items import SHOEBOX, row_keys
from engine.games.draft.documents import SAVED_DRAFTS, DraftAndClubs
from engine.games.draft.drafting.draft import Draft, Seat
from engine.games.draft.real.seasons import real_season
from engine.games.party.roster import JOIN, join_step
from engine.games.party.setup import PRESETS
from engine.match import Mark, Match
from engine.practice.progress import Activity, Attempt, Stars
from engine.record import record_of, write_record
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.games import GameStore, SavedGame
from saves.items import ItemStore
from saves.people import PeopleStore
from saves.practice import PracticeStore
from saves.running import next_match, simulate
from tests.old_saves.figures import of_saves
from tests.support import CASES, take_turn
from ui.screens.new_game import NewGameScreen
from ui.window import Window

PENAS = FamilyTeam(
    name="Peñas",
    colour="teal",
    trim="gold",
    emblem="frog",
    players=("Zoë",),
    handicap={"helping_hand": 1, "do_overs": 3, "assist": True},
)
ONEILLS = FamilyTeam(
    name="O'Neills",
    colour="purple",
    emblem="owl",
    players=("Mia", "Gran"),
    handicap={"do_overs": 5, "hit_cards": 1, "challenge_cards": 0},
)
# By name: a game's key, and its house rules.
KINDS = {
    "wab-basic": ("wab-basic", {"mercy": 8}),
    "wab-advanced": ("wab-advanced", {"ties": True, "send_runner": True}),
    "commons": ("commons", {"small_decks": True, "super_gods": False, "cap": False}),
    "party": ("party", {"quick": True, "pass_pitching": True, "pitching_limit": 1}),
    "party-mixer": ("party", {"mixer": True}),
    "shuffle": ("shuffle", {"ties": True}),
    "draft": ("draft", {"mercy": 10}),
}
COLLECTION = """Year,Set,Number,Name,Quantity,Labelled,Type,Bats,AB,H,2B,3B,HR,SB
1987,Topps,320,Barry Bonds,3,1
1987,Topps,757,Nolan Ryan,1
2019,Topps,1,Ronald Acuña,2,2
2020,,,Sam Example,1,0,batter,L,500,150,30,3,20,10
1987,Topps,9,Nobody Example,1
"""


def play_on(timeline, until=lambda now: False):
    """To the end, or `until`. Wherever somebody may join, one newcomer does."""
    manager = timeline.game.managers[Level.ROOKIE](timeline.rules, Random(1))
    newcomer = join_step(replace(PRESETS[1], name="Latecomer"))
    while not timeline.finished and not until(timeline.state.situation):
        prompt = timeline.prompt
        if isinstance(prompt, Choice) and JOIN in prompt.free:
            timeline.play(PASS if newcomer in (s.answer for s in timeline.steps) else newcomer)
        else:
            take_turn(timeline, manager)
    return timeline


def mid_game(now):
    return now.inning == 2 and now.outs > 0


def short_game(name, seed):
    """Between the two family teams, with what the window switches on for a new game."""
    key, house_rules = KINDS[name]
    game = game_named(key)
    setup = game.exhibition()
    options = replace(setup.options, innings=3, strict_rotation=True, nicknames=True, **house_rules)
    away, home = PENAS.dress(setup.away), ONEILLS.dress(setup.home)
    if "small_decks" in house_rules:
        away, home = away.cut_down(SMALL_DECK), home.cut_down(SMALL_DECK)
    return Timeline(game, replace(setup, options=options, away=away, home=home), seed)


def with_a_hanging_play(seed):
    """The white dice show an out, which may yet be done over."""
    timeline = short_game("wab-advanced", seed)
    for answer in ("contact", "1-2", "do-over", "4-5", "contact", "2-3"):
        timeline.play(answer)
    return timeline


def keep_games(store, records):
    matches = {"do-over": Match(with_a_hanging_play(50), stop_after=2)}
    for seed, name in enumerate(KINDS):
        finished = matches[f"{name}-finished"] = Match(play_on(short_game(name, seed)))
        finished.timeline.day = date(2026, 7, 4)
        under_way = play_on(short_game(name, seed + 100), mid_game)
        matches[f"{name}-mid-game"] = Match(under_way, {1: Level.REGULAR}, [Mark.UNDO], not seed)
    for name, match in matches.items():
        store.save(SavedGame(match, name))
        write_record(records / f"{name}.json", record_of(match.timeline))


def begin(store, games, competition_id):
    saved = store.load(competition_id)
    return store.begin(saved, saved.next_game, next_match(games, saved, saved.next_game))


def play_by_hand(store, games, competition_id, whole_games=0):
    """So many to their ends, and the next is left on the table."""
    for until in (*[lambda now: False] * whole_games, lambda now: now.outs == 2):
        game = begin(store, games, competition_id)
        play_on(game.match.timeline, until)
        games.save(game)
    return game.match.timeline


def keep_series(store, games):
    series = replace(series_of(Match(short_game("wab-basic", 7)), best_of=3), seed=7)
    play_by_hand(store, games, store.create(series).id, whole_games=1)


def keep_cup(store):
    """Of three teams, so with a bye, and won."""
    setup = short_game("wab-advanced", 0).setup
    third = Entrant(team=opponents(PENAS)[0].dress(setup.away), computer=Level.ROOKIE)
    entrants = Entrant(team=setup.away), Entrant(team=setup.home), third
    cup = Competition(
        game="wab-advanced", name="Porch Cup", options=setup.options, entrants=entrants, seed=8
    )
    list(simulate(store, store.create(cup).id))


def keep_pennant_race(store, games, records):
    setup = short_game("wab-basic", 0).setup
    plain = game_named("wab-basic").exhibition().home
    others = [team.dress(plain) for team in opponents(PENAS)]
    options = replace(setup.options, innings=2)
    race = store.create(replace(pennant_race("wab-basic", options, setup.away, others), seed=9))
    list(simulate(store, race.id, last_day=1))
    write_record(records / "pennant-race.json", record_of(play_by_hand(store, games, race.id)))


def keep_real_season(store, games):
    """Two clubs from each league of 1927, far enough on for relievers to need rest."""
    season = real_season(1927, "NYA", ("Zoë",))
    four = tuple(e for e in season.entrants if e.team.team_id in ("NYA", "PHA", "PIT", "SLN"))
    days = (((0, 1), (2, 3)), ((1, 0), (3, 2))) * 2
    season = replace(season, entrants=four, format=replace(season.format, days=days), seed=10)
    saved = store.create(season)
    list(simulate(store, saved.id, last_day=2))
    play_by_hand(store, games, saved.id)


def keep_drafts(store):
    draft = Draft(seats=(Seat(name="Peñas", players=("Zoë",)), Seat(name="Blues", computer=True)))
    for _ in range(17):
        draft = draft.auto_pick()
    store.save(Document(DraftAndClubs(draft)))
    while not draft.finished:
        draft = draft.auto_pick()
    store.save(Document(DraftAndClubs(draft, (draft.club(0), draft.club(1)))))


def keep_decks(store, folder):
    editable = import_deck(CASES / "deck.csv").editable
    store.save(Document(editable))
    small = EditableDeck.of(editable.deck.cut_down(SMALL_DECK))
    store.save(Document(replace(small, name="Small", small=True)))
    for name in ("deck.csv", "deck.xlsx"):
        export_deck(folder / name, editable)


def keep_shoebox(store, path):
    """The file that is left is the shoebox's own export."""
    path.write_text(COLLECTION, encoding="utf-8")
    readings = read_rows(read_card_file(path))
    edits = importing(readings, row_keys({each.row: each.cells for each in readings}))
    store.change(edits, lambda key, item: edits[key](item))
    Shoebox(store.all()).export(path)


def keep_answers(store):
    answers = {
        "name|ken griffey": Chosen("griffke02"),
        "row|0|1": Mend({Field.NAME: "Barry Bonds"}),
        "columns|0": PickedColumns(0, (Field.NAME, None)),
    }
    store.change(answers, lambda key, _: answers[key])


def keep_people(people, games):
    """Gran is renamed, and Mia has a helping hand that Gran, on her team, has not."""
    gran, mia = people.welcome(["Gran", "Mia"])
    people.change(gran.id, colour="pink", face="bob and glasses/brown/grey")
    people.change(mia.id, emblem="fox", helping_hand=2)
    timeline = short_game("wab-basic", 60)
    home = replace(timeline.setup.home, helping_hands=(2, 0))
    timeline = Timeline(timeline.game, replace(timeline.setup, home=home), 60)
    games.save(SavedGame(Match(play_on(timeline, mid_game)), "own hands"))
    people.rename(gran.id, "Grandma")


def keep_practice(database):
    zoe = PeopleStore(database).welcome(["Zoë"])[0]
    for person in (zoe, None):
        for activity, stars in zip(Activity, (1, 0, 1, 3), strict=True):
            saved_game = 1 if activity is Activity.OWN_CALL else None
            attempt = Attempt("commons", activity, f"a {activity}", Stars(stars), saved_game)
            PracticeStore(database, person).add(attempt)


def keep_deleted_things(database):
    """One of each kind. Zoe, a slip of the keys, has played a game and is merged into Zoë."""
    people, games = PeopleStore(database), GameStore(database)
    slip, zoe, visitor = people.welcome(["Zoe E", "Zoë", "Visitor"])
    timeline = short_game("wab-basic", 61)
    setup = replace(timeline.setup, away=replace(timeline.setup.away, players=(slip.name,)))
    for seed, title in ((61, "under a slip"), (62, "deleted")):
        match = Match(play_on(Timeline(timeline.game, setup, seed)))
        games.save(saved := SavedGame(match, title))
    games.delete(saved.id)
    people.merge(slip, zoe)
    teams, competitions = DocumentStore(database, FAMILY_TEAMS), CompetitionStore(database)
    teams.save(team := Document(FamilyTeam(name="Visitors", players=(visitor.name,))))
    teams.delete(team.id)
    people.remove(visitor)
    series = competitions.create(series_of(Match(short_game("wab-basic", 63)), best_of=3))
    play_by_hand(competitions, games, series.id, whole_games=1)
    competitions.delete(series.id)


def keep_settings(teams):
    """Through the set-up screen, whose form the settings remember. It begins one more game."""
    window = Window()
    window.settings.change(speed="instant", muted=True, coach=False, music=False, paper="a4")
    window.settings.change(sheet_style="child", sheet_rolls=True, announcer=False)
    window.settings.change(scorers_view={"draft": False}, announcer_speed="slow")
    window.push(screen := NewGameScreen(window))
    screen.choose("wab-advanced")
    screen.sides.play_solo(False)
    for place in (0, 1):
        screen.sides.pick_team(teams.load(place + 1), place)
    screen.form.show_values({"innings": 4, "mercy": 7, "ties": True, "send_runner": True})
    screen.play.click()
    window.close()


def make(folder):
    records = folder / "records"
    folder.mkdir()
    records.mkdir()
    os.environ.update(SANDLOT_HOME=str(folder), QT_QPA_PLATFORM="offscreen")
    application, database = QApplication([]), Database()
    games, competitions = GameStore(database), CompetitionStore(database)
    teams = DocumentStore(database, FAMILY_TEAMS)
    for team in (PENAS, ONEILLS):
        PeopleStore(database).welcome(team.players)
        teams.save(Document(team))
    keep_games(games, records)
    keep_series(competitions, games)
    keep_cup(competitions)
    keep_pennant_race(competitions, games, records)
    keep_real_season(competitions, games)
    keep_drafts(DocumentStore(database, SAVED_DRAFTS))
    keep_decks(DocumentStore(database, SAVED_DECKS), folder)
    keep_shoebox(ItemStore(database, SHOEBOX), folder / "shoebox.csv")
    keep_answers(ItemStore(database, ANSWERS))
    keep_practice(database)
    keep_deleted_things(database)
    keep_people(PeopleStore(database), games)
    keep_settings(teams)
    application.quit()
    figures = json.dumps(of_saves(database, records), sort_keys=True)
    (folder / "figures.json").write_text(figures + "\n", encoding="utf-8")
    shutil.rmtree(database.backups.folder, ignore_errors=True)  # made as the window closed


if __name__ == "__main__":
    make(Path(__file__).parent / sys.argv[1])
