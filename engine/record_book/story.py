"""A finished game, told as a newspaper would tell it."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from engine.ai.chances import chance_for
from engine.ai.review import Review
from engine.core.bases import BASE_NAMES
from engine.core.events import BATTERS_BOX, HalfOver, Play, PlayKind
from engine.core.leaderboard import Leaderboard
from engine.core.names import isolated, joined
from engine.core.teams import AWAY, HOME, Side
from engine.core.timeline import Timeline
from engine.core.words import plural
from engine.record_book.appearances import line_of
from engine.record_book.feats import FEWEST_INNINGS, Milestone
from engine.scoring.commentary import describe, half_name, ordinal
from engine.scoring.lines import BattingLine, PitchingLine
from engine.scoring.scorebook import Half, Scorebook

MOST_MOMENTS: Final = 5
_COMEBACK, _ROUT, _BIG_INNING, _MOST_NAMED = 3, 7, 3, 3
_NO_BREAK: Final = "\N{NO-BREAK SPACE}"
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Star(NamedTuple):
    """The player of the game, and what they did."""

    name: str
    side: Side
    feat: str


class Moment(NamedTuple):
    """One play, retold for the story."""

    when: str
    words: str
    note: str


class Story(NamedTuple):
    """The words of a game story."""

    headline: str
    subhead: str  # to go under a banner that has already named the winner
    lede: str
    winner: Side | None
    star: Star | None  # nobody, in a game that ended before anything was done


def tell(timeline: Timeline[Any], book: Scorebook, milestones: Sequence[Milestone] = ()) -> Story:
    """The rarest of the game's milestones takes the headline, and the result opens the lede."""
    assert book.result
    if board := timeline.leaderboard:
        story = _tell_leaderboard(board, book)
    else:
        winner, headline = book.result.winner, _headline(book)
        star = _star(book, list(Side) if winner is None else [winner])
        story = Story(headline, headline.rstrip("!"), " ".join(_lede(book)), winner, star)
    if not milestones:
        return story
    best, *others = sorted(milestones, key=lambda each: -each.feat.rarity)
    news = dict.fromkeys(each.headline for each in others if each.headline != best.headline)
    lede = [best.words, *list(news)[:_MOST_NAMED], f"{story.headline.rstrip('!')}.", story.lede]
    return story._replace(headline=best.headline, lede=" ".join(lede))


def turning_moments(timeline: Timeline[Any], review: Review) -> list[Moment]:
    moments = []
    for point in review.turning_points:
        gainers = HOME if point.swing > 0 else AWAY
        before, after = (chance_for(gainers, chance) for chance in (point.before, point.after))
        plays = [event for event in timeline.steps[point.step].events if isinstance(event, Play)]
        now, team = point.situation, timeline.setup.team_names[gainers]
        words = [recap(p) if gainers is now.batting else recap_defence(p, team) for p in plays]
        note = f"{isolated(team)}: {before:.0%} to {after:.0%}"
        moments.append(
            Moment(half_name(now.inning, now.batting), " ".join(words) or point.words, note)
        )
    return moments


def scoring_moments(book: Scorebook) -> list[Moment]:
    """The plays that drove in most, in the order of play: for a game with no odds to go by."""
    boxes = [(half, box) for half in book.halves for box in half.boxes if box.rbi]
    best = sorted(boxes, key=lambda pair: (pair[1].rbi, pair[1].step))[-MOST_MOMENTS:]
    return [
        Moment(half_name(half.inning, half.batting), recap(box.play), f"{box.rbi} RBI")
        for half, box in sorted(best, key=lambda pair: pair[1].step)
    ]


