-- Revision 0001.

CREATE TABLE games (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    game VARCHAR NOT NULL,
    title VARCHAR NOT NULL,
    listed BOOLEAN NOT NULL,
    played_at DATETIME NOT NULL,
    away VARCHAR NOT NULL,
    home VARCHAR NOT NULL,
    away_runs INTEGER NOT NULL,
    home_runs INTEGER NOT NULL,
    inning INTEGER NOT NULL,
    batting INTEGER NOT NULL,
    ending VARCHAR,
    winner INTEGER,
    computers JSON NOT NULL,
    marks JSON NOT NULL,
    real_dice BOOLEAN NOT NULL,
    state BLOB NOT NULL,
    leaders VARCHAR,
    appearances BLOB,
    series BIGINT,
    best_of INTEGER,
    host INTEGER
);
CREATE INDEX ix_games_played_at ON games (played_at);
CREATE INDEX ix_games_series ON games (series);

CREATE TABLE setups (
    game_id INTEGER NOT NULL,
    seed BIGINT NOT NULL,
    setup BLOB NOT NULL,
    PRIMARY KEY (game_id),
    FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);

CREATE TABLE step_pages (
    game_id INTEGER NOT NULL,
    page INTEGER NOT NULL,
    steps BLOB NOT NULL,
    PRIMARY KEY (game_id, page),
    FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);

CREATE TABLE people (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "key" VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    colour VARCHAR NOT NULL,
    UNIQUE ("key")
);

CREATE TABLE casts (
    game_id INTEGER NOT NULL,
    name VARCHAR NOT NULL,
    person_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, name),
    FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE,
    FOREIGN KEY(person_id) REFERENCES people (id)
);
CREATE INDEX ix_casts_person_id ON casts (person_id);

CREATE TABLE decks (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    name VARCHAR NOT NULL,
    changed_at DATETIME NOT NULL,
    cards INTEGER NOT NULL,
    rank_total INTEGER NOT NULL,
    legal BOOLEAN NOT NULL,
    binder BLOB NOT NULL
);

CREATE TABLE drafts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    title VARCHAR NOT NULL,
    picked_at DATETIME NOT NULL,
    seats INTEGER NOT NULL,
    picks INTEGER NOT NULL,
    draft BLOB NOT NULL
);

CREATE TABLE drafted_clubs (
    draft_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    club BLOB NOT NULL,
    PRIMARY KEY (draft_id, seat),
    FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);

CREATE TABLE leagues (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    name VARCHAR NOT NULL,
    clubs INTEGER NOT NULL,
    played_at DATETIME NOT NULL,
    league BLOB NOT NULL
);

CREATE TABLE fixtures (
    league_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    away INTEGER NOT NULL,
    home INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    by_hand BOOLEAN NOT NULL,
    result BLOB,
    result_revision INTEGER NOT NULL,
    PRIMARY KEY (league_id, number),
    FOREIGN KEY(league_id) REFERENCES leagues (id) ON DELETE CASCADE,
    UNIQUE (game_id),
    FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
