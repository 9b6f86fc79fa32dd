"""The start of a seeded game, acted on a real stage."""

from itertools import islice

from benchmarks.pace import act
from engine.ai.stakes import Stakes

LONGEST = {"a play": 3.3, "a home run": 5, "a play and a change of sides": 5}


def test_nothing_drags_and_no_die_comes_to_rest_on_a_ballplayer(launch):
    steps = list(islice(act(launch(speed="normal"), "wab-basic", 1), 45))
    assert {"a pitch", "a play", "a play and a change of sides"} <= {step.kind for step in steps}
    for step in steps:
        more = {Stakes.CALM: 0, Stakes.TENSE: 0.8, Stakes.HUGE: 2.5}[step.stakes]
        assert step.seconds <= LONGEST.get(step.kind, 0.83) + more and step.hidden is False, step