def _headline(book: Scorebook) -> str:
    assert book.result
    if book.result.winner is None:
        away, home = book.teams
        return f"{isolated(away.name)} and {isolated(home.name)} tie, {away.runs}–{home.runs}"
    side = book.result.winner
    winner, loser = book.teams[side], book.teams[side.other]
    score, margin = f"{winner.runs}–{loser.runs}", winner.runs - loser.runs
    if book.result.how == "conceded":
        return f"{isolated(winner.name)} win as {isolated(loser.name)} concede"
    if _walked_off(book):
        return f"{isolated(winner.name)} walk off against {isolated(loser.name)}, {score}!"
    if not loser.hits and book.result.how == "played" and len(loser.halves) >= FEWEST_INNINGS:
        verb = "no-hit"
    elif _worst_deficit(book, side) >= _COMEBACK:
        verb = "storm back past"
    elif len(book.teams[AWAY].halves) > book.innings:
        verb = "outlast"
    elif not loser.runs:
        verb = "shut out"
    else:
        verb = "rout" if margin >= _ROUT else "edge" if margin == 1 else "beat"
    return f"{isolated(winner.name)} {verb} {isolated(loser.name)}, {score}!"


def _lede(book: Scorebook) -> Iterator[str]:
    assert book.result
    side, innings = book.result.winner, len(book.teams[AWAY].halves)
    if book.result.how == "called":
        yield f"The game was called after {_count(innings, 'inning')}."
    elif book.result.how == "conceded":
        away, home = book.teams
        yield f"It stood at {isolated(away.name)} {away.runs}, {isolated(home.name)} {home.runs}."
    elif innings < book.innings:
        yield f"The mercy rule ended it after {_count(innings, 'inning')}."
    elif innings > book.innings:
        yield f"It took {_count(innings, 'inning')} to settle it."
    biggest = max(book.halves, key=lambda half: half.runs, default=None)
    biggest = biggest if biggest and biggest.runs >= _BIG_INNING else None
    if side is not None and book.result.how != "conceded":
        name, half = isolated(book.teams[side].name), _went_ahead(book, side)
        deficit = _worst_deficit(book, side)
        start = f"Once {_count(deficit, 'run')} behind, {name}" if deficit else name
        ahead = "won it" if _walked_off(book) else "went ahead for good"
        if half is biggest:
            ahead, biggest = f"{ahead} with {_count(half.runs, 'run')}", None
        yield f"{start} {ahead} in the {half_name(half.inning, side).lower()}."
    if biggest:
        name = isolated(book.teams[biggest.batting].name)
        yield f"{name} put up {_count(biggest.runs, 'run')} in the {ordinal(biggest.inning)}."
    yield _hitting(book)


def _hitting(book: Scorebook) -> str:
    homers = sum(box.kind is PlayKind.HOME_RUN for team in book.teams for box in team.boxes)
    hits = sum(team.hits for team in book.teams)
    out_of_the_park = f", and {_count(homers, 'ball')} left the park" if homers else ""
    return f"The game saw {_count(hits, 'hit')}{out_of_the_park}."


def _tell_leaderboard(board: Leaderboard, book: Scorebook) -> Story:
    entrants, winners = board.entrants, board.leaders
    points = _count(entrants[0].points, "point")
    if len(winners) == 1:
        headline = f"{isolated(winners[0])} wins with {points}!"
    else:
        headline = f"{_listed(winners)} share the win!"
    innings = _count(len(book.teams[AWAY].halves), "inning")
    lede = [f"{_count(len(entrants), 'player').capitalize()} mixed their sides over {innings}."]
    if len(entrants) > len(winners):
        second = entrants[len(winners)].points
        chasers = _listed([each.name for each in entrants if each.points == second])
        lede.append(f"{chasers} came next, with {_count(second, 'point')}.")
    star = _star(book, list(Side), winners)
    return Story(
        headline,
        f"Top of the leaderboard with {points}",
        " ".join([*lede, _hitting(book)]),
        None,
        star,
    )


