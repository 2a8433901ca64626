"""The compiled format, key by key. docs/format.md says what each part means.

The writer, the JSON Schema and the runtime's types all follow from this table. Once a
key is released it keeps its name and meaning, whatever becomes of the field that it is read from.

A *shape* is one of `LEAVES`, the name of a record or a family, or words between bars. After it,
`[]` makes a list, `[+]` a list that is never empty, `[card]` a list with an entry for each kind
of card, `[base]` one with an entry for each rank, and `?` allows null.

A file gets the lowest format that has all that is in it, so that older runtimes play what they can.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from kabale.kernel import card_rules
from kabale.kernel.ir import amounts, chosen, conditions, labels, steps, tables, wilds
from kabale.kernel.ir.marking import Remark

MARK = "kabale-rules"
FORMAT = 2  # the newest
LARGEST = 2**53 - 1  # JavaScript holds every whole number up to this one

# `any_pile` may also be a pile of the move at hand, or the pack. `cards` is a set of kinds.
LEAVES = "number fraction flag text pile any_pile counter card cards relation wording".split()

# The shuffles that every runtime has, by the long name of the word that stands for each.
SHUFFLES = {None: "splitmix64", "freecell:microsoft": "microsoft"}

# The keys that were added since the format was first released, which a file may lack.
ADDED_KEYS = "digest language caption letter advice layer angle destinations".split()

REFUSALS = "refusal-"  # how the ids start of the messages that `wording` holds


class Record(NamedTuple):
    """A JSON object: the shape of each key, and the field of `source` that it is read from."""

    source: type | None
    shapes: Mapping[str, str]
    fields: Mapping[str, str]
    since: int  # the first format that has it
    later: Mapping[str, int]  # the same for each key that is written only where a game uses it


def _record(source: type | None, keys: str = "", *, since: int = 1, later: str = "") -> Record:
    """Each word of `keys` is `key:shape`, or `key=field:shape` if the two names differ.

    The `later` keys came with format 2. One is left out while its field is empty or at its default.
    """
    word = re.compile(r"(\w+)(?:=(\w+))?:(\S+)")
    found = word.findall(f"{keys} {later}")
    shapes = {key: shape for key, _, shape in found}
    fields = {key: field or key for key, field, _ in found}
    return Record(source, shapes, fields, since, {key: 2 for key, _, _ in word.findall(later)})


_RANGE = "least:number most:number"
_PICKING = f"""
    {_RANGE} each=cards:check alike:relation? values:number[card] totals:number[] when:check[]
    then:step[] sources_text:text alike_text:text key:text
