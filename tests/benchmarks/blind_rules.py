"""A blind test of the rules text: can a reader judge moves by it, with no sight of the spec?

    python tests/benchmarks/blind_rules.py write QUESTIONS KEY.json [--seed N]
                                                 [--lang CODE] [--games N]
    python tests/benchmarks/blind_rules.py score KEY.json REPLIES

`write` puts a file for each game in the folder QUESTIONS, and the answers in KEY.json, which the
reader must not see. The games are the classics and 30 others, drawn by the seed; with `--games`, so
many are drawn, half of them classics. With `--lang`, the rules and the names of piles and cards are
in that language. Each game has ten moves, from three or more positions of seeded play. Five are
legal. Five are near misses: refused moves that are like a legal one, spread over the different
rules that refuse them.

REPLIES has a line for each move, such as `klondike-3 legal` or `klondike-4 illegal`. `score` prints
the share that is right, and each miss. A move with no reply is a miss.
"""

import argparse
import json
import random
import re
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import kabale
from kabale.cli.commands.rules import rules_page
from kabale.conformance.seeded.lines import playout
from kabale.kernel.internal import outline, read_move, tables_of, voice_of
from kabale.kernel.play.kinds import kind_of
from kabale.plugins.registry import installed_registry
from kabale.spec.catalogue import catalogue

OTHERS, EACH_WAY, STEPS, MOST_DEALS = 30, 5, 80, 40
MOST_TRIED = 1500  # moves that are judged in one position
NO_RULE = ("face-down card cannot move", "is covered by")  # one such miss a game is enough
EASY = re.compile("no card can be|not foundations|only one card can leave (foundation|the waste)")

INSTRUCTIONS = """\
Each file has a game's rules, and then positions with moves to judge. Go by the rules alone.

A pile's cards are listed from the bottom to the top, and ## is a face-down card. A card's letter
is that of the rules' language: the Danish E, B, D and K are ace, jack, queen and king, and the
Norwegian jack is Kn. A base rank is shown by its English code, with T for ten. Each move is made
in the position above it, and does not change that position. A move is legal if the rules allow it,
however useless it is.

Reply with one line for each move: its name and then legal or illegal, as in `klondike-3 legal`.
"""


