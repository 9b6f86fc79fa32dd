"""Whether letting a call go by would throw a game away. No odds are needed: only what is sure."""

from engine.core.game import Rules, S
from engine.core.innings import Situation
from engine.core.prompts import PASS, Choice, End
from engine.core.teams import Side


def is_decisive(rules: Rules[S], side: Side, offered: S, declined: S) -> bool:
    """Whether a side's open calls decide the game. Making none leads from one state to the other.

    They do if making none loses the game, or gives up a sure win, or in the last inning gives up
    a sure run that would tie the game or take the lead.
    """
    if rules.prompt(declined) == End(side.other):
        return True
    start = offered.situation
    return _is_sure(rules, side, start, offered) and not _is_sure(rules, side, start, declined)


def _is_sure(rules: Rules[S], side: Side, start: Situation, state: S) -> bool:
    """Whether the side can get that win or run by calls alone, whatever the other side calls."""
    now, prompt = state.situation, rules.prompt(state)
    if isinstance(prompt, End):
        return prompt.winner is side
    was, lead = start.lead(side), now.lead(side)
    if start.last_inning and was <= 0 <= lead and lead != was:  # it has drawn level or gone ahead
        return True
    if not isinstance(prompt, Choice):
        return False
    answers = prompt.answers
    if prompt.side is side and PASS not in answers:
        answers = answers[:2]  # of a long list of its own, such as whom to remove, any will do
    outcomes = ((answer, rules.apply(state, answer)[0]) for answer in answers)
    sure = (
        _gets_on(rules, prompt, now, answer, after) and _is_sure(rules, side, start, after)
        for answer, after in outcomes
    )
    return any(sure) if prompt.side is side else all(sure)


def _gets_on(rules: Rules[S], asked: Choice, before: Situation, answer: str, after: S) -> bool:
    """The search leaves out calls that could be made for ever, such as moving the fielders."""
    now, following = after.situation, rules.prompt(after)
    if answer == PASS or PASS not in asked.answers or isinstance(following, End):
        return True
    if isinstance(following, Choice) and PASS not in following.answers:  # a reply is due
        return True
    return now != before if asked.side is before.batting else now.outs != before.outs
