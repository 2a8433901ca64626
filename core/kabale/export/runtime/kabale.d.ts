// The runtime of kabale: it plays the files that `kabale export` compiles.
//
// Cards, piles and moves are text, as in `7D`, `t1` and `t1-t3x2`. Plain data, such as a view or
// an event, has the same keys as in Python. Places in a pile count from 0 at the bottom.

/** A whole number from 0 to 2⁶³ - 1. Above 2⁵³ it must be a bigint or text. */
export type DealNumber = number | bigint | string;

/** Each pile's cards, bottom first, as in `"<4C> AS"`, and each counter's value. */
export type Mapping = Record<string, string | number>;

export interface Card {
  /** `TH` */
  code: string;
  /** `10♥` */
  label: string;
  /** `10`, or the Danish `D` for a queen. An early file has none. */
  letter?: string;
  /** `ten of hearts` */
  name: string;
  /** `ten`. A joker or a special card has no rank and no suit. */
  rank: string | null;
  /** `hearts` */
  suit: string | null;
  colour: string | null;
  symbol: string | null;
  /** What it counts for when cards are added up. */
  value: number | null;
  /** The place of its rank among the deck's, from 0. */
  height: number | null;
  /** `["gold"]`, for `7H:gold`. A card with no marks lacks this. */
  marks?: string[];
}

/** A pile's place on the table, in card widths and heights from the top left corner. */
export interface Pile {
  /** `t3` */
  name: string;
  /** `column 3` */
  title: string;
  /** `waste`, for `the waste`. An early file has none. */
  caption?: string;
  group: string;
  role: "tableau" | "foundations" | "cells" | "reserve" | "aside" | "stock" | "waste";
  x: number;
  y: number;
  fan: "none" | "down" | "right" | "left";
  /** How many card lengths its cards may spread over, the first included. */
  room: number;
  /** From 1 at the bottom, or 0 if its group has no layers. An older file has neither of these. */
  layer?: number;
  /** How far its cards are turned clockwise, in degrees. */
  angle?: number;
}

/** A legal move as the player makes it. */
export interface Outline {
  /** Its full text. */
  move: string;
  way: "place" | "pair" | "swap" | "set" | "choice" | "action";
  /** The cards to take hold of: `size` of them, from place `at` upward. An action has none. */
  grips: { pile: string; at: number; size: number }[];
  /** Where the cards are dropped, or the pile to tap for an action. */
  target: string | null;
  /** What an action is called. */
  label: string;
}

/** What the player may see. `card` is null while it lies face down; some `marks` may show then. */
export interface View {
  name: string;
  piles: Record<string, { id: number; card: string | null; peek?: string; marks?: string[] }[]>;
  counters: Record<string, string | number>;
  legal: string[];
  stock_action: "deal" | "redeal" | null;
  /** Null when there is no limit. */
  redeals_left: number | null;
  score: number | null;
  won: boolean;
}

/** One thing that happened. Later releases may add kinds, so ignore those that you do not know. */
export type Event =
  | { kind: "played"; move: string; automatic: boolean }
  | { kind: "undone"; move: string }
  | { kind: "dealt" | "redealt" | "won" | "lost" | "edited" }
  | { kind: "moved"; ids: number[]; source: string; at: number; target: string; to: number }
  | {
      kind: "turned" | "added" | "peeked";
      id: number;
      pile: string;
      at: number;
      card: string | null;
    }
  | { kind: "marked"; id: number; pile: string; at: number; card: string | null; marks: string[] }
  | { kind: "removed"; id: number; pile: string; at: number }
  | { kind: "shuffled"; pile: string; ids: number[] }
  | { kind: "counted"; name: string; value: string | number }
  | {
      /** A labelled step has changed something, by the events just before this one. */
      kind: "fired";
      /** As the spec has it. */
      label: string;
      /** Its `self`, and the code of the card at hand. */
      pile: string | null;
      card: string | null;
      /** What it added to each counter, apart from the labelled steps inside it. */
      changes: Record<string, number>;
      /** What those counters are now. */
      counters: Record<string, number>;
    }
  | { kind: "opened" | "closed"; pile: string }
  | { kind: "rules-changed"; name: string; counters: string[] };

export type Listener = (event: Event) => void;

/**
 * One change of an edit. It takes the top `size` cards, or those from place `at` up, and cards
 * land on top, or at place `to`.
 */