"""

RECORDS = {
    "file": _record(
        tables.Tables,
        """
        name:text description:text language:text english:section[] deck:deck
        shuffle:splitmix64|microsoft
        relations:relation_table[] piles:pile_rules[+] counters:counter_rules[+] opening:step[]
        stock:pile? passes:number? actions:action[] sets:set[] after_move:step[] win:check
        lose:check score:amount? facts:facts winnable:rated_deal[] wording:wording spec:text
        digest:text advice:advice?
        """,
        later="turning:step[] choices:choice[] labels:label[]",
    ),
    "section": _record(None, "heading:text paragraphs:text[]"),
    "deck": _record(
        None, "cards:face[+] pack:card[+] ranks:text[]", later="marks:mark[] kin:card[]"
    ),
    "mark": _record(None, "name:text label:text symbol:text? colour:text? shown:flag", since=2),
    "face": _record(
        None,
        "code:text label:text letter:text name:text rank:text? suit:text? colour:text? "
        "symbol:text? value:number? height:number?",
        later="marks:text[]",
    ),
    "relation_table": _record(card_rules.Relation, "rows:cards[card] demands=parts:demand[]"),
    "demand": _record(card_rules.Part, "rows:cards[card] pair_fault:text run_fault:text"),
    "pile_rules": _record(
        tables.PileRules,
        """
        name:text prefix:text title:text caption:text group:text
        role:tableau|foundations|cells|reserve|aside|stock|waste
        x:fraction y:fraction fan:none|down|right|left room:fraction layer:number angle:fraction
        capacity:number lifts:lift[] accepts:accept[] only:check covered_by:pile[] turns_up:flag
        after_leave:step[]
        """,
        later="free:check",
    ),
    "counter_rules": _record(
        tables.CounterRules,
        f"name:text label:text start:number shown:flag {_RANGE}",
        later="names:text[]",
    ),
    "check": _record(tables.Check, "test:test text:text clauses:check[]"),
    "lift": _record(
        tables.Lift,
        f"""
        {_RANGE} run:relation? carries_hidden=hidden:flag whole:nothing|run|pile keep:number
        targets:pile[]? when:check[] limit:limit? inside:flag targets_text:text
        """,
    ),
    "limit": _record(
        tables.Limit, "rooms=table:number[+][+] cells:pile[] spaces:pile[] units:relation?"
    ),
    "accept": _record(
        tables.Accept,
        f"""
        sources:pile[] {_RANGE} empty:check build:relation? run:relation? on_face_down:cards
        when:check[] landing:place|pair|swap discard:pile then:step[] sources_text:text key:text
        """,
    ),
    "set": _record(tables.Collect, f"sources:pile[] target:pile {_PICKING}"),
    "choice": _record(
        tables.Choose,
        f"name:text pile:pile? sources:pile[] reach:number[] target:any_pile {_PICKING} label:text",
        since=2,
    ),
    "action": _record(
        tables.Action, "name:text pile:pile? when:check[] steps:step[] redeal:flag label:text"
    ),
    "advice": _record(None, "core:text study:text seal:number", later="kinds:number[]"),
    "label": _record(None, "label:text caption:text", since=2),
    "rated_deal": _record(None, "deal:number difficulty:fraction"),
    "facts": _record(
        None, "idle_counters:counter[] peeks:flag safety:safety[] destinations:destination[]"
    ),
    "destination": _record(None, "pile:pile cards:cards final:flag"),
    "safety": _record(
        None,
        """
        base:number foundations:foundation[] dealt:pile[] first_cards:card[] needs:cards[][card]
        sources:pile[] late_sources:pile[] refills:refill[]
        """,
    ),
    "foundation": _record(None, "pile:pile chains:card[][]"),
    "refill": _record(None, "pile:pile sources:pile[]"),
}

# An instruction is a record whose key `op` says which of its family it is.
FAMILIES = {
    "test": {
        "count": _record(conditions.Count, f"tests:test[] {_RANGE}"),
        "compare": _record(amounts.Compare, f"amount:amount {_RANGE}"),
        "card_in": _record(conditions.CardIn, "cards=mask:cards"),
        "card_at_base": _record(conditions.CardAtBase, "cards=masks:cards[base]"),
        "follows": _record(
            conditions.Follows,
            "relation:relation piles:any_pile[] place:top|bottom|anywhere|level",
        ),
        "holds": _record(
            conditions.Holds, "pile:any_pile place:top|bottom|anywhere|everywhere test:test"
        ),
        "run": _record(conditions.Run, "pile:any_pile relation:relation"),
        "top_run": _record(
            conditions.TopRun, f"pile:any_pile relation:relation {_RANGE} test:test"
        ),
        "can_play": _record(conditions.CanPlay, "sources:any_pile[] targets:any_pile[]"),
        "stands_in": _record(
            wilds.StandsIn,
            "wild:cards plain:cards run:relation? build:relation? built:relation? starts:cards[+]",
        ),
    },
    "amount": {
        "constant": _record(amounts.Constant, "number:number"),
        "counter": _record(amounts.CounterValue, "counter:counter"),
        "card_value": _record(amounts.CardValue, "values:number[card]"),
        "depth": _record(amounts.Depth),
        "size": _record(amounts.SizeOf, "piles:any_pile[] hidden:flag"),
        "worth": _record(
            amounts.WorthOf, "piles:any_pile[] values:number[card] place:top|bottom|everywhere"
        ),
        "fold": _record(amounts.Fold, "operation:sum|product|least|greatest amounts:amount[+]"),
        "divide": _record(amounts.Division, "amount:amount by:amount remainder:flag", since=2),
        "over_cards": _record(
            amounts.OverCards,
            "piles:any_pile[] last:amount test:test like:number[card] once:number[card] "
            "operation:sum|least|greatest amount:amount",
            since=2,
        ),
        "chosen_from": _record(chosen.ChosenFrom, "piles:pile[]", since=2),
        "lookup": _record(amounts.Lookup, "amount:amount table:number[+]"),
        "either": _record(amounts.Either, "test:test then:amount otherwise:amount"),
    },
    "step": {
        "transfer": _record(
            steps.Transfer,
            "sources:any_pile[] target:any_pile count:number face:up|down|keep test=cards:test "
            "from_bottom:flag under:flag",
        ),
        "play": _record(
            steps.Play,
            "source:any_pile targets:any_pile[] size:number test=cards:test otherwise:step[]",
        ),
        "turn": _record(steps.Turn, "pile:any_pile face_up:flag count:number"),
        "shuffle": _record(steps.Shuffle, "pile:any_pile"),
        "remark": _record(
            Remark,
            "pile:any_pile count:amount becomes:card[card] noticed:cards test=cards:test",
            since=2,
        ),
        "close_up": _record(steps.CloseUp, "piles:any_pile[]"),
        "set_counter": _record(steps.SetCounter, "counter:counter amount:amount add:flag"),
        "set_base": _record(steps.SetBase, "pile:any_pile heights:number[card]"),
        "if": _record(steps.If, "test:test then:step[] otherwise:step[]"),
        "repeat": _record(steps.Repeat, "steps:step[] times:number?"),
        "times": _record(steps.Times, "amount:amount steps:step[]", since=2),
        "labelled": _record(labels.Labelled, "label:text own=pile:any_pile? steps:step[]", since=2),
    },
}


@cache
def split(shape: str) -> tuple[str, str]:
    """A shape without its last suffix, and that suffix, which may be empty."""
    suffix = re.search(r"(\?|\[[a-z+]*\])?$", shape)
    assert suffix
    return shape[: suffix.start()], suffix[0]
