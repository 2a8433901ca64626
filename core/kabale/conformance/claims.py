"""Whether what the English rules infer is true, in seeded play and in a won game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from kabale.conformance.positions import table_text
from kabale.conformance.results import CheckFailed, counted
from kabale.conformance.seeded.lines import Line, played
from kabale.kernel.errors import KabaleError, listing, quote
from kabale.kernel.internal import outline, prose_of, stacks_of, tables_of, voice_of
from kabale.kernel.ir.scene import Stack
from kabale.kernel.messages import say
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position, Rules
from kabale.spec.prose.claims import Ends, Example, FallShort, GoesOnlyTo, Never, StockStartsWith

_STEPS = 60
_STRIDE = 4  # every legal move is looked at in each nth position, and the move played in all
_DEALS_TO_SOLVE = 4
_STATES = {True: 10_000, False: 300}  # for each deal, with the compiled search and without
_MEETINGS = {"pair": "is paired with", "swap": "is swapped with"}


class _Seen(NamedTuple):
    """A legal move of cards."""

    move: Move
    source: int
    target: int
    cards: int
    happening: str  # to the target


def check_claims(rules: Rules, deals: int) -> str:
    """Raises `CheckFailed` with the sentence, and the play that belies it."""
    claims = dict(_claims(rules))
    _check_wording(rules)
    for claim, text in claims.items():
        if isinstance(claim, Example) and (fault := _example_fault(rules, claim)):
            raise CheckFailed(f"{text}\nbut in {Line(claim.deal, claim.moves[:-1])}, {fault}")
    games = {number: played(Line(number), rules, number, _STEPS) for number in range(1, deals + 1)}
    needs_win = any(isinstance(claim, Ends | FallShort) for claim in claims)
    won = list(_won_game(rules)) if needs_win else []
    for number, game in [*games.items(), *won]:
        for at, (position, move) in enumerate(game):
            moves = position.legal_moves() if at % _STRIDE == 0 else [move] if move else []
            seen = list(_card_moves(position, moves))
            for claim, text in claims.items():
                if fault := _fault(claim, position, seen, is_opening=at == 0):
                    line = Line(number, tuple(each for _, each in game[:at] if each))
                    raise CheckFailed(f"{text}\nbut in {line}, {fault}\n{table_text(position)}")
    ending = "" if not needs_win else " and a won game" if won else "; no win was found"
    return f"{counted(len(claims), 'claim')} in {counted(deals, 'deal')}{ending}"


def _claims(rules: Rules) -> Iterator[tuple[object, str]]:
    voice = voice_of(rules)
    for section in prose_of(rules):
        heading = quote(voice.say(say("heading", text=section.heading)))
        grounds = f"the section {heading} leaves out what it takes to be impossible"
        yield from ((claim, grounds) for claim in section.claims)
        for each in (each for each in section.paragraphs if each.claims):
            said = " ".join(map(voice.say, each.generated or (each.text,)))
            yield from ((claim, f"the rules say: {said}") for claim in each.claims)


def _check_wording(rules: Rules) -> None:
    used = {each.key for section in prose_of(rules) for each in section.paragraphs}
    spec = rules.to_dict()
    texts = {f"translations.{code}.": each for code, each in spec.get("translations", {}).items()}
    keys = (
        (at, key) for at, each in ({"": spec} | texts).items() for key in each.get("wording", {})
    )
    if idle := [f"{at}wording.{key}" for at, key in keys if key not in used]:
        raise CheckFailed(f"{listing(idle)} is never shown, as this game has no such rule")


def _won_game(rules: Rules) -> Iterator[tuple[int, list[tuple[Position, Move | None]]]]:
    """A check is quick, so it uses the compiled search only once something else has loaded it."""
    from kabale.solver import solve
    from kabale.solver.loading import is_ready_for

    is_fast = is_ready_for(rules)
    for number in range(1, _DEALS_TO_SOLVE + 1):
        with suppress(KabaleError):  # the business of "forced effects end"
            start = rules.deal(number)
            result = solve(start, states=_STATES[is_fast], compiled=is_fast)
            if result.verdict == "winnable":
                positions = accumulate(result.moves, Position.apply, initial=start)
                yield number, list(zip(positions, [*result.moves, None], strict=True))
                return


def _card_moves(position: Position, moves: list[Move] | tuple[Move, ...]) -> Iterator[_Seen]:
    index, stacks = tables_of(position.rules).index, stacks_of(position)
    for move in moves:
        if move.source in index and move.target in index and not move.action:
            source, target = index[move.source], index[move.target]
            placed = "is built on" if stacks[target] else "is filled"
            happening = _MEETINGS.get(outline(position, move).way, placed)
            yield _Seen(move, source, target, max(move.size, 1), happening)


def _example_fault(rules: Rules, claim: Example) -> str | None:
    *before, move = claim.moves
    try:
        position = Line(claim.deal, tuple(before)).end(rules)
        position.move(move)
    except KabaleError as error:
        return f"the example is refused: {error}"
    cards = position.pile(move.source)[-1:] + position.pile(move.target)[-1:]
    return None if cards == (claim.card, claim.onto) else f"{move} plays other cards"


def _fault(claim: object, position: Position, seen: list[_Seen], is_opening: bool) -> str | None:
    stacks, piles = stacks_of(position), position.rules.piles
    match claim:
        case Never(who, happening):
            return next(
                (
                    f"{piles[at].name} {happening}{by}"
                    for at, by in _cases(claim, stacks, seen)
                    if at in who
                ),
                None,
            )
        case GoesOnlyTo(sources, targets, least, most):
            for each in seen:
                is_meant = each.source in sources and least <= each.cards <= most
                if (
                    is_meant
                    and each.target not in targets
                    and each.happening not in _MEETINGS.values()
                ):
                    return f"{each.move} is legal"
        case Ends(at, length, ranks):
            cards = position.rules.deck.cards
            held = tuple(cards[kind if kind >= 0 else ~kind].rank for kind in stacks[at])
            if held[: len(ranks)] != ranks[: len(held)]:
                return f"{piles[at].name} holds other ranks"
            if len(held) != length and position.is_won():
                return f"the game is won with {counted(len(held), 'card')} on {piles[at].name}"
        case FallShort(who, longest):
            if sum(len(stacks[at]) for at in who) >= longest:
                return "every foundation has its longest run"
        case StockStartsWith(count) if is_opening:
            if (left := len(stacks[tables_of(position.rules).pack])) != count:
                return f"the stock has {counted(left, 'card')}"
        case Example() | StockStartsWith():
            pass
        case _:
            return f"nothing can test the claim {claim!r}"
    return None


def _cases(claim: Never, stacks: tuple[Stack, ...], seen: list[_Seen]) -> Iterator[tuple[int, str]]:
    """The piles to which it happens here, each with the move that does it, if one does."""
    match claim.happening:
        case "is empty":
            return ((at, "") for at in claim.piles if not stacks[at])
        case "holds two cards":
            return ((at, "") for at in claim.piles if len(stacks[at]) > 1)
        case "holds a face-down card":
            return ((at, "") for at in claim.piles if min(stacks[at], default=0) < 0)
        case "gives several cards":
            return ((each.source, f" in {each.move}") for each in seen if each.cards > 1)
        case _:
            return ((e.target, f" in {e.move}") for e in seen if e.happening == claim.happening)