export type Change =
  | { do: "move"; source: string; target: string; size?: number; at?: number; to?: number }
  | { do: "turn"; pile: string; face_up?: boolean; size?: number; at?: number }
  | { do: "remove" | "peek"; pile: string; size?: number; at?: number }
  | { do: "add"; pile: string; card: string; to?: number }
  | { do: "shuffle"; pile: string; seed?: number }
  | { do: "set_counter"; name: string; value: number };

/** `stuck` has no legal move. At a `dead-end`, a search has proved that none helps. */
export type Status = "playing" | "won" | "lost" | "stuck" | "dead-end";

/** A search ends after so many seconds, or so many positions. The second repeats exactly. */
export interface Budget {
  seconds?: number;
  states?: number;
}

/** With the aim `short`, it spends the whole budget on making its win shorter. */
export interface SearchOptions extends Budget {
  aim?: "win" | "short";
}

/** It assumes that every hidden card is known. `moves` win, and are empty for another verdict. */
export interface Verdict {
  verdict: "winnable" | "unwinnable" | "unknown";
  moves: string[];
  states: number;
}

/** When a game was lost, in moves from its start. Null is for what no search proved. */
export interface TurningPoint {
  /** After so many moves it could still be won, by playing `moves`. */
  winnable: number | null;
  moves: string[];
  /** After so many it could not. */
  lost: number | null;
  /** No position was left undecided. */
  exact: boolean;
}

export interface DealOptions {
  /** The first deal to try, 1 by default; or a day, which has deals of its own. */
  first?: DealNumber | Date;
  /** Draw seven winnable deals, with `first` as the seed, and choose by their difficulty. */
  difficulty?: "easy" | "medium" | "hard";
  /** Give up after so long (60), or after so many deals. */
  seconds?: number;
  tries?: number;
}

export interface Cancellable {
  signal?: AbortSignal;
}

/**
 * `unsupported` is for advice that cannot be had: the host forbids WebAssembly, or the file must be
 * exported again, or with more cards. `not-found` is for a winnable deal.
 */
export type ErrorCode =
  | "bad-request"
  | "bad-rules"
  | "bad-position"
  | "bad-save"
  | "illegal-move"
  | "unsupported"
  | "not-found";

/** Every error that bad input can cause. After one, a game is as it was. */
export class KabaleError extends Error {
  code: ErrorCode;
  /** If a save needs other rules: the file in which an export keeps those, from `games/`. */
  needs?: string;
}

/** A move was refused. The message says why, in a player's words. */
export class IllegalMove extends KabaleError {
  /** The spec key that decided, such as `tableau.build`, or empty when no key did. */
  rule: string;
}

/** The deal number of a day in local time, today by default. */
export function dailyDeal(day?: Date): number;

/** A rule set. */
export class Rules {
  /** Read a compiled file: its text, or what that parses to. */
  constructor(file: string | object);
  readonly name: string;
  readonly description: string;
  /** The code of the language that it was exported in, such as `da`. */
  readonly language: string;
  /** The rules in plain words, in that language. */
  readonly english: { heading: string; paragraphs: string[] }[];
  readonly piles: Pile[];
  /** Each kind of card, once. */
  readonly cards: Card[];
  /** A view has those that are `shown`, but for `seed`. `label` is empty if the name will do. */
  readonly counters: { name: string; label: string; shown: boolean }[];
  /** For each label that a `fired` event may have, what players read in this language. */
  readonly labels: { label: string; caption: string }[];
  /** The deals that the export proved winnable. Difficulty runs from 0 (easy) to 1 (hard). */
  readonly winnable: { deal: number; difficulty: number }[];
  /** The opening position of a numbered deal, the same as in Python and for ever. */
  deal(number: DealNumber): Position;
  /** The code of every card, unshuffled. */
  readonly pack: string[];
  /**
   * These rules, dealing your own list of their cards, such as `7H:gold`. They have no autoplay,
   * and advice only if the exported pack has every card of the list.
   */
  withCards(cards: string[]): Rules;
  /** The deal of a day, today by default. */
  daily(day?: Date): Position;
  /** A deal that the solver wins, the same as in Python. */
  winnableDeal(options?: DealOptions): bigint;
  /** The position with these cards, as given. Only a `partial` one may lack cards. */
  position(mapping: Mapping, options?: { partial?: boolean }): Position;
}

