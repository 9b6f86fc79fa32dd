"""Cards typed in from the back, or from a label, with the impossible explained."""

from itertools import pairwise
from typing import Any

from engine.games.commons.cards import BatterCard, Column, PitcherCard
from engine.games.commons.collection import fields
from engine.games.commons.collection.card_rows import BATTER_ROLLS, PITCHER_ROLLS, Field
from engine.games.commons.collection.fields import FieldReader
from engine.games.commons.collection.ratings import BatterStats, PitcherStats, half_up
from engine.scoring.lines import average_text


def batting_average(hits: int, at_bats: int) -> str:
    """A card prints .000 for a man who never batted."""
    return average_text(hits / at_bats if at_bats else 0)


def batter_stats(reader: FieldReader, known_steals: int = 0) -> BatterStats | None:
    """`known_steals` stand in for a blank."""
    needed_by = "a batter typed in from his card"
    at_bats = reader.read(Field.AT_BATS, fields.count, needed_by)
    hits = reader.read(Field.HITS, fields.count)
    average = reader.read(
        Field.AVERAGE, fields.average, "" if reader.filled(Field.HITS) else needed_by
    )
    doubles, triples, homers = (
        reader.read(c, fields.count, needed_by)
        for c in (Field.DOUBLES, Field.TRIPLES, Field.HOMERS)
    )
    steals = reader.read(Field.STEALS, fields.count)
    if at_bats is None:
        return None
    if hits is not None and hits > at_bats:
        reader.refuse(Field.HITS, f"{hits} hits cannot come from {at_bats} at-bats")
    elif hits is not None and average is not None:
        if half_up(average * at_bats) != hits and abs(average * at_bats - hits) * 1000 > at_bats:
            reader.refuse(
                Field.AVERAGE,
                f"{hits} hits in {at_bats} at-bats is {batting_average(hits, at_bats)}",
            )
    elif average is not None:
        hits = half_up(average * at_bats)
    if hits is None or doubles is None or triples is None or homers is None:
        return None
    extra_bases = doubles + triples + homers
    # An average may be a hit short by rounding; the rulebook then raises the hits.
    if extra_bases > min(at_bats, hits + (not reader.filled(Field.HITS))):
        _, most = max((doubles, Field.DOUBLES), (triples, Field.TRIPLES), (homers, Field.HOMERS))
        reader.refuse(most, f"2B, 3B and HR add up to {extra_bases}, but he had only {hits} hits")
    return BatterStats(
        at_bats,
        max(hits, extra_bases),
        doubles,
        triples,
        homers,
        known_steals if steals is None else steals,
    )


def pitcher_stats(reader: FieldReader) -> PitcherStats | None:
    needed_by = "a pitcher typed in from his card"
    outs = reader.read(Field.INNINGS, fields.outs, needed_by)
    era = reader.read(Field.ERA, fields.era_hundredths, needed_by) if outs != 0 else 0
    walks = reader.read(Field.WALKS, fields.count, needed_by)
    if outs is None or era is None or walks is None:
        return None
    # Three runners an inning can be left on, and each out can erase one more; the rest score.
    if outs >= 90 and walks > 3 * outs + era * outs // 2700:
        reader.refuse(
            Field.WALKS, f"{walks} walks in {outs // 3} innings would force in far more runs"
        )
    if outs >= 90 and era >= 10_000:
        reader.refuse(
            Field.ERA, "nobody lasts 30 innings with an ERA of 100; is the point missing?"
        )
    return PitcherStats(outs, era, walks)


def batter_label(reader: FieldReader, **face: Any) -> BatterCard | None:
    rank = reader.read(Field.RANK, fields.rank, "a card typed in from its label")
    single, double, triple, homer, steal = (reader.read(c, fields.threshold) for c in BATTER_ROLLS)
    if not reader.filled(Field.SINGLE_ROLL):
        reader.refuse(Field.SINGLE_ROLL, "a batter typed in from his label needs this")
    hits = zip(BATTER_ROLLS, (single, double, triple, homer), strict=False)
    given = [(column, faces) for column, faces in hits if faces]
    for (lesser, lower), (column, faces) in pairwise(given):
        if faces < lower:
            reader.refuse(column, f"{faces} cannot be below the {lesser}, {lower}")
    if rank is None or reader.problems:
        return None
    return BatterCard(
        rank=rank, single=single, double=double, triple=triple, homer=homer, steal=steal, **face
    )


def pitcher_label(reader: FieldReader, **face: Any) -> PitcherCard | None:
    rank = reader.read(Field.RANK, fields.rank, "a card typed in from its label")
    rolls = {column: reader.read(column, fields.threshold) for column in PITCHER_ROLLS}
    walk, columns = rolls[Field.WALK_ROLL], []
    for out, hit in (PITCHER_ROLLS[1:3], PITCHER_ROLLS[3:]):
        if rolls[out] and rolls[hit]:
            reader.refuse(hit, "a column has OUT or HIT, never both")
        for column in (out, hit):
            if walk and (faces := rolls[column]) and faces < walk:
                reader.refuse(column, f"{faces} cannot be below the BB roll, {walk}")
        columns.append(Column(out=rolls[out], hit=rolls[hit]))
    if rank is None or reader.problems:
        return None
    return PitcherCard(rank=rank, walk=walk, vs_left=columns[0], vs_right=columns[1], **face)
