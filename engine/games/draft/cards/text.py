"""A card for the command line, and its facts in words for any other view."""

from engine.games.draft.cards.card import MILLION, SPOT_NAMES, Card, HitterCard, money
from engine.scoring.box_score import Table, as_text
from engine.scoring.lines import DASH, PitchingLine, average_text, era_text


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


def real_statistics(card: Card) -> Table:
    figures: dict[str, object]
    if isinstance(card, HitterCard):
        bat = card.real
        figures = {"G": bat.games, "PA": bat.plate_appearances, "H": bat.hits, "2B": bat.doubles}
        figures |= {"3B": bat.triples, "HR": bat.home_runs, "BB": bat.walks, "SO": bat.strikeouts}
        figures |= {"SB": bat.steals, "CS": bat.caught_stealing, "AVG": average_text(bat.average)}
        figures |= {"OBP": average_text(bat.on_base), "SLG": average_text(bat.slugging)}
    else:
        arm = card.real
        figures = {"G": arm.games, "GS": arm.starts, "IP": PitchingLine(outs=arm.outs).innings}
        figures |= {"H": arm.hits, "HR": arm.home_runs, "BB": arm.walks, "SO": arm.strikeouts}
        figures |= {"ERA": era_text(arm.era)}
    return Table(list(figures), [[DASH if n is None else str(n) for n in figures.values()]])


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