def games(seed, count):
    entries = catalogue(installed_registry())
    classics = [each.slug for each in entries if each.classic]
    others = sorted(each.slug for each in entries if not each.classic)
    chance = random.Random(seed)
    if count is None:
        return sorted(classics) + chance.sample(others, OTHERS)
    chosen = chance.sample(sorted(classics), min(count // 2, len(classics)))
    return chosen + chance.sample(others, count - len(chosen))


def cards_text(voice, cards):
    return " ".join(voice.label(card) if card.face_up else "##" for card in cards)


def position_text(voice, position):
    """What the player sees: no face-down card, and nothing of the seed."""
    rules, lines = position.rules, []
    heights = defaultdict(set)
    for pile in rules.piles:
        heights[pile.group].add(pile.y)
    for at, pile in enumerate(rules.piles):
        cards = position.pile(pile.name)
        shown = re.sub(
            r"(## ){5,}#*", lambda m: f"[{m[0].count('##')} face down] ", cards_text(voice, cards)
        )
        is_spread = len(heights[pile.group]) > 1 and len(cards) < 30
        place = f" (at x {pile.x:g}, y {pile.y:g})" * is_spread
        lines.append(f"  {voice.title(at)}{place}: {shown.strip() or 'empty'}")
    tables, values = tables_of(rules), position.to_dict()
    for at, counter in enumerate(tables.counters):
        if counter.shown and counter.name != "seed":
            of = f" of {tables.passes}" * (counter.name == "pass")
            lines.append(f"  {voice.counter(at)} = {values[counter.name]}{of}")
    return "\n".join(lines)


def move_text(voice, position, move):
    """The same words whether it is legal or not."""
    titles = {pile.name: voice.title(at) for at, pile in enumerate(position.rules.piles)}
    if move.action:
        actions = tables_of(position.rules).actions
        labels = {each.name: voice.action(each.label) for each in actions if each.label}
        if move.is_deal:
            return "deal from the stock, or redeal" + "".join(
                f", or choose {label}" for name, label in labels.items() if name == "deal"
            )
        return f"choose {labels[move.action]}" + (move.source and f" on {titles[move.source]}")
    if len(move.sources) > 1:
        tops = (f"{cards_text(voice, position.pile(s)[-1:])} ({titles[s]})" for s in move.sources)
        return f"play together, as a set, {' and '.join(tops)} to {titles[move.target]}"
    pile = position.pile(move.source)
    cards = pile[-move.size :] if move.size > 0 else (pile[move.size],)
    alone = ", alone from inside the pile," * (move.size < 0)
    way = f"from {titles[move.source]} to {titles[move.target]}"
    return f"play {cards_text(voice, cards)}{alone} {way}"


def nearness(position, move):
    """How much the cards look like a run, and the lead card like one that fits where it goes."""
    if move.action or len(move.sources) > 1:
        return 2
    cards = position.pile(move.source)[-abs(move.size) :][: max(move.size, 1)]
    links = [likeness(card, under) for under, card in pairwise(cards)]
    fit = [likeness(cards[0], under) for under in position.pile(move.target)[-1:]] or [2]
    return fit[0] - sum(link < 2 for link in links)


def likeness(card, under):
    if not (card.face_up and under.face_up and card.rank and under.rank):
        return 2
    gap = abs(card.rank.value - under.rank.value)
    return 2 * (gap in (1, 12)) + (gap in (0, 2)) + (card.suit == under.suit)


def plausible(position):
    """Each action, and any face-up cards to any other pile."""
    tables = tables_of(position.rules)
    for action in tables.actions:
        on = "" if action.pile is None else f":{tables.piles[action.pile].name}"
        yield from read_move(position.rules, action.name + on)
    for source in tables.piles:
        cards = position.pile(source.name)
        sizes = [size for size in range(1, len(cards) + 1) if cards[-size].face_up]
        if any(lift.inside for lift in source.lifts):
            sizes = [1 if size == 1 else -size for size in sizes]
        elif all(lift.most == 1 for lift in source.lifts):
            sizes = sizes[:2]
        for size in sizes:
            yield from (
                kabale.Move(source.name, to.name, size) for to in tables.piles if to is not source
            )


def candidates(position, chance):
    """Legal moves and near misses, each under the rule that decides it."""
    legal, refused = defaultdict(list), defaultdict(list)
    tables, moves = tables_of(position.rules), position.legal_moves()
    groups = {pile.name: pile.group for pile in tables.piles}
    for move in moves:
        kind = outline(position, move).way, groups.get(move.source), groups.get(move.target)
        legal[*kind, move.size > 1].append(move)
    tried = list(plausible(position))
    tried += (
        miss
        for move in moves[:20]
        for miss in kind_of(move).near_misses(move, chance.choice(tables.piles).name)
    )
    for move in chance.sample(tried, min(len(tried), MOST_TRIED)):
        try:
            position.move(move)
        except kabale.IllegalMove as error:
            has_cards = all(len(position.pile(each)) >= abs(move.size) for each in move.sources)
            if error.rule and (move.action or has_cards):
                is_plain = any(words in error.reason for words in NO_RULE)
                refused["plain" if is_plain else error.rule].append(move)
    for rule, found in refused.items():
        best = max(nearness(position, move) for move in found)
        refused[rule] = [move for move in found if nearness(position, move) == best]
    return legal, refused


def spread(pools, chance):
    """Take from each rule in turn, so that no one rule has all the questions."""
    queues = [chance.sample(pool, len(pool)) for pool in pools.values()]
    chance.shuffle(queues)
    # A pile that takes or gives nothing makes an easy question, so it is asked only if need be.
    queues.sort(key=lambda queue: queue[0][2])
    near = [queue for queue in queues if not queue[0][2]]
    taken, queues = [], near if len(near) >= 3 and sum(map(len, near)) >= EACH_WAY else queues
    while any(queues) and len(taken) < EACH_WAY:
        taken += [queue.pop()[:2] for queue in queues if queue]
    return taken[:EACH_WAY]


def questions(rules, chance):
    """Positions, each with its moves."""
    positions, pools = [], (defaultdict(list), defaultdict(list))
    for _ in range(MOST_DEALS):
        deal = chance.randrange(1, 10**6)
        line = [each for each, move in playout(rules.deal(deal), deal, STEPS) if move]
        if line:
            positions.append(position := chance.choice(line))
            for pool, found in zip(pools, candidates(position, chance), strict=True):
                for rule, moves in found.items():
                    for move in dict.fromkeys(moves):
                        reason = refusal(position, move) or ""
                        is_easy = rule == "plain" or bool(EASY.search(reason))
                        pool[rule].append((len(positions) - 1, move, is_easy))
        if len(positions) >= 3 and all(sum(map(len, p.values())) >= EACH_WAY for p in pools):
            break
    asked = [each for pool in pools for each in spread(pool, chance)]
    chance.shuffle(asked)
    for at, position in enumerate(positions):
        if moves := [move for place, move in asked if place == at]:
            yield position, moves


def refusal(position, move):
    try:
        position.move(move)
    except kabale.IllegalMove as error:
        return error.reason
    return None


def write(folder, key_file, seed, lang, count):
    if folder.resolve() in key_file.resolve().parents:
        sys.exit("keep the key outside the folder of questions")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "README.txt").write_text(INSTRUCTIONS, "utf-8")
    key = {}
    for slug in games(seed, count):
        rules, number = kabale.load(slug), 0
        voice = voice_of(rules, lang)
        parts = [rules_page(voice)]
        for position, moves in questions(rules, random.Random(f"{seed} {slug}")):
            lines = ["Position", position_text(voice, position), "Moves"]
            for move in moves:
                number += 1
                name, text, why = (
                    f"{slug}-{number}",
                    move_text(voice, position, move),
                    refusal(position, move),
                )
                key[name] = {"legal": why is None, "move": text, "why": why}
                lines.append(f"  {name}: {text}")
            parts.append("\n".join(lines))
        (folder / f"{slug}.txt").write_text("\n\n".join(parts) + "\n", "utf-8")
    key_file.write_text(json.dumps(key, indent=1), "utf-8")
    print(f"{len(key)} moves, {sum(each['legal'] for each in key.values())} of them legal")


def score(key_file, replies_file):
    key, replies = json.loads(key_file.read_text("utf-8")), {}
    for number, line in enumerate(replies_file.read_text("utf-8").splitlines(), 1):
        if match := re.fullmatch(r"\s*([\w-]+):?\s+(legal|illegal)\b.*", line):
            replies[match[1]] = match[2] == "legal"
        if line.strip() and not (match and match[1] in key):
            sys.exit(f"{replies_file}:{number}: expected a move's name, and legal or illegal")
    misses = [name for name, each in key.items() if replies.get(name) != each["legal"]]
    for name in misses:
        truth = "legal" if key[name]["legal"] else f"illegal: {key[name]['why']}"
        print(f"{name}: {key[name]['move']}: {truth}{' (no reply)' * (name not in replies)}")
    right = len(key) - len(misses)
    print(f"{right} of {len(key)} right: {right / len(key):.1%}")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=["write", "score"])
    parser.add_argument("paths", nargs=2, type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--games", type=int)
    arguments = parser.parse_args()
    if arguments.job == "write":
        write(*arguments.paths, arguments.seed, arguments.lang, arguments.games)
    else:
        score(*arguments.paths)


if __name__ == "__main__":
    main()
