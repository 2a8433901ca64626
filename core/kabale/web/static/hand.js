// What a player can do with cards, whether by mouse, finger or key. This is the one place where
// input becomes a move. It knows the legal moves only as the state's `choices`.

import { Pairing } from "./pairing.js";
import { Selection } from "./selection.js";
import { distinctMoves, moveName, moveWithGains } from "./telling.js";

const isAction = (choice) => !choice.cards.length;
const idsOf = (cards) => cards.map(({ id }) => id);

/**
 * A grip is `{pile, size, ids, carried}`: the top `size` cards of a pile as the player saw them, and
 * those that a drag takes along, which is only the lowest if that may leave from inside the pile.
 */
export class Hand {
  constructor(frame, table, session) {
    this.frame = frame;
    this.table = table;
    this.session = session;
    this.selection = new Selection(frame, table, (choice) => this.#play(choice));
    this.pairing = new Pairing(frame, table);
    for (const kind of ["opened", "moved"])
      for (const each of [this.selection, this.pairing])
        session.addEventListener(kind, () => each.clear());
  }

  /** The cards that taking hold of this many means. A squared pile shows only its top card. */
  grip(name, size) {
    const { fan, role } = this.table.piles.get(name);
    const tapped = { ids: idsOf(this.table.stacks[name].slice(-size)) };
    const isInHand = size > 1 && this.selection.admits(tapped);
    const isLoose = fan === "none" || (role === "waste" && !isInHand);
    if (isLoose) {
      const ids = idsOf(this.table.stacks[name].slice(-1));
      const sizes = this.movesOf({ pile: name, ids, isLoose }).map(({ cards }) => cards.length);
      size = sizes.length ? Math.min(...sizes) : 1;
    }
    const grip = { pile: name, size, isLoose, ids: idsOf(this.table.stacks[name].slice(-size)) };
    const moves = this.movesOf(grip);
    const isAlone = ({ cards }) => cards.length < size;
    const isInside = moves.length ? moves.every(isAlone) : isInHand;
    return { ...grip, carried: isInside ? grip.ids.slice(0, 1) : grip.ids };
  }

  leadOf({ pile, size }) {
    return this.table.stacks[pile].at(-size);
  }

  movesOf({ pile, ids, isLoose }) {
    return this.table.state.choices.filter(
      ({ source, cards }) =>
        source === pile && (isLoose ? cards.at(-1) === ids.at(-1) : cards[0] === ids[0]),
    );
  }

  /** The moves that a drop can make. A pair or a swap may be dragged from either end. */
  dropsOf(grip) {
    const own = this.movesOf(grip);
    const isTheirs = ({ way, source, target, cards }) =>
      ["pair", "swap"].includes(way) &&
      target === grip.pile &&
      grip.ids.length === 1 &&
      cards.at(-1) === this.table.stacks[source].at(-1).id &&
      !own.some((move) => move.target === source);
    const theirs = this.table.state.choices.filter(isTheirs);
    return [...own, ...theirs.map((move) => ({ ...move, target: move.source }))];
  }

  /** Whether a tap would make an action, as the cards themselves have nowhere to go. */
  actsAt(grip) {
    return !this.movesOf(grip).length && this.#actionsOn(grip.pile).length > 0;
  }

  #actionsOn(pile) {
    return this.table.state.choices.filter((each) => isAction(each) && each.target === pile);
  }

