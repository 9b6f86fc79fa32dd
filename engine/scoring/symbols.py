"""The letters that a score sheet uses, and the key to them."""

from typing import Final

from engine.core.events import HITS, Move, PlayKind
from engine.core.notation import Notation, Symbol
from engine.scoring.scorebook import Box

_PLAYS: Final = {
    PlayKind.SINGLE: Symbol("1B", "single"),
    PlayKind.DOUBLE: Symbol("2B", "double"),
    PlayKind.TRIPLE: Symbol("3B", "triple"),
    PlayKind.HOME_RUN: Symbol("HR", "home run"),
    PlayKind.WALK: Symbol("BB", "walk"),
    PlayKind.INTENTIONAL_WALK: Symbol("IBB", "walk on purpose"),
    PlayKind.HIT_BY_PITCH: Symbol("HBP", "hit by pitch"),
    PlayKind.ERROR: Symbol("E", "error"),
    PlayKind.FIELDERS_CHOICE: Symbol("FC", "fielder’s choice"),
    PlayKind.OUT: Symbol("Out", ""),
    PlayKind.STRIKEOUT: Symbol("K", "strikeout"),
    PlayKind.DOUBLE_PLAY: Symbol("DP", "double play"),
    PlayKind.SACRIFICE_FLY: Symbol("SF", "sacrifice fly"),
    PlayKind.SACRIFICE_BUNT: Symbol("SAC", "sacrifice bunt"),
    PlayKind.STOLEN_BASE: Symbol("SB", "stolen base"),
    PlayKind.CAUGHT_STEALING: Symbol("CS", "caught stealing"),
    PlayKind.BALK: Symbol("BK", "balk"),
    PlayKind.WILD_PITCH: Symbol("WP", "wild pitch"),
    PlayKind.OUT_ADVANCING: Symbol("OA", "out advancing"),
}
_FLIGHTS: Final = {
    "grounder": Symbol("G", "ground out"),
    "fly": Symbol("F", "fly out"),
    "liner": Symbol("L", "line out"),
    "bunt": Symbol("B", "bunt out"),
}
UNEARNED: Final = Symbol("UR", "unearned run")
# A runner who is simply moved along by the batter gets no letters.
_MARKED_RUNS: Final = {PlayKind.ERROR, PlayKind.STOLEN_BASE, PlayKind.BALK, PlayKind.WILD_PITCH}


def result_letters(box: Box) -> str:
    """A fielder's number is added only where the game names one."""
    play, letters = box.play, _PLAYS[box.kind].letters
    if box.kind is PlayKind.OUT and play.flight:
        return f"{_FLIGHTS[play.flight].letters}{play.fielder or ''}"
    if box.kind in (PlayKind.OUT, PlayKind.ERROR) and play.fielder:
        return f"{letters}{' ' if box.kind is PlayKind.OUT else ''}{play.fielder}"
    return letters


def run_letters(move: Move, kind: PlayKind, notation: Notation) -> str:
    if move.on_error:
        return _PLAYS[PlayKind.ERROR].letters
    if kind is PlayKind.EXTRA_BASE:
        return notation.extra_base.letters
    return _PLAYS[kind].letters if move.start and (move.out or kind in _MARKED_RUNS) else ""


def key(notation: Notation, relief: bool = False) -> list[Symbol]:
    """All that this game can make, and no more. With `relief`, a pitcher was changed."""
    symbols = [Symbol("1B–HR", "hits")]
    symbols += [
        symbol
        for kind, symbol in _PLAYS.items()
        if kind in notation.plays and kind not in HITS and symbol.meaning
    ]
    symbols += [symbol for flight, symbol in _FLIGHTS.items() if flight in notation.flights]
    if notation.names_fielders:
        symbols.append(Symbol("1–9", "the fielder"))
    if PlayKind.EXTRA_BASE in notation.plays:
        symbols.append(notation.extra_base)
    symbols.append(Symbol("RBI", "runs batted in"))
    if PlayKind.ERROR in notation.plays:
        symbols.append(UNEARNED)
    if notation.pinch_hits:
        symbols.append(Symbol("PH", "pinch hitter"))
    if relief:
        symbols.append(Symbol("P2", "second pitcher"))
    if notation.pitches:
        symbols += [Symbol("NP", "pitches"), Symbol("ST", "strikes thrown")]
    return [*symbols, *notation.open_calls(), *notation.abbreviations]
