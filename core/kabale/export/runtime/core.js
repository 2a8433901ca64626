// The host of the core, which is kabale's solver and players in WebAssembly.
// A worker gets the text of `coreHost`, so that function may name nothing outside itself.

/** @import { LAYOUT } from "./layout.js" */

/**
 * @typedef {object} Question
 * @property {string} study What the core knows of the game, from its compiled file.
 * @property {number} kind
 * @property {number[]} given As in the core's `Request`, like the next three.
 * @property {number} [played]
 * @property {number} [choice]
 * @property {number} [states]
 * @property {number} [seconds]
 */

/**
 * `places` has each move as its place among the legal ones.
 * @typedef {{value: number, states: number, places: number[]}} Answer
 */

/** @type {(module: WebAssembly.Module, layout: typeof LAYOUT) => (asked: Question) => Answer} */
export function coreHost(module, layout) {
  const PAGE = 1 << 16;
  const WORD = 8;
  const BUDGET = 256 << 20; // for one question
  const LARGEST_STUDY = 64 << 20;
  const MOST_PAGES = (512 << 20) / PAGE;
  const KEPT_PAGES = (96 << 20) / PAGE; // memory never shrinks, so more than this is let go
  const WORK = 4096n; // between two looks at the clock

  /** @param {string} study */
  function start(study) {
    const memory = new WebAssembly.Memory({ initial: 4, maximum: MOST_PAGES });
    /** @type {Map<number, number>} The size of each piece that is in use, by its address. */
    const sizes = new Map();
    /** @type {[number, number][]} The start and the end of each free stretch, in order. */
    const free = [[layout.STUDY_AT, MOST_PAGES * PAGE]];
    const clock = { deadline: Infinity };

    /** @param {number} wanted */
    function obtain(wanted) {
      const size = Math.ceil(wanted / WORD) * WORD;
      const stretch = free.find(([from, to]) => to - from >= size);
      if (!stretch || !(size > 0)) return 0;
      try {
        memory.grow(Math.max(Math.ceil((stretch[0] + size - memory.buffer.byteLength) / PAGE), 0));
      } catch {
        return 0;
      }
      sizes.set(stretch[0], size);
      return (stretch[0] += size) - size;
    }

    /** @param {number} address */
    function release(address) {
      const end = address + (sizes.get(address) ?? 0);
      if (!sizes.delete(address)) return;
      let at = free.findIndex(([from]) => from >= end);
      if (free[at][0] === end) free[at][0] = address;
      else free.splice(at, 0, [address, end]);
      while (at > 0 && free[at - 1][1] === free[at][0])
        free.splice(--at, 2, [free[at][0], free[at + 1][1]]);
    }

    const env = {
      __linear_memory: memory,
      __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, layout.STUDY_AT),
      __indirect_function_table: new WebAssembly.Table({ element: "anyfunc", initial: 0 }),
      kabale_obtain: (/** @type {bigint} */ size) => BigInt(obtain(Number(size))),
      kabale_release: (/** @type {bigint} */ address) => release(Number(address)),
      kabale_poll: () => (performance.now() < clock.deadline ? WORK : 0n),
    };
    const { serve } = new WebAssembly.Instance(module, { env }).exports;
    unpack(study, (size) => {
      if (size > LARGEST_STUDY || obtain(size) !== layout.STUDY_AT) throw new RangeError("its size");
      return new Uint8Array(memory.buffer, layout.STUDY_AT, size);
    });
    const memo = obtain(layout.MEMO * WORD);
    return { study, memory, memo, clock, obtain, release, serve: /** @type {Function} */ (serve) };
  }

  /** @type {(study: string, room: (size: number) => Uint8Array) => void} */
  function unpack(study, room) {
    const text = atob(study);
    let [at, done] = [0, 0];
    const count = () => {
      let number = 0;
      for (let unit = 1, byte = 128; byte & 128; unit *= 128)
        number += ((byte = text.charCodeAt(at++)) & 127) * unit;
      return number;
    };
    const bytes = room(count());
    while (at < text.length) {
      for (let left = Math.min(count(), text.length); left > 0; left--)
        bytes[done++] = text.charCodeAt(at++);
      const run = count();
      bytes.fill(text.charCodeAt(at++), done, (done += run));
    }
    if (done !== bytes.length) throw new RangeError("its length");
  }

  /** @type {ReturnType<typeof start> | null} */
  let kept = null;

  return ({ study, kind, given, played = 0, choice = 0, states = 2 ** 53, seconds = Infinity }) => {
    const core = kept?.study === study ? kept : start(study);
    kept = null; // until it has answered without a fault
    const { fields } = layout;
    const address = core.obtain((fields.length + given.length) * WORD);
    /** @type {(at: number, count: number) => BigInt64Array} Growing memory spoils older views. */
    const words = (at, count) => new BigInt64Array(core.memory.buffer, at, count);
    /** @type {Record<string, number>} */
    const asked = {
      study: Number(words(layout.STUDY_AT, 1)[0]),
      given: address + fields.length * WORD,
      played,
      by_place: 1,
      choice,
      probe: layout.PROBE,
      most_states: Math.floor(Math.min(states, 2 ** 53)),
      memory: BUDGET,
      memo: core.memo,
    };
    const request = [...fields.map((name) => asked[name] ?? 0), ...given];
    words(address, request.length).set(request.map(BigInt));
    core.clock.deadline = performance.now() + 1000 * seconds;
    core.serve(BigInt(address), BigInt(kind), 0n);
    /** @param {string} name */
    const read = (name) => Number(words(address, fields.length)[fields.indexOf(name)]);
    const places = Array.from(words(read("line"), read("length")), Number);
    const answer = { value: read("answer"), states: read("states"), places };
    core.release(read("line"));
    core.release(address);
    if (core.memory.buffer.byteLength <= KEPT_PAGES * PAGE) kept = core;
    return answer;
  };
}
