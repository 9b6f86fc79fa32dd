"""A card for the command line, and its facts in words for any other view."""

from typing import Final

from engine.games.draft.cards.card import MILLION, SPOT_NAMES, Card, HitterCard, money
from engine.scoring.box_score import Table, as_text
from engine.scoring.lines import DASH, PitchingLine, average_text, era_text

_NOT_PRINTED: Final = ("AB", "R", "RBI", "W", "L", "SV", "CG")


def card_json(card: Card) -> dict[str, object]:
    return {
        "name": card.name,
        "shares": list(card.shares),
        "runs_plus": card.runs_plus,
        "price": card.price / MILLION,
        "player_id": card.player,
        "season": card.season,
        "team": card.team,
        "positions": list(card.positions if isinstance(card, HitterCard) else card.spots),
    }


def abilities(card: Card) -> str:
    if isinstance(card, HitterCard):
        speed = f"{card.speed:+}" if card.speed else "0"
        return f"{', '.join(card.positions)}; speed {speed}; steals {card.steal}%"
    return f"{SPOT_NAMES[card.role].capitalize()}; may face {card.stamina} batters"


def real_figures(card: Card) -> dict[str, str]:
    """By their usual headings. Some are only on the cards of a real season."""
    figures: dict[str, object]
    if isinstance(card, HitterCard):
        bat = card.real
        figures = {"G": bat.games, "PA": bat.plate_appearances, "AB": bat.at_bats, "R": bat.runs}
        figures |= {"H": bat.hits, "2B": bat.doubles, "3B": bat.triples, "HR": bat.home_runs}
        figures |= {"RBI": bat.rbi, "BB": bat.walks, "SO": bat.strikeouts, "SB": bat.steals}
        figures |= {"CS": bat.caught_stealing, "AVG": average_text(bat.average)}
        figures |= {"OBP": average_text(bat.on_base), "SLG": average_text(bat.slugging)}
    else:
        arm = card.real
        figures = {"G": arm.games, "W": arm.wins, "L": arm.losses, "SV": arm.saves}
        figures |= {"GS": arm.starts, "CG": arm.complete_games}
        figures |= {"IP": PitchingLine(outs=arm.outs).innings, "H": arm.hits, "HR": arm.home_runs}
        figures |= {"BB": arm.walks, "SO": arm.strikeouts, "ERA": era_text(arm.era)}
    return {heading: DASH if figure is None else str(figure) for heading, figure in figures.items()}


def real_statistics(card: Card) -> Table:
    """Those that are printed on every card."""
    figures = real_figures(card)
    headings = [heading for heading in figures if heading not in _NOT_PRINTED]
    return Table(headings, [[figures[heading] for heading in headings]])


def card_text(card: Card) -> str:
    lines = [
        f"{card.title}, {card.team}",
        abilities(card),
        f"Runs+ {card.runs_plus:.1f}, price {money(card.price)}",
        "",
        as_text(real_statistics(card)),
        "",
    ]
    return "\n".join(lines + [f"{band.faces:>6}  {band.outcome}" for band in card.ranges])
