"""The values of one half-inning's rows, from those of its end."""

from collections.abc import Mapping

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.ai.halves import LEADS, MAX_LEAD, Chances, can_walk_off
from engine.core.innings import Situation
from engine.core.teams import Side
from engine.games.what_about.half_inning import MOST_RUNS, HalfInning, RowGroup

HalfKey = tuple[int, Side]  # the inning, with any extra one as the last, and who bats


def half_of(now: Situation) -> HalfKey:
    return min(now.inning, now.innings), now.batting


def live_leads(now: Situation) -> int:
    """How many of `LEADS` this half can be played at."""
    return MAX_LEAD + 1 if can_walk_off(now) else len(LEADS)


def settle(
    graph: HalfInning,
    values: Chances,
    rerolled: Mapping[Side, list[Chances]],
    within: float,
    tossing: bool = False,
) -> None:
    """From two outs back to none, look one junction further until that changes nothing.

    `values`, at [row, lead], are changed in place. A side that is `tossing` sends by a coin.
    """
    decide = np.mean if tossing else np.max
    live = values[:, :-MOST_RUNS]
    after_runs = sliding_window_view(values, live.shape[1], axis=1)
    for outs, group in reversed(list(enumerate(graph.groups))):
        first, end = group.rolled.start, group.swings.stop
        own = group.onward[..., : end - first].copy()
        from_later = onward(group.onward[..., end - first :], values[end:])
        change = 1.0
        while change > within:
            if group.answers.size:
                live[group.choices] = decide(live[group.answers], axis=1)
            if rerolled:
                live[group.swings] = sum(
                    _worth_of_do_over(group, side, graph.side, again[outs], after_runs)
                    for side, again in rerolled.items()
                )
            chances = from_later + onward(own, values[first:end])
            change = np.abs(chances - live[group.rolled]).max()
            live[group.rolled] = chances


def onward(reach: Chances, values: Chances) -> Chances:
    """From chances at [runs, node, row] and values at [row, lead], each node's value by lead."""
    width = values.shape[1] - MOST_RUNS
    later = (reach.reshape(-1, len(values)) @ values).reshape(len(reach), -1, values.shape[1])
    chances: Chances = later[0, :, :width].copy()
    for runs in range(1, len(later)):
        chances += later[runs, :, runs : runs + width]
    return chances


def _worth_of_do_over(
    group: RowGroup, caller: Side, batting: Side, rerolled: Chances, after_runs: Chances
) -> Chances:
    """At [swing, lead], what the batting side gains by the caller's doing over the right rolls."""
    junctions, runs, chances = group.offers[caller]
    gains = rerolled[:, None] - after_runs[junctions, runs]
    called = np.maximum(gains, 0) if caller is batting else np.minimum(gains, 0)
    worth: Chances = (chances[:, None] @ called)[:, 0]
    return worth
