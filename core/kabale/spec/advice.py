"""What an author probably meant, for slips where the nearest spelling would mislead."""

from __future__ import annotations

_RULE = "a card rule is a mapping, such as {order: down, colour: alternate}"
_FOR_KEY = {
    "redeals": "give the stock passes: 3 for two redeals",
    "decks": "write deck: {packs: 2}",
    "move": "unit says what may move together",
    "moves": "unit says what may move together",
}
_FOR_VALUE_OF = {
    **dict.fromkeys(("build", "unit", "pair", "swap", "run"), _RULE),
    "deal": "piles that get different numbers take a list, such as [1, 2, 3]",
    "win": "a condition is a mapping, such as {empty: tableau}",
}


def for_key(key: str) -> str:
    """Advice on a key that is unknown, or nothing."""
    return "put a space after the colon" if ":" in key else _FOR_KEY.get(key, "")


def for_value(path: list[str], value: object) -> str:
    """Advice on a single word or number that the last key of the path cannot take, or nothing."""
    if path[-1:] == ["suit"] and value == "alternate":
        return "for red on black, write colour: alternate"
    if path[:-1] == ["piles"]:
        return "a group is a mapping, such as {count: 2}"
    return _FOR_VALUE_OF.get(path[-1], "") if path else ""
