// What a player can do with cards, whether by mouse, finger or key. This is the one place where
// input becomes a move. It knows the legal moves only as the state's `choices`.

import { toast } from "./notices.js";

const isAction = (choice) => !choice.cards.length;
const idsOf = (cards) => cards.map(({ id }) => id);

/** A grip is `{pile, size, ids}`: the top `size` cards of a pile, as the player saw them. */
export class Hand {
  constructor(table, session) {
    this.table = table;
    this.session = session;
  }

  /** The cards that taking hold of this many means. A squared pile shows only its top card. */
  grip(name, size) {
    const { fan, role } = this.table.piles.get(name);
    const isLoose = fan === "none" || role === "waste";
    if (isLoose) {
      const sizes = this.movesOf({ pile: name, isLoose }).map(({ cards }) => cards.length);
      size = sizes.length ? Math.min(...sizes) : 1;
    }
    return { pile: name, size, isLoose, ids: idsOf(this.table.stacks[name].slice(-size)) };
  }

  leadOf({ pile, size }) {
    return this.table.stacks[pile].at(-size);
  }

  movesOf({ pile, ids, isLoose }) {
    return this.table.state.choices.filter(
      ({ source, cards }) => source === pile && (isLoose || cards[0] === ids[0]),
    );
  }

  /** The action that a tap makes, where the cards themselves have nowhere to go. */
  actionAt(grip) {
    if (this.movesOf(grip).length) return undefined;
    return this.table.state.choices.find((each) => isAction(each) && each.target === grip.pile);
  }

  /** Whether the cards still lie as they did when they were gripped. */
  holds(grip) {
    return stillOnTop(grip)({ piles: this.table.stacks });
  }

  /** Light a legal move up, as a hint does, and return it in words. */
  point(move) {
    const { table } = this;
    table.catchUp();
    const { cards, target, label } = table.state.choices.find((choice) => choice.move === move);
    const lit = [...table.elementsOfCards(cards), ...table.elementsOf(target)];
    table.mark("hinted", lit);
    for (const element of lit.toReversed()) element.scrollIntoView({ block: "nearest" });
    return label;
  }

  lightTargets(grip) {
    const moves = grip ? this.movesOf(grip) : [];
    this.table.mark(
      "target",
      moves.flatMap((move) => this.table.elementsOf(move.target)),
    );
  }

  /**
   * Send cards to their best place, or make the pile's action. A tap on a gap fetches the card, if
   * only one fits. People double-click out of habit, so an echo makes only an action that repeats.
   */
  tap(grip, isEcho = false) {
    const action = this.actionAt(grip);
    if (action) return this.#act(action, isEcho);
    if (isEcho) return;
    if (grip.ids.length || this.table.piles.get(grip.pile).role === "stock")
      return this.#attempt({ do: "tap", pile: grip.pile, size: grip.size }, stillOnTop(grip), grip);
    const arrivals = this.table.state.choices.filter(({ target }) => target === grip.pile);
    if (arrivals.length === 1) return this.#play(arrivals[0]);
  }

  drop(grip, onto) {
    const legal = this.movesOf(grip).find(({ target }) => target === onto);
    if (legal) return this.#play(legal);
    return this.#attempt({ do: "drop", pile: grip.pile, size: grip.size, onto }, stillOnTop(grip));
  }

  deal(isEcho = false) {
    const choice = this.table.state.choices.find(({ move }) => move === "deal");
    return choice ? this.#act(choice, isEcho) : this.#attempt({ do: "deal" }, () => !isEcho);
  }

  /** Presses may run ahead of the replies, but none of those spends a redeal. */
  #act({ move, repeats }, isEcho) {
    if (isEcho && !repeats) return;
    const seen = this.table.state;
    const isMeant = (state) =>
      state === seen || state.choices.some((now) => now.move === move && now.repeats);
    return this.#attempt({ do: "play", move }, isMeant);
  }

  #play({ move, cards }) {
    const isMeant = ({ choices }) =>
      choices.some((now) => now.move === move && String(now.cards) === String(cards));
    return this.#attempt({ do: "play", move }, isMeant);
  }

  async #attempt(action, isMeant, grip) {
    const reason = await this.session.act(action, { isMeant });
    if (!reason) return;
    toast(reason);
    if (!grip || this.table.isStill) return;
    for (const element of this.table.elementsOfCards(grip.ids)) {
      element.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 240);
    }
  }
}

function stillOnTop({ pile, size, ids }) {
  return ({ piles }) => pile in piles && String(idsOf(piles[pile].slice(-size))) === String(ids);
}
