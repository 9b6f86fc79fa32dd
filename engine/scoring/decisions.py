"""Who won, lost and saved a game, read from its scorebook."""

from itertools import islice
from typing import Final, NamedTuple

from engine.core.innings import OUTS_PER_HALF
from engine.core.teams import Player, Side
from engine.scoring.scorebook import Scorebook

SAVE_LEAD: Final = 3


class Decisions(NamedTuple):
    """The pitchers of record."""

    win: Player | None = None
    loss: Player | None = None
    save: Player | None = None


def decisions(book: Scorebook) -> Decisions:
    """There are none in a tie, an unfinished game, or one conceded by a side not behind."""
    winners = book.result.winner if book.result else None
    if winners is None or book.teams[winners].runs <= book.teams[winners.other].runs:
        return Decisions()
    staff = book.teams[winners].pitching
    of_record, loss, last = _follow_lead(book, winners)
    if last is None:
        return Decisions(loss=loss)
    starter, *relievers = staff
    win = of_record or starter
    innings = min(book.innings, book.halves[-1].inning)
    if win == starter and relievers and staff[starter].outs < (innings + 1) // 2 * OUTS_PER_HALF:
        win = max(relievers, key=lambda reliever: staff[reliever].outs)
    finisher, lead = last
    saved = finisher != win and 0 < lead <= SAVE_LEAD
    return Decisions(win, loss, finisher if saved else None)


def decision_letters(book: Scorebook, side: Side) -> dict[Player, str]:
    """W, L or S, for those of one side's pitchers who have one."""
    win, loss, save = decisions(book)
    letters = {win: "W", save: "S"} if book.result and book.result.winner is side else {loss: "L"}
    return {pitcher: letter for pitcher, letter in letters.items() if pitcher}


def _follow_lead(
    book: Scorebook, winners: Side
) -> tuple[Player | None, Player | None, tuple[Player, int] | None]:
    """The winners' pitcher as they went ahead for good, the pitcher charged with that run,
    and the winners' last pitcher with the lead that he came in to."""
    lead, pitching, of_record, loss = 0, None, None, None
    last = None
    for half in book.halves:
        scored = iter(half.scored)
        for play in half.plays:
            if half.batting is not winners:
                if play.pitcher != pitching:
                    last = play.pitcher, lead
                pitching = play.pitcher
                lead -= play.runs
                continue
            for box in islice(scored, play.runs):
                lead += 1
                if lead == 1:
                    of_record, loss = pitching, box.charged_to
    return of_record, loss, last