  /** The moves of cards that lie out of reach inside a squared pile. */
  #buriedIn({ pile, ids, isLoose }) {
    return this.table.state.choices.filter(
      ({ source, cards }) => isLoose && source === pile && cards.at(-1) !== ids.at(-1),
    );
  }

  /** Whether the cards still lie as they did when they were gripped. */
  holds(grip) {
    return stillOnTop(grip)({ piles: this.table.stacks });
  }

  /** Light a legal move up, as a hint does, and return it in words. */
  point(move) {
    const { table } = this;
    table.catchUp();
    const choice = table.state.choices.find((each) => each.move === move);
    const [{ cards, target }, label] = [choice, moveName(this.frame.words, table, choice)];
    const lit = [...table.elementsOfCards(cards), ...(target ? table.elementsOf(target) : [])];
    table.mark("hinted", lit);
    for (const button of this.frame.root.querySelectorAll("#actions button"))
      button.classList.toggle("hinted", button.dataset.move === (choice.action ?? move));
    for (const element of lit.toReversed()) table.reveal(element);
    const isOnPile = !cards.length && target && move !== "deal";
    return isOnPile
      ? this.frame.say("action-on", { action: label, pile: table.piles.get(target).title })
      : label;
  }

  lightTargets(grip) {
    const moves = grip ? this.dropsOf(grip) : [];
    this.table.mark(
      "target",
      moves.flatMap((move) => this.table.elementsOf(move.target)),
    );
  }

  /**
   * Send cards to their best place, choose one for a set, or make the pile's action. A tap that
   * could mean several of those asks which. On a gap it fetches the card, if only one fits. People
   * double-click out of habit, so an echo makes only an action that repeats.
   */
  tap(grip, isEcho = false) {
    const moves = this.movesOf(grip);
    // A stock whose top card can move is still dealt from the menu, or by its key.
    const actions = this.#actionsOn(grip.pile).filter(
      ({ move }) => move !== "deal" || !moves.length,
    );
    const others = [...actions, ...this.#buriedIn(grip)];
    const isPlain = !this.selection.isBegun && !this.selection.admits(grip);
    if (isPlain && !moves.length && others.length === 1 && actions.length)
      return this.act(actions[0].move, isEcho);
    if (isEcho) return;
    if (!isPlain) return this.selection.take(grip, [...moves, ...others]);
    const pair = this.pairing.completedBy(grip);
    if (pair) return this.#play(pair);
    if (this.pairing.take(grip, [...moves, ...others])) return;
    if (others.length || this.#isWeighty(moves))
      return this.frame.attempt(() => this.#ask([...moves, ...others]));
    if (grip.carried.length < grip.ids.length) return this.#play(this.#likeliest(moves));
    if (grip.ids.length || this.table.piles.get(grip.pile).role === "stock")
      return this.#attempt({ do: "tap", pile: grip.pile, size: grip.size }, stillOnTop(grip), grip);
    const arrivals = this.table.state.choices.filter(({ target }) => target === grip.pile);
    if (arrivals.length === 1) return this.#play(arrivals[0]);
  }

  drop(grip, onto) {
    const legal = this.dropsOf(grip).find(({ target }) => target === onto);
    if (legal) return this.#play(legal);
    if (this.selection.admits(grip)) return this.selection.join(grip, this.grip(onto, 1));
    return this.#attempt({ do: "drop", pile: grip.pile, size: grip.size, onto }, stillOnTop(grip));
  }

  /**
   * Make an action, such as `deal`, or hear why not. Presses may run ahead of the replies, but such
   * a press makes only an action that repeats, or one on a card that still lies as it did.
   */
  act(move, isEcho = false) {
    const seen = this.table.state;
    const { repeats, target } = seen.choices.find((choice) => choice.move === move) ?? {};
    if (isEcho && !repeats) return;
    const topOf = ({ piles }) => JSON.stringify(piles[target]?.at(-1));
    const isAsSeen = (state) => move !== "deal" && topOf(seen) && topOf(state) === topOf(seen);
    const isMeant = (state) =>
      state === seen ||
      state.choices.some((now) => now.move === move && (now.repeats || isAsSeen(state)));
    return this.#attempt(move === "deal" ? { do: "deal" } : { do: "play", move }, isMeant);
  }

  /** Where a move can lose the game outright, a tap does not choose between kinds of pile. */
  #isWeighty(moves) {
    const groups = new Set(moves.map(({ target }) => this.table.piles.get(target).group));
    return this.table.scene.can_lose && groups.size > 1;
  }

  /** Each choice says what it would do to the counters and the score. */
  async #ask(moves) {
    const { frame, table } = this;
    const { state } = table;
    const choices = distinctMoves(table, moves);
    const gains = await this.session.ask((seat) => seat.gains(choices.map(({ move }) => move)));
    if (state !== table.state) return;
    const buttons = choices.map((choice, at) => [
      moveWithGains(frame.words, table, choice, gains[at]),
      () => this.#play(choice),
    ]);
    frame.notices.banner(frame.say("which-move"), buttons, { kind: "question" });
  }

  /** Home if it can go there, and onto a card sooner than into a gap. */
  #likeliest(moves) {
    const merit = ({ target }) =>
      2 * (this.table.piles.get(target).role === "foundations") +
      (this.table.stacks[target].length > 0);
    return moves.toSorted((a, b) => merit(b) - merit(a))[0];
  }

  #play({ move, cards }) {
    if (!cards.length) return this.act(move);
    const isMeant = ({ choices }) =>
      choices.some((now) => now.move === move && String(now.cards) === String(cards));
    return this.#attempt({ do: "play", move }, isMeant);
  }

  async #attempt(action, isMeant, grip) {
    const reason = await this.session
      .act(action, { isMeant })
      .catch((error) => this.frame.fail(error));
    if (!reason) return;
    this.frame.notices.dropQuestion();
    this.frame.notices.toast(reason);
    if (!grip || this.table.isStill) return;
    for (const element of this.table.elementsOfCards(grip.ids)) {
      element.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 240);
    }
  }
}

function stillOnTop({ pile, size, ids }) {
  return ({ piles }) => pile in piles && String(idsOf(piles[pile].slice(-size))) === String(ids);
}
