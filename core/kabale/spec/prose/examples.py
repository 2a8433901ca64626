"""Examples of card rules. Each is a legal move that seeded play has come upon, which proves it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from kabale.kernel.card_rules import Relation
from kabale.kernel.cards import Card, Rank, is_numbered
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import carry_out, referee_of, stacks_of, tables_of
from kabale.kernel.ir.tables import Landing
from kabale.kernel.messages import Message, listed, say
from kabale.kernel.moves import Move
from kabale.kernel.naming import colour_name, rank_noun
from kabale.kernel.rules import Position, Rules
from kabale.kernel.shuffle import SplitMix64
from kabale.spec.compiler.context import Context
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardRules, CardRuleSpec
from kabale.spec.prose.cards import card_name
from kabale.spec.prose.claims import Example
from kabale.spec.prose.grammar import a, such

_STEPS = 12  # of each deal
_ROUND = 2 * _STEPS  # positions between two looks at what has been found
# The search ends after so many positions for each pile, as larger games are slower to play.
_PATIENCE, _LEAST_PATIENCE = 5000, 1200


class Examples:
    """Plays on only until it has the example that it is asked for."""

    def __init__(self, context: Context, rules: Rules) -> None:
        self._context, self._rules, self._tables = context, rules, tables_of(rules)
        self._seen: dict[tuple[int, Landing], dict[tuple[int, int], Example]] = {}
        self._play, self._spent = self._positions(), 0
        ranks = context.deck.ranks
        # From the middle rank, which in a usual pack is the eight.
        self._distance: dict[Rank | None, int] = {
            rank: abs(at - len(ranks) * 7 // 13) for at, rank in enumerate(ranks)
        }

    def of(
        self, spec: CardRules, who: Collection[int], landing: Landing
    ) -> tuple[Message | None, tuple[Example, ...]]:
        """`, such as a red seven on a black eight`, unless it needs none or play shows none."""
        rules, relation = many(spec), self._context.relations.get(id(spec))
        rule = rules[0] if len(rules) == 1 else None
        if not isinstance(rule, CardRuleSpec) or rule.given("cards", "onto") or relation is None:
            return None, ()
        if rule.order in ("any", "same") and rule.sum is None and rule.relation is None:
            return None, ()
        if not (found := self._search(relation, who, landing)):
            return None, ()

        def name(card: Card) -> Message:
            if rule.suit != "any" or rule.relation is not None or not card.rank:
                return card_name(card)
            colour = colour_name(self._context.deck, card.colour or "")
            return a(such(None if rule.colour == "any" else colour, rank_noun(card.rank)))

        onto = name(found[0].onto)
        alike = {name(each.card): each for each in reversed(found) if name(each.onto) == onto}
        by_rank = {each.card.rank: each for each in reversed(alike.values())}
        shown = tuple(by_rank.values())[: 2 if rule.order == "either" else 1]
        key = "such-as-on" if landing is Landing.PLACE else "such-as-with"
        return say(key, card=listed((name(each.card) for each in shown), "or"), onto=onto), shown

    def _search(self, relation: Relation, who: Collection[int], landing: Landing) -> list[Example]:
        """Those on a card from the middle of the deck come first, as they are the plainest."""
        while True:
            seen = {
                (self._oddness(each), -onto, card): each
                for at in who
                for (card, onto), each in self._seen.get((at, landing), {}).items()
                if each.card.rank and each.onto.rank and relation.allows(card, onto)
            }
            patience = _LEAST_PATIENCE if seen else _PATIENCE
            if self._spent >= patience or (seen and min(seen)[0] == 0):
                return [seen[key] for key in sorted(seen)]
            self._spent += _ROUND * len(self._tables.piles)
            with suppress(KabaleError):  # a plugin fails, or steps never end
                for position, deal, moves in islice(self._play, _ROUND):
                    self._note(position, deal, moves)

    def _oddness(self, example: Example) -> int:
        """A trump is no card to name by a rank and a colour, if play shows another."""
        suits = example.card.suit, example.onto.suit
        has_trump = any(is_numbered(self._context.deck, suit) for suit in suits)
        return self._distance.get(example.onto.rank, 99) + 100 * has_trump

    def _positions(self) -> Iterator[tuple[Position, int, tuple[Move, ...]]]:
        for deal in range(1, _PATIENCE):
            position, chance, moves = self._rules.deal(deal), SplitMix64(deal), list[Move]()
            while True:
                yield position, deal, tuple(moves)
                if len(moves) == _STEPS or not (legal := position.legal_moves()):
                    break
                moves.append(legal[chance.below(len(legal))])
                position = carry_out(position, moves[-1])

    def _note(self, position: Position, deal: int, moves: tuple[Move, ...]) -> None:
        stacks, index, cards = stacks_of(position), self._tables.index, self._tables.deck.cards
        for move in position.legal_moves():
            source, target = index.get(move.source), index.get(move.target)
            if source is None or target is None or move.size != 1 or not stacks[target]:
                continue
            card, onto = stacks[source][-1], stacks[target][-1]
            if onto >= 0 and (accept := referee_of(position).judge(source, target, 1)):
                example = Example(deal, (*moves, move), cards[card], cards[onto])
                self._seen.setdefault((target, accept.landing), {}).setdefault(
                    (card, onto), example
                )
