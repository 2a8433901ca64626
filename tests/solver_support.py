"""Randomly drawn rules on small decks, and comparisons of the compiled search with the kernel."""

import random

import kabale
from kabale.solver import solve
from scout_support import Scouting

RANKS = ["A", "2", "3", "4", "5", "6", "7"]
MATCHES = [{"colour": "alternate"}] * 3 + [
    {"colour": "same"},
    {"suit": "same"},
    {"suit": "different"},
    {},
]
PATTERNS = [
    *("A", "red", "2..3", "C", {"not": "2"}, "base"),
    {"follows": {"order": "up", "pile": "tableau"}},
    {"follows": {"order": "same", "pile": "t1", "at": "anywhere"}},
    {"follows": {"colour": "same", "pile": "t2", "at": "bottom"}},
]


class Drawer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.decks = random.Random(f"deck {seed}")

    def pick(self, *choices):
        return self.random.choice(choices)

    def maybe(self, chance, **keys):
        return keys if self.random.random() < chance else {}

    def card_rule(self):
        order = self.pick(*["down"] * 8, "either", "up")
        return {"order": order, **self.pick(*MATCHES), **self.maybe(0.1, wrap=True)}

    def unit(self, build):
        return self.pick(
            *[build] * 5,
            *["single"] * 2,
            "any",
            {"order": "down", "suit": "same"},
            {**build, "limit": "supermove"},
            ["single", {**build, "whole": self.pick("run", "pile")}],
            self.pick({**build, "keep": 1}, {"face_down": True}, {**build, "size": {"max": 2}}),
        )

    def stock(self):
        draw = {
            "draw": self.pick(1, 1, 2, 3),
            "passes": self.pick(1, 2, 3, "unlimited", "unlimited"),
        }
        return self.pick(*[draw] * 5, {"to": "tableau"}, {"draw": [2, 1], "passes": 2})

    def condition(self):
        piles, pattern = self.pick("tableau", "t1", "foundations", "t1..t2"), self.pick(*PATTERNS)
        asked = self.pick(
            {self.pick("top", "bottom", "holds", "only"): pattern},
            {self.pick("size", "hidden"): {"max": self.pick(0, 1, 2)}},
            {"run": self.card_rule()},
            {self.pick("value", "top_value"): {"max": self.pick(2, 3, 6)}},
            {"top_run": {**self.card_rule(), "size": {"min": self.pick(1, 2)}, "lead": pattern}},
        )
        return self.pick(
            {self.pick("every", "some", "none"): piles, **asked},
            {"some": "tableau", "count": {"min": 1, "max": 2}, **asked},
            {"total": piles, "size": {"min": 2}},
            {"counter": {"n": {"max": 1}}},
        )

    def step(self):
        piles, pattern = self.pick("tableau", "t1", "t2"), self.pick(*PATTERNS)
        step = self.pick(
            {"play": piles, "cards": self.pick("any", pattern), "size": self.pick(1, 1, 2)},
            {"repeat": {"play": piles}, **self.maybe(0.5, times=2 if piles == "t1" else "n")},
            {"sink": pattern, "in": piles},
            {"rotate": piles, "take": self.pick("top", "bottom")},
            {"turn": self.pick("up", "down"), "in": piles, "count": 2},
            {"gather": "t1", "to": "t2", "cards": pattern, "face": self.pick("up", "down", "keep")},
            {"deal": 1, "from": "t1", "to": "t2", "divert": {}, "under": self.pick(True, False)},
            {"close_up": "tableau"},
            {"base": "t1"},
            {"set": {"n": 2}},
            {"add": {"n": -1}},
            {"shuffle": "t1", "when": {"counter": {"n": 2}}},
        )
        can_play = {"can_play": {"from": "t1", "to": self.pick("tableau", "foundations")}}
        return self.maybe(0.5, when=self.pick(self.condition(), can_play)) | step

    def building(self, cards):
        build, count = self.card_rule(), self.pick(2, 3, 3, 4)
        has_stock = self.random.random() < 0.6
        spare = self.pick(0, 0, 0, 2)
        dealt = cards - spare - (self.pick(3, 4, 6) if has_stock else 0)
        tableau = {
            "deal": [(dealt + at) // count for at in range(count)],
            "face": self.pick("up", "top"),
            "build": build,
            "unit": self.unit(build),
            "empty": self.pick("any", "any", "none", "3", "4"),
            **self.maybe(0.5 * bool(spare), refill="reserve"),
            **self.maybe(0.1 * has_stock, refill=self.pick("stock", "waste", ["waste", "stock"])),
            **self.maybe(0.05, capacity=5),
        }
        homes = {"take_back": self.pick(True, False)}
        homes |= self.maybe(0.1, empty="base", build={"order": "up", "suit": "same", "wrap": True})
        homes |= self.maybe(0.05, build={"order": "up", "colour": "same"})
        piles = {"tableau": tableau, "foundations": homes}
        piles |= self.maybe(0.3, cells={"count": self.pick(1, 1, 2)})
        piles |= self.maybe(bool(spare), reserve={"deal": spare, "face": "top"})
        return {"piles": piles | self.maybe(has_stock, stock=self.stock())}

    def klondike(self, cards):
        """The games in which most shortcuts are on at once."""
        spec = self.building(cards)
        build = {"order": "down", **self.pick({"colour": "alternate"}, {"colour": "same"}, {})}
        tableau = spec["piles"]["tableau"]
        spec["piles"]["tableau"] = {key: tableau[key] for key in ("deal", "face", "empty")}
        spec["piles"]["tableau"] |= {"build": build, "unit": build}
        return spec

    def waiting(self, cards):
        """Games with spare cards, in a stock or one to a pile, and with twins as a rule."""
        spec = self.pick(self.klondike, self.klondike, self.klondike, self.building)(cards)
        piles, spare = spec["piles"], self.pick(0, 0, 2, 3)
        stock = self.pick(cards // 4, cards // 3, cards // 2, 0) if spare else cards // 3
        count = self.pick(2, 3, 3, 4)
        piles["tableau"]["deal"] = [(cards - spare - stock + at) // count for at in range(count)]
        piles["tableau"].pop("refill", None)
        piles["reserve"] = {"count": spare, "deal": 1} if spare else None
        draw = self.pick(*[{"passes": "unlimited"}] * 2, self.stock())
        piles["stock"] = draw if stock else None
        return {"piles": {name: pile for name, pile in piles.items() if pile}}

    def clearing(self, cards):
        count, rule = (
            self.pick(3, 4),
            self.pick({"order": "either"}, {"order": "either", "wrap": True}, self.card_rule()),
        )
        tableau = {"count": count, "deal": (cards - self.pick(2, 4)) // count, "empty": "none"}
        if self.random.random() < 0.3:
            pair = self.pick({"order": "same"}, {"sum": 5})
            homes = {"count": 1, "empty": "none", "build": "none"}
            piles = {
                "tableau": tableau | {"pair": pair},
                "foundations": homes,
                "stock": self.stock(),
            }
            piles |= self.maybe(0.5, waste={"pair": pair})
        else:
            piles = {
                "tableau": tableau,
                "stock": {},
                "waste": {"deal": 1, "build": rule, "unit": "none"},
            }
            piles |= self.maybe(0.2, foundations={"count": 1, "empty": "2", "build": rule})
            tableau |= self.maybe(0.2, build=self.card_rule(), empty=self.pick("any", "none"))
        return {"piles": piles, "win": {"empty": "tableau"}}

    def vary_deck(self, deck):
        """Make the deck uneven, and say how many cards that adds."""
        pick, ranks, more = self.decks.choice, deck["ranks"], 0
        if pick([True, False, False]):
            own = pick([ranks[:-1], [*ranks, "0"]])
            deck["suits"][-1] = {"code": deck["suits"][-1], "ranks": own}
            more = len(own) - len(ranks)
        if not more or pick([True, False]):
            dragon = {"code": "DR", "name": "dragon", "count": 2, "colour": "red", "value": 2}
            joker = {"code": "JK", "name": "joker", "count": 2, "wild": "remembers"}
            copy = {"code": "AC", "count": 1}
            added = pick([[dragon], [joker], [joker], [joker, dragon | {"wild": True}], [copy]])
            deck["cards"] = ["any", *added]
            more += sum(card["count"] for card in added)
        return more * deck["packs"]

    def pyramid(self, cards):
        """Pairs, from piles that cover each other."""
        pair = self.pick({"order": "same"}, {"sum": 5}, {"sum": 4}, {"order": "either"})
        shape, deal = self.pick(([1, 2, 3], 1), ([1, 2, 3, 4], 1), ([1, 2], 2), ([2, 3], 2))
        tableau = {"shape": shape, "deal": deal, "covered_by": "below", "empty": "none"}
        tableau |= self.maybe(0.1, refill="stock") | self.maybe(0.1, empty="2")
        homes = {"count": 1, "only": self.pick("4", "A"), "empty": "any", "build": "any"}
        piles = {"tableau": tableau | {"pair": pair}, "foundations": homes, "waste": {"pair": pair}}
        piles["stock"] = self.pick(self.stock(), {"face": "top", "passes": 2, "pair": pair})
        piles |= self.maybe(0.1, cells={"count": 1, "pair": pair})
        return {"piles": piles} | self.maybe(0.6, win={"empty": "tableau"})

    def heaps(self, cards):
        """Cards that cannot move on once they are laid down, but to go home."""
        tableau = {"count": self.pick(1, 2, 3), "build": "any", "from": "waste"}
        tableau |= self.maybe(0.4, deal=2, face=self.pick("up", "top"))
        homes = self.pick({}, {}, {"build": {"order": "up"}}, {"take_back": True})
        stock = {"draw_when": {"empty": "waste"}}
        return {"piles": {"tableau": tableau, "foundations": homes, "stock": stock}}

    def spec(self, odd, make=None):
        suits, packs = self.pick(*[("CDHS", 1)] * 4, ("CHS", 1), ("CH", 1), ("CH", 2))
        ranks = RANKS[: self.pick(4, 4, 5) + 2 * (len(suits) * packs == 2)]
        usual = self.pick(*[self.building] * 3, self.klondike, self.clearing)
        make = getattr(self, make) if make else usual
        spec = {
            "format": 1,
            "name": "Drawn",
            "deck": {"ranks": ranks, "suits": list(suits), "packs": packs},
        }
        more = self.vary_deck(spec["deck"]) if self.decks.random() < 0.25 else 0
        spec |= make(len(ranks) * len(suits) * packs + more)
        if loose := [card["name"] for card in spec["deck"].get("cards", ()) if "name" in card]:
            spec["piles"]["aside"] = {"empty": "any", "build": "any", "only": loose}
        if odd:
            tableau = spec["piles"]["tableau"]
            spec |= {"counters": {"n": 1}, **self.maybe(0.4, after_move=self.step())}
            spec |= self.maybe(0.6, win=self.condition())
            tableau |= self.maybe(0.4, when=self.condition()) | self.maybe(0.2, then=self.step())
            tableau |= self.maybe(0.2, after_leave=self.step()) | self.maybe(0.1, covered_by="left")
            tableau |= self.maybe(0.1, swap={"order": "same"}) | self.maybe(
                0.1, only={"not": self.pick(*PATTERNS)}
            )
            tableau |= self.maybe(0.1, **{"from": self.pick("left", "t1", "tableau")})
            if "stock" in spec["piles"]:
                spec["piles"]["stock"] |= self.maybe(0.2, draw_when=self.condition())
        return spec


def drawn_rules(seed, odd=False, make=None):
    """A small rule set, by the method `make` if given. An `odd` one has conditions and effects."""
    drawer = Drawer(seed)
    for _ in range(20):
        try:
            return kabale.from_spec(drawer.spec(odd, make))
        except kabale.SpecError:
            continue
    raise AssertionError(f"seed {seed} draws no valid rules")


def compare_verdicts(position, states=20_000):
    """The verdict of the search that skips nothing, which the pruned search must share."""
    plain = solve(position, states=states, prune=False)
    if plain.verdict != "unknown":
        pruned = solve(position, states=50 * states)
        assert pruned.verdict == plain.verdict, (position.rules.to_dict(), position.to_dict())
        assert pruned.fast
    return plain.verdict


def whole_graph(start, most=1500):
    """The fewest moves to each position, by breadth-first search, or None if there are too many.

    A win ends the game.
    """
    order, depths = [start], {start: 0}
    for position in order:
        for move in () if position.is_won() else position.legal_moves():
            if (after := position.apply(move)) not in depths:
                depths[after] = depths[position] + 1
                order.append(after)
        if len(order) > most:
            return None
    return depths


def kernel_successors(position):
    return {move: position.apply(move) for move in position.legal_moves()}


def compiled_successors(start):
    """A function like `kernel_successors`, for the positions that follow this one."""
    scouting = Scouting(start.rules)
    return lambda position: {move: after for (move,), after in scouting.lines(position).items()}


def perft(position, depth, successors):
    """How many sequences of so many legal moves there are."""
    after = successors(position).values()
    return len(after) if depth == 1 else sum(perft(each, depth - 1, successors) for each in after)
