// What a player can do with cards, whether by mouse, finger or key.

import { toast } from "./notices.js";

/** A grip is `{pile, size}`: the top `size` cards of the pile of that name. */
export class Hand {
  constructor(table, session) {
    this.table = table;
    this.session = session;
  }

  /** The cards that taking hold of this many means. A squared pile shows only its top card. */
  grip(name, size) {
    const pile = this.table.piles.get(name);
    if (pile.fan !== "none" && pile.role !== "waste") return { pile: name, size };
    const sizes = this.table.legal.filter((move) => move.source === name).map((move) => move.size);
    return { pile: name, size: sizes.length ? Math.min(...sizes) : 1, isLoose: true };
  }

  leadOf({ pile, size }) {
    return this.table.stacks[pile].at(-size);
  }

  movesOf({ pile, size, isLoose }) {
    return this.table.legal.filter(
      (move) => move.source === pile && (isLoose || move.size === size),
    );
  }

  lightTargets(grip) {
    const moves = grip ? this.movesOf(grip) : [];
    this.table.mark(
      "target",
      moves.flatMap((move) => this.table.elementsOf(move.target)),
    );
  }

  /** Send cards to their best place. A tap on a gap fetches the card, if only one fits. */
  tap(grip) {
    const arrivals = this.table.legal.filter((move) => move.target === grip.pile);
    const isGap = !this.leadOf(grip) && this.table.piles.get(grip.pile).role !== "stock";
    if (isGap)
      return arrivals.length === 1
        ? this.#attempt({ do: "play", move: arrivals[0].text })
        : undefined;
    return this.#attempt({ do: "tap", pile: grip.pile, size: grip.size }, grip);
  }

  drop(grip, target) {
    const legal = this.movesOf(grip).find((move) => move.target === target);
    const roles = [grip.pile, target].map((name) => this.table.piles.get(name).role);
    const otherwise =
      roles.join() === "stock,waste" ? "deal" : `${grip.pile}-${target}x${grip.size}`;
    return this.#attempt({ do: "play", move: legal?.text ?? otherwise });
  }

  deal() {
    return this.#attempt({ do: "play", move: "deal" });
  }

  async #attempt(action, grip) {
    const reason = await this.session.act(action);
    if (!reason) return;
    toast(reason);
    if (!grip || this.table.isStill) return;
    for (const element of this.table.elementsOf(grip.pile, grip.size)) {
      element.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 240);
    }
  }
}
