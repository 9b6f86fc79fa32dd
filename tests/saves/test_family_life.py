"""A family makes, renames, merges, deletes and restores things, beside a plain model of it."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from engine.competition.competition import Competition, Entrant
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutTeam
from engine.record_book.careers import careers
from engine.renaming import renamed
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.deleted import DeletedThings
from saves.documents import Document, DocumentStore
from saves.games import GameStore, SavedGame
from saves.people import NameTaken, PeopleStore
from saves.running import next_match
from tests.engine.record_book.family import AWAY_WIN, HOME_WIN, short_game
from tests.saves.mishaps import sql
from tests.support import play

NAMES = "Mia", "Mai", "Dad", "Gran", "Leo", "Jake", "Jaek", "Ivy"


@dataclass(eq=False)
class Thing:
    """The model of a person, a game, a team or a cup."""

    id: int
    name: str = ""
    people: list = field(default_factory=list)  # a game's are (away, home)
    winner: int | None = None
    into: "Thing | None" = None
    deletion: int | None = None
    gone: bool = False

    @property
    def here(self):
        return not (self.deletion or self.gone)

    @property
    def now(self):
        """The person whom this one stands for, if they are here."""
        return self.into.now if self.into else self if self.here else None


class Family:
    def __init__(self, seed):
        self.rng, self.database, self.numbers = Random(seed), Database(), count(1)
        self.people, self.games = PeopleStore(self.database), GameStore(self.database)
        self.cups, self.deleted = CompetitionStore(self.database), DeletedThings(self.database)
        self.teams = DocumentStore(self.database, FAMILY_TEAMS)
        self.model = {kind: [] for kind in ("person", "game", "team", "cup")}

    def pick(self, kind, how_many=1):
        here = [each for each in self.model[kind] if each.here]
        if len(here) < how_many:
            raise NothingToDo
        return self.rng.sample(here, how_many)

    def person(self, thing):
        return self.people.named([thing.name])[thing.name]

    def mark(self, *things):
        for thing in things:
            thing.deletion = self.deleted.listed()[0].id

    def add_person(self):
        name = self.rng.choice(NAMES)
        if not self.people.named([name]):
            self.model["person"].append(Thing(self.people.add(name), name))

    def mend_name(self):
        (who,), name = self.pick("person"), self.rng.choice(NAMES)
        try:
            self.people.rename(who.id, name)
            who.name = name
        except NameTaken as taken:
            self.merge(who, next(p for p in self.model["person"] if p.id == taken.owner.id))

    def merge(self, who, into):
        shared = self.model["game"] + self.model["cup"]
        if any({who, into} <= {p.now for p in t.people} for t in shared if not t.gone):
            with pytest.raises(SandlotError, match="cannot be one person"):
                self.people.merge(self.person(who), self.person(into))
            return
        self.people.merge(self.person(who), self.person(into))
        who.into = into
        self.mark(who)

    def delete_person(self):
        (who,) = self.pick("person")
        self.people.remove(self.person(who))
        self.mark(who)

    def make_team(self):
        people = self.pick("person", 2)
        team = Document(FamilyTeam(name="Owls", players=tuple(each.name for each in people)))
        self.teams.save(team)
        self.model["team"].append(Thing(team.id, people=people))

    def delete_team(self):
        (team,) = self.pick("team")
        self.teams.delete(team.id)
        self.mark(team)

    def finish(self, saved, thing):
        thing.winner = self.rng.randrange(2)
        play(saved.match.timeline, HOME_WIN if thing.winner else AWAY_WIN)
        self.games.save(saved)

    def play_game(self):
        people = self.pick("person", 2)
        match = short_game("", "A", "B")
        match = renamed(match, ("Reds", "Blues"), {"A": people[0].name, "B": people[1].name})
        saved, game = SavedGame.new(match), Thing(0, people=people)
        self.finish(saved, game)
        game.id = saved.id
        self.model["game"].append(game)

    def replay_game(self):
        """Any game, a cup's too, is taken back to its start, and may end otherwise."""
        (game,) = self.pick("game")
        saved = self.games.load(game.id)
        saved.match.go_back(0)
        self.finish(saved, game)

    def delete_game(self):
        (game,) = self.pick("game")
        self.games.delete(game.id)
        self.mark(game)

    def make_cup(self):
        people = self.pick("person", 3)
        teams = (WhatAboutTeam(name=str(n), players=(p.name,)) for n, p in enumerate(people))
        cup = Competition(
            game="wab-basic",
            options=WhatAboutOptions(innings=1),
            entrants=tuple(Entrant(team=team) for team in teams),
            seed=next(self.numbers),
        )
        self.model["cup"].append(Thing(self.cups.create(cup).id, people=people))

    def play_fixture(self):
        (cup,) = self.pick("cup")
        saved = self.cups.load(cup.id)
        if fixture := saved.next_game:
            begun = self.cups.begin(saved, fixture, next_match(self.games, saved, fixture))
            game = Thing(begun.id, people=[cup.people[team] for team in fixture.teams])
            self.finish(begun, game)
            self.model["game"].append(game)

    def reopen_fixture(self):
        saved = self.cups.load(self.pick("cup")[0].id)
        if played := [f for n, f in saved.state.fixtures.items() if n in saved.entries]:
            self.cups.take_back(saved, [self.rng.choice(played)])

    def delete_cup(self):
        (cup,) = self.pick("cup")
        its_games = {entry.game_id for entry in self.cups.load(cup.id).entries.values()}
        self.cups.delete(cup.id)
        self.mark(cup, *(game for game in self.model["game"] if game.id in its_games))

    def bring_back(self):
        if not (listed := self.deleted.listed()):
            raise NothingToDo
        deletion = self.rng.choice(listed).id
        taken = {person.name for person in self.model["person"] if person.here}
        self.deleted.bring_back(deletion)
        for thing in (t for each in self.model.values() for t in each if t.deletion == deletion):
            thing.deletion = thing.into = None
            if thing.name in taken:
                thing.name = next(n for k in count(2) if (n := f"{thing.name} {k}") not in taken)

    def empty_the_list(self):
        if listed := self.deleted.listed():
            self.deleted.empty(through=listed[0].id)
        for thing in (t for each in self.model.values() for t in each if t.deletion):
            thing.gone, thing.deletion = True, None

    def check(self):
        here = {kind: [t for t in things if t.here] for kind, things in self.model.items()}
        book = careers(*self.people.record_book())
        assert {(p.id, p.name) for p in book} == {(p.id, p.name) for p in here["person"]}
        results = Counter(
            (person.now.id, "W" if side == game.winner else "L")
            for game in here["game"]
            for side, person in enumerate(game.people)
            if person.now
        )
        found = (
            (p.id, entry.own.outcome) for p, career in book.items() for entry in career.entries
        )
        assert Counter(found) == results

        assert sorted(each.id for each in self.games.summaries()) == [g.id for g in here["game"]]
        lines = {each.id for each in self.deleted.listed()}
        assert lines == {t.deletion for each in self.model.values() for t in each if t.deletion}
        stored = sql(self.database.path, "SELECT id, deletion FROM games ORDER BY id")
        assert stored == [(g.id, g.deletion) for g in self.model["game"] if not g.gone]

        assert {line.id: set(line.summary.players) for line in self.teams.listed()} == {
            team.id: {p.now.name for p in team.people if p.now} for team in here["team"]
        }
        summaries = {each.id: each for each in self.cups.summaries()}
        assert summaries.keys() == {cup.id for cup in here["cup"]}
        for cup in here["cup"]:
            saved = self.cups.load(cup.id)
            for team, person in zip(saved.competition.teams, cup.people, strict=True):
                assert not person.now or team.players == (person.now.name,)
            champion = saved.state.champion is not None and cup.people[saved.state.champion].now
            won = [(each.id, each.name) for each in summaries[cup.id].champions]
            assert won == ([(champion.id, champion.name)] if champion else [])
        for game in here["game"][-2:]:
            shown = self.games.people(self.games.load(game.id))
            expected = {p.now.name: p.now.id for p in game.people if p.now}
            assert {name: person.id for name, person in shown.items()} == expected


class NothingToDo(Exception):
    pass


MOVES = {
    Family.add_person: 5,
    Family.mend_name: 6,
    Family.delete_person: 1,
    Family.make_team: 1,
    Family.delete_team: 0.5,
    Family.play_game: 2,
    Family.replay_game: 2,
    Family.delete_game: 1.5,
    Family.make_cup: 1,
    Family.play_fixture: 4,
    Family.reopen_fixture: 1,
    Family.delete_cup: 0.5,
    Family.bring_back: 3,
    Family.empty_the_list: 0.5,
}


@pytest.mark.parametrize("seed", range(4))
def test_everyone_has_the_record_of_their_games_and_everything_can_be_found(seed):
    family, made = Family(seed), 0
    while made < 70:
        (move,) = family.rng.choices(list(MOVES), MOVES.values())
        try:
            move(family)
        except NothingToDo:
            continue
        family.check()
        made += 1
