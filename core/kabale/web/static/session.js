// The game at this table. The page keeps its moves, and the server is told them again whenever
// it has forgotten the game, so a game outlives both a reload and a restart.

import { request, search } from "./api.js";
import { records } from "./storage.js";

const GONE = 410;

/** A source is `{game}` or `{file: true}`, with `spec` too once the editor has changed it. */
export const originOf = (source) => (source.file ? "(file)" : source.game);
export const lineOf = (source) => `${originOf(source)}${source.spec === undefined ? "" : "*"}`;

/** Emits `opened`, and `moved` with the game's events. */
export class Session extends EventTarget {
  record = null; // {source, deal, turns, undone, seconds}
  scene = null;
  state = null;
  text = ""; // the rules, for the editor
  daily = "";
  autoplay = false;
  #id = null;
  #kept = 0;
  #queue = Promise.resolve();

  /** Open a deal where it was left. Without one it is the latest unfinished, or a random one. */
  async resume(source, deal) {
    const earlier = records.all().filter((each) => lineOf(each.source) === lineOf(source));
    const record = deal ? earlier.find((each) => each.deal === deal) : earlier[0];
    await this.open(record && (deal || !record.won) ? { ...record, source } : { source, deal });
  }

  /** If this fails, the game at the table stays as it is. */
  open(record) {
    return this.#inTurn(() => this.#open(record, false));
  }

  /** Go on under other rules, with as many of the moves as those allow. */
  changeRules(source) {
    return this.#inTurn(() => this.#open({ ...this.record, source }, true));
  }

  /** Resolves to the reason if the move is refused. */
  act(action) {
    return this.#inTurn(async () => {
      const body = { autoplay: this.autoplay, ...action };
      const reply = await this.#atTable((table) => request(table, body)).catch((error) => {
        if (!error.status) this.#id = null; // the move may or may not have been made
        throw error;
      });
      if (reply.refused) return reply.refused;
      this.state = reply.state;
      this.#note(action.do, reply.events, reply.undone);
      this.save();
      this.dispatchEvent(new CustomEvent("moved", { detail: reply.events }));
    });
  }

  async ask(question) {
    await this.#queue;
    return this.#atTable((table) => request(`${table}/${question}`), true);
  }

  async search(name, body, options) {
    await this.#queue;
    return this.#atTable((table) => search(`${table}/${name}`, body, options), true);
  }

  /** How many of the moves played the present rules refuse. */
  get dropped() {
    return Math.max(0, this.record.turns.length - this.record.undone - this.#kept);
  }

  save() {
    const key = `${lineOf(this.record.source)}#${this.record.deal}`;
    if (!records.put({ ...this.record, key, won: this.state.won }))
      this.dispatchEvent(new Event("unsaved"));
  }

  async #open({ source, deal, turns = [], undone = 0, seconds = 0 }, sameGame) {
    const rules = source.spec === undefined ? source : { spec: source.spec };
    const reply = await request("tables", { ...rules, deal, turns, undone });
    if (reply.game) source = { game: reply.game };
    this.record = { source, deal: reply.deal, turns, undone, seconds };
    this.#id = reply.id;
    this.#kept = reply.kept;
    for (const key of ["scene", "state", "text", "daily"]) this[key] = reply[key];
    this.save();
    this.dispatchEvent(new CustomEvent("opened", { detail: { sameGame } }));
  }

  /** Moves that changed rules refuse are kept until now, in case the change was a slip. */
  #note(action, events, undone) {
    const { record } = this;
    const played = events.filter((event) => event.kind === "played").map((event) => event.move);
    const before = Math.min(record.turns.length - record.undone, this.#kept);
    const isNew = played.length && action !== "redo";
    record.turns = isNew
      ? [...record.turns.slice(0, before), played.join(" ")]
      : record.turns.slice(0, this.#kept);
    record.undone = undone;
    this.#kept = record.turns.length;
  }

  async #atTable(call, waits = false) {
    try {
      if (this.#id) return await call(`tables/${this.#id}`);
    } catch (error) {
      if (error.status !== GONE) throw error;
    }
    const reopen = () => this.#reopen();
    await (waits ? this.#inTurn(reopen) : reopen());
    return call(`tables/${this.#id}`);
  }

  async #reopen() {
    const { source, deal, turns, undone } = this.record;
    const rules = source.spec === undefined ? source : { spec: source.spec };
    const reply = await request("tables", { ...rules, deal, turns, undone });
    if (reply.text === this.text) this.#id = reply.id;
    else await this.#open(this.record, true); // the rules changed while the server was down
  }

  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }
}