def _star(book: Scorebook, sides: Sequence[Side], among: Sequence[str] = ()) -> Star | None:
    """Whoever did most for the winners, at the plate and on the mound together."""
    best, most = None, 0.0
    for side in sides:
        team = book.teams[side]
        teams = book.teams if among else [team]  # on a leaderboard, people play for both sides
        for name in among or dict.fromkeys(p.name for p in (*team.batting, *team.pitching)):
            bat = line_of((each.batting for each in teams), BattingLine(), name)
            arm = line_of((each.pitching for each in teams), PitchingLine(), name)
            at_plate = bat.total_bases + bat.rbi + bat.runs + (bat.walks + bat.steals) / 2
            on_mound = max(arm.outs / 2 + arm.strikeouts / 4 - 2 * arm.runs - arm.hits / 4, 0)
            if at_plate + on_mound > most:
                feats = [_batting_feat(bat)] if at_plate else []
                if on_mound:
                    feats.append(_pitching_feat(arm))
                best, most = Star(name, side, "; ".join(feats)), at_plate + on_mound
    return best


def _batting_feat(line: BattingLine) -> str:
    counts = (
        (line.home_runs, "home run"),
        (line.triples, "triple"),
        (line.doubles, "double"),
        (line.runs, "run"),
        (0 if line.hits else line.walks, "walk"),
        (line.steals, "steal"),
    )
    parts = [_figure(count, noun) for count, noun in counts if count]
    if line.rbi:
        parts.append(f"{line.rbi}{_NO_BREAK}RBI")
    return ", ".join([f"{line.hits} for {line.at_bats}", *parts])


def _pitching_feat(line: PitchingLine) -> str:
    parts = [
        f"{_figure(line.innings.removesuffix('.0'), 'inning')} pitched",
        f"{_figure(line.runs or 'no', 'run')} allowed",
    ]
    if line.strikeouts:
        parts.append(_figure(line.strikeouts, "strikeout"))
    return ", ".join(parts)


def recap(play: Play) -> str:
    """The batter's part and the runs, since one person may be several of the runners."""
    if not play.ends_turn:
        comment = describe(play, ())
        return f"{comment.headline.rstrip('!')}: {comment.story}"
    words = describe(replace(play, moves=play.moves[-1:]), ()).story
    if runs := play.runs:
        return f"{words} {_count(runs, 'run').capitalize()} {'score' if runs > 1 else 'scores'}."
    return f"{words} Double play!" if play.kind is PlayKind.DOUBLE_PLAY else words


def recap_defence(play: Play, fielders: str) -> str:
    """An out as the work of the side in the field, not as the batter's failing."""
    team, outs = isolated(fielders), [move for move in play.moves if move.out]
    if not outs or play.runs:
        return recap(play)
    if len(outs) > 1:
        return f"{team} turn a double play."
    out, who = outs[0], isolated(outs[0].runner.name)
    if out.start != BATTERS_BOX:
        return f"{team} throw {who} out at {BASE_NAMES[out.end]}."
    return f"{team} {'strike' if play.kind is PlayKind.STRIKEOUT else 'get'} {who} out."


def _leads(book: Scorebook, side: Side) -> Iterator[tuple[Half, int]]:
    lead = 0
    for half in book.halves:
        lead += half.runs if half.batting is side else -half.runs
        yield half, lead


def _worst_deficit(book: Scorebook, side: Side) -> int:
    return -min(0, *(lead for _, lead in _leads(book, side)))


def _went_ahead(book: Scorebook, side: Side) -> Half:
    last_level = max((n for n, (_, lead) in enumerate(_leads(book, side)) if lead <= 0), default=-1)
    return book.halves[last_level + 1]


def _walked_off(book: Scorebook) -> bool:
    cut_short = not any(isinstance(event, HalfOver) for _, event in book.halves[-1].events)
    return bool(book.result and book.result.how == "played" and cut_short)


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        return _count(len(names), "player").capitalize()
    return " and ".join(filter(None, (joined(names[:-1]), isolated(names[-1]))))


def _count(number: int, noun: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {plural(noun, number)}"


def _figure(number: int | str, noun: str) -> str:
    return f"{number}{_NO_BREAK}{noun}{'' if str(number) == '1' else 's'}"
