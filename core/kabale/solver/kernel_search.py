"""Best-first search on the kernel: slow, but it plays any rule set and needs no Numba."""

from __future__ import annotations

import heapq

from kabale.kernel import Move, Position
from kabale.kernel.safety import safe_moves
from kabale.solver.budget import Budget
from kabale.solver.result import Result


def search(start: Position, budget: Budget) -> Result:
    tables = start.rules._tables
    homes = tables.with_role("foundations")
    reached: dict[Position, tuple[Position, Move] | None] = {start: None}
    queue = [(0, 0, start)]
    while queue:
        if limit := budget.interruption():
            return Result("unknown", states=len(reached), limit=limit)
        position = heapq.heappop(queue)[2]
        if position.is_won():
            moves = []
            while step := reached[position]:
                position, move = step
                moves.append(move)
            return Result("winnable", tuple(reversed(moves)), len(reached))
        for move in safe_moves(position)[:1] or position.legal_moves():
            after = position.apply(move)
            if after not in reached:
                if len(reached) >= budget.states:
                    return Result("unknown", states=len(reached), limit="states")
                if len(reached) * 2000 >= budget.memory:
                    return Result("unknown", states=len(reached), limit="memory")
                reached[after] = position, move
                score = 0
                for at, stack in enumerate(after._stacks):
                    if at not in homes:
                        score += sum(
                            2 + (c < 0 or c > min(stack[: i + 1])) for i, c in enumerate(stack)
                        )
                heapq.heappush(queue, (score, -len(reached), after))
    return Result("unwinnable", states=len(reached))
