"""Counts and sentences, as they are worded everywhere."""

import re


def many(count: int, thing: str) -> str:
    """Such as "1 card", "0 cards" or "1,200 copies"."""
    return f"{count:,} {plural(thing, count)}"


def counted(count: int, thing: str) -> str:
    """The same, for prose, which says "no cards"."""
    return many(count, thing) if count else f"no {plural(thing)}"


def plural(thing: str, count: int = 2) -> str:
    return thing if count == 1 else re.sub("(?<![aeo])y$", "ie", thing) + "s"


def years_text(first: int, last: int) -> str:
    """Such as "1914–1935", or "1927" alone."""
    return str(first) if first == last else f"{first}–{last}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return words[:1].upper() + words[1:]


def sentence(words: object) -> str:
    """From a phrase or an error."""
    return f"{capitalised(str(words))}."
