"""Commons Baseball in six lessons. The numbers in their words are those on the cards."""

from typing import Final

from msgspec.structs import replace

from engine.core.teams import AWAY, HOME
from engine.games.commons.deck import CommonsSetup
from engine.games.commons.ready_decks import ready_deck
from engine.practice.course import Beat, Lesson


def _leading_off(*names: str) -> CommonsSetup:
    """The visitors send these batters up first, against Clayton Kershaw."""
    deck = ready_deck("Sultans of Swat")
    first = [card for name in names for card in deck.batters if card.name == name]
    batters = (*first, *(card for card in deck.batters if card not in first))
    return CommonsSetup(away=replace(deck, batters=batters), home=ready_deck("Bat Flippers"))


_SLUGGERS: Final = _leading_off("Babe Ruth", "Lou Gehrig", "Jimmie Foxx")

_READING: Final = Lesson(
    key="reading",
    title="Reading a roll",
    picture="practice/die",
    setup=_SLUGGERS,
    side=AWAY,
    opening="3",
    beats=(
        Beat(
            "Babe Ruth’s card says that he needs 4535 or more for a single. "
            "Four rolls of the die make one number.",
            "4 5",
            shown=True,
            look_at="batter",
        ),
        Beat(
            "A 4 and then a 5, so the number starts with 45. Will it reach 4535? "
            "You roll the other two!",
            "3 6",
            look_at="faces",
        ),
        Beat("4, 5, 3 and 6 make 4536. That is enough! Now Lou Gehrig gets a pitch.", "3"),
        Beat("Gehrig needs 4543 or more. Roll!", "2", look_at="batter"),
        Beat(
            "Nothing that starts with a 2 can reach 4543. He is out, with no need to roll again.",
            "3",
        ),
        Beat(
            "Read Jimmie Foxx’s card. What does he need for a single? And for a home run? "
            "Say it, and roll!",
            "6",
            look_at="batter",
        ),
        Beat(
            "4563 and 6335. A 6 is sure to be a hit, and this board shows "
            "what each face would bring next. Roll again!",
            "5",
            look_at="faces",
        ),
        Beat("Higher is better. Read the card, and roll until you know what you have reached."),
    ),
)

_PITCHING: Final = Lesson(
    key="pitching",
    title="The pitch and the swing",
    picture="table/pitcher",
    setup=_SLUGGERS,
    side=HOME,
    beats=(
        Beat(
            "The pitcher always rolls first, on his own card. "
            "Kershaw gets an out with anything above 4534.",
            "6",
            shown=True,
            look_at="pitcher",
        ),
        Beat(
            "Ruth never even swung! Now you pitch to Gehrig. Roll high for an out.",
            "1 1 3",
            look_at="faces",
        ),
        Beat(
            "Under 1151 is a walk. Foxx bats right-handed, so the card has changed: "
            "now an out takes more than 5125.",
            "3",
            look_at="pitcher",
        ),
        Beat(
            "Not a walk, and not an out: the pitch is in. Only now does the batter roll.",
            "2",
            look_at="batter",
        ),
        Beat(
            "Pitch first, then swing. Take care: a weak pitcher’s card says Single "
            "in place of Out, and his highest rolls give one away."
        ),
    ),
)

_GODS: Final = Lesson(
    key="gods",
    title="Hit, Out and Challenge",
    picture="emblems/shield",
    setup=_SLUGGERS,
    side=AWAY,
    beats=(
        Beat(
            "Each side holds gods cards, which beat the die. Before the pitch, "
            "an Out card puts the batter out. Watch!",
            "out-card",
            look_at="hand",
        ),
        Beat(
            "A Challenge card cancels a Hit or an Out. Challenge it!",
            "challenge 3",
            if_wrong="Then Ruth would be out. This time, press Challenge.",
        ),
        Beat(
            "Once the pitch is in, a Hit card is a single with no roll. Play one!",
            "hit-card",
            if_wrong="This time, press the Hit card.",
        ),
        Beat("They have Challenge cards too.", "challenge"),
        Beat("Both cards are gone, and Ruth must roll after all. He needs 4535.", "5 1 3"),
        Beat(
            "They have just one Challenge left. Try another Hit.",
            "hit-card no-challenge",
            if_wrong="This time, press the Hit card.",
        ),
        Beat(
            "You get three Hits, three Outs and two Challenges for the whole game. "
            "They do most good with runners on base."
        ),
    ),
)

_ADVANCE: Final = Lesson(
    key="advance",
    title="Runners and Advance",
    picture="gods/next-base",
    setup=_SLUGGERS,
    side=AWAY,
    opening="3 5 6 3",
    beats=(
        Beat("Ruth is on second. Watch what he does when Gehrig singles.", "5 1", shown=True),
        Beat(
            "He stayed! A runner moves only when he is pushed from behind. "
            "An Advance card gives him one more base. Play it!",
            "advance:2 3",
            if_wrong="Then Ruth would stay on second. This time, play Advance.",
        ),
        Beat("Now Foxx needs 4563 for a single. Roll!", "5 1"),
        Beat(
            "Gehrig was pushed to second, but nobody pushed Ruth. Send him home!",
            "advance:3",
            if_wrong="A run is there for the taking. Press Advance home.",
        ),
        Beat("Play Advance straight after a hit. You have only three, so use them to score."),
    ),
)

_SUPER_GODS: Final = Lesson(
    key="super-gods",
    title="The super gods",
    picture="emblems/crown",
    setup=_SLUGGERS,
    side=HOME,
    opening="1 1 3 3",
    beats=(
        Beat(
            "Either side may take a super god, and nobody can challenge it. "
            "The Double gives a batter a sure double.",
            "double-card",
            look_at="double",
        ),
        Beat(
            "They took the Double, so the other one is now yours. "
            "The 2 Outs card puts out this batter and the next. Play it!",
            "two-outs-card",
            if_wrong="With two runners waiting to score, this is the time. Play 2 Outs.",
        ),
        Beat(
            "Play the first super god, and the other side gets the second. "
            "So wait for a really big moment."
        ),
    ),
)

_CALLS: Final = Lesson(
    key="calls",
    title="The manager’s calls",
    picture="table/call",
    setup=_leading_off("Billy Werber", "Sam West", "Babe Ruth"),
    side=AWAY,
    opening="3 5 4 3",
    beats=(
        Beat(
            "Once the pitch is in, a runner on first may steal. "
            "Billy Werber is safe on 2415 or more.",
            "steal 4",
            shown=True,
        ),
        Beat(
            "Safe! Now call a bunt. The batter is out, but on 2 to 6 the runner moves up.",
            "bunt 4 3",
            if_wrong="This time, press Bunt.",
        ),
        Beat(
            "Swing for the fences, and a double or better is a home run, "
            "but a single is an out. Ruth needs 5522. Try it!",
            "fences 5 6",
            if_wrong="This time, press Swing for the fences.",
        ),
        Beat(
            "In the field, you may also skip a weak pitcher or walk a batter on purpose. "
            "You never have to call: Roll always plays on."
        ),
    ),
)

LESSONS: Final = (_READING, _PITCHING, _GODS, _ADVANCE, _SUPER_GODS, _CALLS)
