// The game at this table. The page keeps its moves, and the backend is told them again whenever
// it has forgotten the game, so a game outlives both a reload and a restart.

import { host } from "./host.js";
import { layOut } from "./opening.js";
import { movesOf, newPlay, playToResume, playsOf, setAside } from "./plays.js";
import { GONE, Refusal, UNREACHED } from "./refusal.js";
import { newId, partsOf, store } from "./store.js";
import { keepVersion, textOf, variantOf } from "./variants.js";

/** Emits `opened`, and `moved` with the game's events. */
export class Session extends EventTarget {
  line = "";
  play = null;
  opened = null; // with the next two, as `layOut` gives them
  text = "";
  faults = [];
  state = null;
  autoplay = false;
  #seat = null;
  #kept = 0;
  #stored = ""; // the moves that this tab last saw in the store
  #queue = Promise.resolve();
  #following = false;

  get scene() {
    return this.opened?.scene;
  }

  get name() {
    return variantOf(this.line)?.name ?? this.scene?.name ?? host.file?.name ?? "";
  }

  /** How many of the moves played the present rules refuse. */
  get dropped() {
    return Math.max(0, this.play.turns.length - this.play.undone - this.#kept);
  }

  /** Open a deal where it was left. If this fails, the game at the table stays as it is. */
  resume(line, deal) {
    return this.#inTurn(async () => {
      const wanted = line ?? this.line;
      await this.#open(wanted, playToResume(wanted, deal), { chosen: true, deal });
    });
  }

  open(line, play) {
    return this.#inTurn(() => this.#open(line, play, { chosen: true }));
  }

  randomDeal() {
    return this.#inTurn(() => this.#open(this.line, newPlay(this.line, ""), { chosen: true }));
  }

  /** Go on under the present rules of a line. Another line gets a copy of the game. */
  changeRules(line) {
    return this.#inTurn(() => {
      if (!line || line === this.line) return this.#open(this.line, this.#latest());
      const { deal, turns, undone, seconds, watched } = this.play;
      const version = this.opened ? keepVersion(line, this.opened.text) : undefined;
      const play = { ...newPlay(line, deal), turns, undone, seconds, watched, version };
      if (turns.length) store.put("play", play);
      return this.#open(line, play);
    });
  }

  /** Catch up with what another tab has played or typed. */
  async follow() {
    if (this.#following || !this.play) return;
    this.#following = true;
    await this.#inTurn(async () => {
      this.#following = false;
      const variant = variantOf(this.line);
      if (this.#isBehind() || (variant && textOf(variant) !== this.text))
        await this.#open(this.line, this.#latest());
    });
  }

  /**
   * Resolves to the reason if the move is refused. An action waits for those before it, and is
   * left out if `isMeant` then finds that the table is no longer what the player acted on.
   */
  act(action, { isMeant = () => true, watched = false } = {}) {
    const { id } = this.play;
    return this.#inTurn(async () => {
      if (!this.state || id !== this.play.id || !isMeant(this.state)) return;
      if (this.#isBehind()) {
        await this.#open(this.line, this.#latest());
        return "this game has moved on in another tab";
      }
      const body = { autoplay: this.autoplay, ...action };
      const reply = await this.#atTable((seat) => seat.act(body)).catch((error) => {
        if (error.status === UNREACHED) this.#seat = null; // it may or may not have been made
        throw error;
      });
      if (reply.refused) return reply.refused;
      this.state = reply.state;
      if (reply.events.length) this.#note(action.do, reply, watched);
      this.dispatchEvent(new CustomEvent("moved", { detail: reply.events }));
    });
  }

  /** Ask the backend about the position, once the moves before it are made. */
  async ask(question) {
    await this.#queue;
    return this.#atTable(question, true);
  }

  search(name, options) {
    return this.ask((seat) => seat.search(name, options));
  }

  /** Store whether the game, which was not won, is over in this state. */
  noteEnd(state, isOver) {
    const stored = store.get("play", this.play.id);
    if (state !== this.state || !stored || this.#isBehind() || this.dropped) return;
    if (movesOf(stored) !== this.#stored || isOver === Boolean(stored.end)) return;
    this.play.end = isOver ? { score: state.score } : undefined;
    store.put("play", { ...stored, end: this.play.end });
  }

  saveClock() {
    const stored = this.play && store.get("play", this.play.id);
    if (stored && !this.#isBehind() && stored.seconds < this.play.seconds)
      store.put("play", { ...stored, seconds: this.play.seconds });
  }

  /** This game as the store has it. Another tab may have made the first move of this deal. */
  #latest() {
    const { play, line } = this;
    const isBegun = (other) => other.deal === play.deal && other.at >= play.began;
    const stored = play.turns.length ? store.get("play", play.id) : playsOf(line).find(isBegun);
    if (!stored || stored.forgotten) return play;
    const isSame = movesOf(stored) === movesOf(play);
    return { ...stored, seconds: isSame ? play.seconds : stored.seconds };
  }

  #isBehind() {
    return movesOf(this.#latest()) !== this.#stored;
  }

  async #open(line, play, { chosen = false, deal } = {}) {
    const { opened, text, faults } = await layOut(line, play);
    const named = partsOf(line).kind === "game" && opened.game ? `game:${opened.game}` : line;
    if (named !== line) return this.#open(named, playToResume(named, deal), { chosen });
    this.saveClock();
    Object.assign(this, { line, opened, text, faults, state: opened?.state ?? null });
    this.play = { ...play, deal: opened?.deal ?? play.deal };
    this.#seat = opened?.seat;
    this.#kept = opened?.kept ?? play.turns.length;
    this.#stored = movesOf(play);
    const name = line === host.fileLine ? host.file.name : this.name;
    store.put("place", { id: line, name, deal: this.play.deal, at: Date.now() });
    this.dispatchEvent(new CustomEvent("opened", { detail: { chosen } }));
  }

  /** Store the game after an action, and set aside whatever that would write over. */
  #note(action, { events, state, undone }, watched) {
    const old = this.play;
    const moves = events.filter((event) => event.kind === "played").map((event) => event.move);
    const isNew = moves.length > 0 && action !== "redo";
    const before = Math.min(old.turns.length - old.undone, this.#kept);
    const turns = isNew
      ? [...old.turns.slice(0, before), moves.join(" ")]
      : old.turns.slice(0, this.#kept);
    const play = { ...old, line: this.line, turns, undone, end: undefined, at: Date.now() };

    const stored = store.get("play", old.id);
    if (stored?.forgotten) play.id = newId();
    else if (stored && movesOf(stored) !== this.#stored) setAside(stored);
    if (this.#kept < old.turns.length || (isNew && (old.win || old.banked !== undefined))) {
      const wasRestarted = old.banked !== undefined;
      const seconds = old.seconds + (old.banked ?? 0);
      setAside({ ...old, seconds, banked: undefined, undone: wasRestarted ? 0 : old.undone });
      play.win = undefined;
    }

    if (action === "restart") [play.banked, play.seconds] = [old.seconds + (old.banked ?? 0), 0];
    else if (action === "redo") play.seconds += old.banked ?? 0;
    if (moves.length) play.banked = undefined;
    if (!old.turns.length) play.began = play.at;
    if (isNew && watched) play.watched = true;
    else if (isNew && !play.watched) play.tried = true;
    if (state.won && !play.watched) {
      const daily = play.deal === this.opened.daily;
      play.win ??= { moves: state.moves, seconds: play.seconds, score: state.score, daily };
    }
    if (partsOf(this.line).kind !== "game") play.version = keepVersion(this.line, this.opened.text);

    this.play = play;
    this.#kept = turns.length;
    this.#stored = movesOf(play);
    store.put("play", play);
  }

  async #atTable(call, waits = false) {
    try {
      if (this.#seat) return await call(this.#seat);
    } catch (error) {
      if (error.status !== GONE) throw error;
    }
    const reopen = () => this.#reopen();
    await (waits ? this.#inTurn(reopen) : reopen());
    return call(this.#seat);
  }

  async #reopen() {
    const { opened } = await layOut(this.line, this.play);
    if (opened && opened.text === this.opened?.text) {
      this.#seat = opened.seat;
      return;
    }
    await this.#open(this.line, this.play);
    throw new Refusal("the rules have changed meanwhile; look again, and play on");
  }

  async #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return await done; // a promise of its own, so that a failure which nobody handles is reported
  }
}