/** One state of a game, hidden cards included. It never changes. */
export interface Position {
  readonly rules: Rules;
  /** The cards of one pile, bottom first. */
  pile(name: string): (Card & { face_up: boolean })[];
  /** The value of one of the spec's own counters, or of `pass`. */
  counter(name: string): number;
  /** Every legal move, in the same order as in Python. */
  legalMoves(): string[];
  /** The position after a move and all that it forces. Throws `IllegalMove`. */
  apply(move: string): Position;
  /** How the player makes a legal move. Throws `IllegalMove`. */
  outline(move: string): Outline;
  isWon(): boolean;
  /** Whether the spec's `lose` holds. No move is legal then. */
  isLost(): boolean;
  /** Null if the rule set keeps no score. */
  score(): number | null;
  /** From 0 (easy) to 1 (hard, or proved unwinnable). It looks at the hidden cards. */
  difficulty(): number;
  toJSON(): Mapping;
}

/** A game with its history. Each method that changes it returns what happened. */
export class Game {
  /** It starts from a numbered deal, a position, or else a random deal. */
  constructor(
    rules: Rules,
    options?: { deal?: DealNumber; position?: Position; autoplay?: boolean },
  );
  /**
   * The game in a save, of this runtime or of Python: its text, or what that parses to. Give every
   * rule set that it may use. Any will do that plays as the save's own, whatever its text.
   */
  static load(save: string | object, rules: Rules | Rules[]): Game;
  /** The rules that hold now. An edit can change them. */
  readonly rules: Rules;
  /** Null for a game that started from a position. */
  readonly deal: bigint | null;
  readonly start: Position;
  readonly position: Position;
  /** The moves from the start, automatic ones included. */
  readonly moves: string[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether each move is followed by the foundation moves that can never cost a win. */
  autoplay: boolean;
  /** The host's own JSON data, which saves keep and undo leaves alone. It may hold bigints. */
  meta: Record<string, any>;
  /** Call the listener for each event from now on. Call the result to stop. */
  subscribe(listener: Listener): () => void;
  /** Make a move; or a list of moves, as one step and with no autoplay. Throws `IllegalMove`. */
  play(move: string | string[]): Event[];
  /**
   * Change the table, whatever the rules of play say, as one step. With `rules`, those hold from
   * now on, and piles and counters are matched by name.
   */
  edit(changes: Change[], options?: { rules?: Rules }): Event[];
  /** Take back the last edit, or the last move with the automatic moves that it set off. */
  undo(): Event[];
  redo(): Event[];
  /** Undo everything. */
  restart(): Event[];
  view(): View;
  /** Where advice is `unsupported`, it is never `dead-end`, and no game can be finished. */
  status(): Status;
  /** Whether the player can see that sending cards home and dealing will win, in any order. */
  canFinish(): boolean;
  /** Play such a game out, as one step for undo. Otherwise nothing happens. */
  finish(): Event[];
  /** The expert's move, from what the player has seen. Following hints always ends. */
  hint(): string | null;
  /** Whether the game can be won from here, within 10 seconds by default. It sees every card. */
  winnable(options?: SearchOptions): Verdict;
  /** The last point at which it could be won, within 30 seconds by default. */
  lastWinnableMove(options?: Budget): TurningPoint;
  /** The piles that would take the top `size` cards of this one. -4 is the fourth card, alone. */
  drops(pile: string, size?: number): string[];
  /** The move that a tap means: these cards to their best place, or the pile's action. */
  tap(pile: string, size?: number): string | null;
  /** Why a move would be refused, or null if it is legal. */
  refusal(move: string): string | null;
  /** The text of a save, which Python opens too. */
  save(): string;
}

/**
 * The game in a stranger's save, played again by these rules. It throws `bad-save` for other rules,
 * any edit, more than `mostMoves` moves (10,000), or a start other than `deal` or `start`. With
 * neither of those, any numbered deal will do.
 */
export function verify(
  save: string | object,
  rules: Rules,
  options?: { deal?: DealNumber; start?: Position; mostMoves?: number },
): Game;

/**
 * The same advice from a worker, so that a page goes on drawing. It needs a browser.
 *
 * Each method reads the game when it is called. Questions are answered in turn, so use a second
 * adviser for long searches. One that is cancelled rejects with its signal's reason.
 */
export class Adviser {
  hint(game: Game, options?: Cancellable): Promise<string | null>;
  status(game: Game, options?: Cancellable): Promise<Status>;
  /** The moves that `finish` would play, or none. */
  finishingMoves(game: Game, options?: Cancellable): Promise<string[]>;
  winnable(game: Game, options?: SearchOptions & Cancellable): Promise<Verdict>;
  lastWinnableMove(game: Game, options?: Budget & Cancellable): Promise<TurningPoint>;
  winnableDeal(rules: Rules, options?: DealOptions & Cancellable): Promise<bigint>;
  difficulty(position: Position, options?: Cancellable): Promise<number>;
  /** End the worker. The next question starts another. */
  close(): void;
}
