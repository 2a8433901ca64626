"""Foundations of which a board shows only the top card. The rules say what lies under it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from kabale.kernel import Card
from kabale_variants.boards.draft import Draft
from kabale_variants.boards.words import Place

Run = tuple[Card, ...]
Base = str | int | None

_MOST_COMBINATIONS = 2000  # of the runs of one suit; two packs rarely give more than 16


class Top(NamedTuple):
    """`slot` is the foundation that the card's place on its line points to, if it does."""

    card: Card
    place: Place
    slot: int | None = None


def pile_played_to(draft: Draft) -> str | None:
    """The only foundation, or the waste of a game that has none, as Golf is."""
    piles = draft.named("foundations") or draft.named("waste")
    return piles[0] if len(piles) == 1 else None


def fill_pile(draft: Draft, pile: str, top: Card, place: Place) -> None:
    """Every card that the board leaves out lies under the top card."""
    start = _fixed_start(draft, pile)
    under = draft.missing() - Counter([top])
    if start == top and not under[top]:
        under.clear()  # nothing can lie under the first card, so those are simply missing
    cards = sorted(under.elements(), key=lambda card: card != start)
    draft.put(pile, [*cards, top], place)
    if cards:
        codes = " ".join(card.code for card in cards[:6]) + " ..." * (len(cards) > 6)
        draft.guess(place, f"the cards that the board leaves out are put under {top}: {codes}")


def fill_foundations(draft: Draft, tops: Sequence[Top]) -> None:
    """Under each top card goes a run of its suit that the rules could have built."""
    free = [pile for pile in draft.named("foundations") if not draft.piles.get(pile)]
    if len(tops) > len(free):
        raise tops[0].place.fault(f"there are {len(tops)} foundations, not {len(free)}")
    bases: list[Base] = [draft.counters.get("base")]
    if "base" in draft.counter_names and bases == [None]:
        bases = [rank.code for rank in draft.rules.deck.ranks]
    missing = draft.missing()
    attempts = []
    for base in bases:
        attempts.append(_Builder(draft, base, free).build(tops, missing))
        if not _misfit(attempts[-1], missing):
            break
    best = min(attempts, key=lambda built: _misfit(built, missing))
    for at, top in enumerate(tops):
        if at in best:
            draft.put(*best[at], top.place)
    for at, top in enumerate(tops):
        if at not in best:
            _assume_upward(draft, top)


def _misfit(built: dict[int, tuple[str, Run]], missing: Counter[Card]) -> int:
    used = Counter(card for _, run in built.values() for card in run)
    return (used - missing).total() + (missing - used).total()


def _assume_upward(draft: Draft, top: Top) -> None:
    """The usual meaning, where the rules gave no answer, as they may if a condition guards them."""
    pile = next(pile for pile in draft.named("foundations") if not draft.piles.get(pile))
    suit = [card for card in draft.rules.deck.cards if card.suit == top.card.suit]
    run = suit[: suit.index(top.card) + 1]
    if Counter(run) - draft.missing():
        cause = f"the cards under {top.card} are not clear in this game"
        raise top.place.fault(f"{cause}; write the pile out, bottom first, after '{pile}:'")
    draft.put(pile, run, top.place)
    draft.guess(top.place, f"{pile} is taken to run up in suit from {run[0]} to {top.card}")


def _fixed_start(draft: Draft, pile: str) -> Card | None:
    """The card that every deal puts at the bottom of a pile."""
    first, *others = {deal.pile(pile)[:1] for deal in draft.samples}
    return first[0] if first and not others else None


class _Builder:
    """Finds the runs by trying moves, for one base rank."""

    def __init__(self, draft: Draft, base: Base, piles: list[str]) -> None:
        self._draft, self._piles = draft, piles
        self._counters = {} if base is None else {"base": base}
        self._taken: dict[tuple[str, Run, Run], bool] = {}

    def build(self, tops: Sequence[Top], missing: Counter[Card]) -> dict[int, tuple[str, Run]]:
        """The pile and the run of each top that has one, by its place among the tops."""
        runs: dict[int, Run] = {}
        for suit in {top.card.suit for top in tops}:
            wanted = Counter({card: n for card, n in missing.items() if card.suit == suit})
            cards = {at: top.card for at, top in enumerate(tops) if top.card.suit == suit}
            exact = wanted if len(cards) == 1 else None
            options = {at: found for at in cards if (found := self._runs_to(cards[at], exact))}
            choices = islice(product(*options.values()), _MOST_COMBINATIONS)
            best = min(choices, key=lambda c: _misfit(dict(enumerate(("", r) for r in c)), wanted))
            runs |= zip(options, best, strict=True)
        built: dict[int, tuple[str, Run]] = {}
        free = list(self._piles)
        for at, run in sorted(runs.items()):
            nearest = sorted(free, key=lambda pile: self._distance(pile, run, tops[at].slot))
            if pile := next((pile for pile in nearest if self._could_hold(pile, run)), None):
                free.remove(pile)
                built[at] = pile, run
        return built

    def _distance(self, pile: str, run: Run, slot: int | None) -> tuple[bool, bool]:
        """The pile that the line points to comes first, then one that is dealt this first card."""
        is_pointed_to = self._draft.named("foundations").index(pile) == slot
        return not is_pointed_to, _fixed_start(self._draft, pile) != run[0]

    def _runs_to(self, top: Card, exact: Counter[Card] | None) -> list[Run]:
        """Trying moves is slow, so a run of just the `exact` cards ends the search."""
        runs = list(dict.fromkeys(self._sequences(top)))
        fitting = [run for run in runs if exact and len(run) == len(exact) and set(run) == {*exact}]
        return self._buildable(fitting) or self._buildable(runs)

    def _buildable(self, runs: list[Run]) -> list[Run]:
        return [run for run in runs if any(self._could_hold(pile, run) for pile in self._piles)]

    def _sequences(self, top: Card) -> Iterator[Run]:
        suit = [card for card in self._draft.rules.deck.cards if card.suit == top.suit]
        at = suit.index(top)
        upward = suit[at + 1 :] + suit[: at + 1]
        for longest in upward, (suit[at:] + suit[:at])[::-1]:
            for length in range(1, len(suit) + 1):
                yield tuple(longest[-length:])
        if top == suit[-1]:
            yield tuple(suit[::-1])  # H-K is also a whole suit that left the table in one run

    def _could_hold(self, pile: str, run: Run) -> bool:
        if self._is_dealt(pile, run[0]) or self._takes(pile, (), run[:1]):
            steps = range(1, len(run))
            if all(self._takes(pile, run[:at], run[at : at + 1]) for at in steps):
                return True
        return len(run) == len({c.rank for c in self._draft.rules.deck.cards if c.rank}) and (
            self._takes(pile, (), run)
        )

    def _is_dealt(self, pile: str, card: Card) -> bool:
        """Whether a deal could start the pile with this card."""
        firsts = [cards[0] for deal in self._draft.samples if (cards := deal.pile(pile))]
        ranks, suits = {each.rank for each in firsts}, {each.suit for each in firsts}
        if not firsts or (len(ranks) > 1 and self._counters):
            return False
        return (len(ranks) > 1 or card.rank in ranks) and (len(suits) > 1 or card.suit in suits)

    def _takes(self, pile: str, held: Run, cards: Run) -> bool:
        key = pile, held, cards
        if key not in self._taken:
            self._taken[key] = self._draft.takes(pile, held, cards, self._counters)
        return self._taken[key]
