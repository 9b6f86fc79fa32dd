import re

import pytest

from engine.ai.chances import chance_for
from engine.ai.expert import Expert
from engine.core.prompts import Roll
from engine.games import COURSE_KEYS, course_for
from engine.practice.matches import LastChanceMatch, LessonMatch

COURSES = [course_for(key) for key in COURSE_KEYS]
CHANCES = [(course, chance) for course in COURSES for chance in course.last_chances]


@pytest.mark.parametrize("lesson", course_for("commons").lessons, ids=lambda lesson: lesson.key)
def test_each_threshold_in_a_lessons_words_is_on_a_card_in_play(lesson):
    match = LessonMatch(course_for("commons").game, lesson)
    timeline, rules = match.timeline, match.timeline.rules
    for beat in lesson.beats:
        state = timeline.state
        runners = [lesson.setup.away.batters[r.number - 1] for r in state.situation.bases if r]
        cards = repr((rules.batter_card(state), rules.pitcher_card(state), runners))
        for number in re.findall(r"(?:^|(?:needs|above|[Uu]nder|than|on|and) )(\d{4})", beat.words):
            assert number in cards
        for answer in beat.steps.split():
            timeline.play(answer)
    assert not match.wanted and match.beat is lesson.beats[-1]


def test_there_are_a_dozen_last_chances_with_keys_of_their_own():
    assert len({(course.game.key, chance.key) for course, chance in CHANCES}) == len(CHANCES) >= 12


@pytest.mark.parametrize(("course", "chance"), CHANCES, ids=[each.key for _, each in CHANCES])
def test_a_last_chance_starts_late_and_behind_at_the_odds_that_it_shows(course, chance):
    timeline = LastChanceMatch(course.game, chance).timeline
    now = timeline.state.situation
    assert now.lead(chance.side) < 0 and now.inning >= now.innings - 1
    evaluator = course.game.evaluator(timeline.rules, lambda _: None)
    found = chance_for(chance.side, evaluator.home_win(timeline.state))
    assert found == pytest.approx(chance.chance, abs=0.0005)


@pytest.mark.parametrize(("course", "chance"), CHANCES, ids=[each.key for _, each in CHANCES])
def test_an_expert_makes_every_call_well(course, chance):
    match = LastChanceMatch(course.game, chance)
    timeline = match.timeline
    expert = Expert(timeline.rules, course.game.evaluator)
    while not timeline.finished:
        if isinstance(prompt := timeline.prompt, Roll):
            timeline.roll(prompt.side is not chance.side)
        else:
            timeline.play(expert.choose(timeline.state, prompt), prompt.side is not chance.side)
    assert match.worst_call(course.game.evaluator(timeline.rules, lambda _: None)) is None
