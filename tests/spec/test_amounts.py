"""An amount does just what the number that it comes to does, and a slip in one is explained."""

import pytest

import kabale

GAME = """
format: 2
name: Trial
deck: {suits: [H, S]}
counters: {n: 0}
piles:
  tableau: {deal: [1, 4, 2], build: any, turn_up: false}
  reserve: {count: 2, deal: [%d, 0]}
  foundations: {count: 1, empty: any, build: any, size: {max: 9}}
  stock: {to: none}
actions: {go: {then: %s}}
"""
STEPS = [
    "{deal: N, to: tableau}",
    "{deal: N, to: tableau, face: [top, 2, 0]}",
    "{deal: N, to: tableau, face: alternate}",
    "{deal: N, to: tableau, packet: 2, where: {size: {max: 3}}}",
    "{deal: N, to: tableau, from: r1, divert: {cards: red}}",
    "{fill: N, to: tableau}",
    "{fill: N, to: tableau, from: r1, face: down}",
    "{gather: tableau, to: r2, count: N}",
    "{gather: t3, to: t3, count: N, take: bottom}",
    "{gather: t2, to: r2, keep: N, cards: black}",
    "{gather: t2, to: r2, keep: 1, count: N}",
    "{turn: down, in: tableau, count: N}",
    "{play: tableau, size: N}",
    "{repeat: {rotate: t2}, times: N}",
]


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("amount", ["n", "{size: r1}"])
def test_a_step_does_with_an_amount_what_it_does_with_that_number(step, amount):
    for n in 1, 3, 5:
        plain, worked = (
            kabale.loads(GAME.replace("n: 0", f"n: {{start: {n}, max: 6}}") % (n, each))
            for each in (step.replace("N", str(n)), step.replace("N", amount))
        )
        assert worked.deal(n).apply("go").to_dict() == plain.deal(n).apply("go").to_dict()


@pytest.mark.parametrize(
    "condition",
    [
        "{every: t3, size: N}",
        "{total: tableau, size: {min: N, max: 7}, hidden: 0}",
        "{some: tableau, top_value: {max: N}, size: {min: 2}}",
        "{some: tableau, count: {min: N}, size: {min: 2}}",
        "{counter: {n: {max: N}, m: 0}}",
    ],
)
def test_a_range_takes_amounts(condition):
    answers = set()
    for n in range(9):
        text = GAME.replace("n: 0", "n: 3, m: 0") % (n, "{shuffle: t1}") + f"win: {condition}"
        if n < 8 or "max: 7" not in condition:
            plain = kabale.loads(text.replace(" N", f" {n}")).deal(2).is_won()
        else:
            plain = False  # a range that is back to front is refused
        assert kabale.loads(text.replace(" N", " {size: r1}")).deal(2).is_won() == plain, n
        answers.add(plain)
    assert answers == {True, False}


def test_a_joker_has_no_rank_and_is_like_no_card():
    def score(amount):
        text = GAME.replace("S]}", "S], jokers: 2}") % (1, "{shuffle: t1}")
        text += f"score: {{amount: {amount}}}"
        return kabale.loads(text).position({"t1": "JK 5H JK 5S"}, partial=True).score()

    assert score("{each: card, in: t1}") == 4
    assert score("{each: rank, in: t1}") == 1
    assert score("{each: card, in: t1, of: {size: t1, like: rank}}") == 4


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("size: {max: my-count}", "a when can compare"),
        ("size: {of: my-count}", "a when can compare"),
        ("capacity: {size: stock}", "a when can compare"),
        ("unit: {size: 1, keep: {of: my-count}}", "a when can compare"),
        ("deal: {of: my-count}", "the step deal takes an amount"),
        ("passes: {of: my-count}", "redeal_when can ask"),
    ],
)
def test_a_key_that_takes_no_amount_says_what_does(keys, advice):
    with pytest.raises(kabale.SpecError, match=f"this number is fixed; {advice}"):
        klondike(f"counters: {{my-count: 0}}\npiles: {{tableau: {{{keys}}}}}")


def klondike(text):
    return kabale.loads(f"format: 2\nname: Trial\nextends: klondike\n{text}")


@pytest.mark.parametrize(
    ("span", "inside", "outside", "words"),
    [
        ("{max: -1}", -1, 0, "is at most -1"),
        ("{min: -3, max: -2}", -3, -4, "is at least -3"),
        ("{min: 10000}", 10000, 9999, "is at least 10,000"),
        ("{min: 0, max: 3}", 0, -1, "is from 0 to 3"),
        ("{max: 3}", -1, 4, "is at most 3"),
    ],
)
def test_a_range_asks_about_any_value_that_a_counter_can_have(span, inside, outside, words):
    for start in inside, outside:
        counter = f"counters: {{n: {{start: {start}, min: -5}}}}"
        rules = klondike(f"{counter}\nlose: {{counter: {{n: {span}}}}}")
        assert bool(rules.deal(1).legal_moves()) == (start == outside)
    assert words in rules.describe()["Goal"][-1]


def test_no_pile_has_fewer_cards_than_none():
    with pytest.raises(kabale.SpecError, match="never below 0"):
        klondike("lose: {some: tableau, size: {max: -1}}")


def test_a_counter_or_a_group_may_be_called_color():
    names = "counters: {color: 1}\nlose: {amount: color, equals: 1}"
    assert not klondike(names).deal(1).legal_moves()
    assert not klondike("piles: {color: {role: cells}}\nlose: {empty: color}").deal(1).legal_moves()


LOOPS = "{each: card, in: t1, of: " * 6 + "card" + "}" * 6


@pytest.mark.parametrize(
    ("amount", "cause"),
    [
        ("{of: n, divided_by: 0}", "divided_by cannot be 0"),
        ("n/2", "{of: a, divided_by: b, modulo: c}"),
        ("{of: n, mod: 2}", "write {of: a, modulo: b}"),
        ("{max: [n, 2]}", "write {greatest: [a, b]}"),
        ("{greatest: n}", "greatest takes a list of amounts, or an amount with each"),
        ("{each: tableau, in: t1}", "in goes with each: card, rank, suit or colour"),
        ("{each: card, of: 1}", "each: card goes with in"),
        ("{each: card, in: t1, size: t2}", "beside in, write of: {size: ...}"),
        ("{top_value: t1, last: 2}", "last goes with size, value or in"),
        ("{size: t1, like: rank}", "like needs a card to compare with"),
        ("rank", "there is no move here for 'rank'"),
        (LOOPS, "more than the limit of 200,000 parts"),
    ],
)
def test_a_slip_in_an_amount_is_explained(amount, cause):
    with pytest.raises(kabale.SpecError) as error:
        kabale.loads(GAME % (1, f"{{set: {{n: {amount}}}}}"))
    assert cause in str(error.value)
