// A compiled file once it is read, with each relation in its place.
// tools/write_format.py writes this file from format.py.

export interface Tables {
  name: string;
  description: string;
  language: string;
  english: Section[];
  deck: Deck;
  shuffle: "splitmix64" | "microsoft";
  relations: RelationTable[];
  piles: PileRules[];
  counters: CounterRules[];
  opening: Step[];
  stock: number | null;
  passes: number | null;
  actions: Action[];
  sets: SetRules[];
  after_move: Step[];
  win: Check;
  lose: Check;
  score: Amount | null;
  facts: Facts;
  winnable: RatedDeal[];
  wording: Record<string, string>;
  spec: string;
  digest: string;
  advice: Advice | null;
  turning?: Step[];
  choices?: ChoiceRules[];
  labels?: Label[];
}

export interface Section {
  heading: string;
  paragraphs: string[];
}

export interface Deck {
  cards: Face[];
  pack: number[];
  ranks: string[];
  marks?: Mark[];
  kin?: number[];
}

export interface Mark {
  name: string;
  label: string;
  symbol: string | null;
  colour: string | null;
  shown: boolean;
}

export interface Face {
  code: string;
  label: string;
  letter: string;
  name: string;
  rank: string | null;
  suit: string | null;
  colour: string | null;
  symbol: string | null;
  value: number | null;
  height: number | null;
  marks?: string[];
}

export interface RelationTable {
  rows: string[];
  demands: Demand[];
}

export interface Demand {
  rows: string[];
  pair_fault: string;
  run_fault: string;
}

export interface PileRules {
  name: string;
  prefix: string;
  title: string;
  caption: string;
  group: string;
  role: "tableau" | "foundations" | "cells" | "reserve" | "aside" | "stock" | "waste";
  x: number;
  y: number;
  fan: "none" | "down" | "right" | "left";
  room: number;
  layer: number;
  angle: number;
  capacity: number;
  lifts: Lift[];
  accepts: Accept[];
  only: Check;
  covered_by: number[];
  turns_up: boolean;
  after_leave: Step[];
  free?: Check;
}

export interface CounterRules {
  name: string;
  label: string;
  start: number;
  shown: boolean;
  least: number;
  most: number;
  names?: string[];
}

export interface Check {
  test: Test;
  text: string;
  clauses: Check[];
}

export interface Lift {
  least: number;
  most: number;
  run: RelationTable | null;
  carries_hidden: boolean;
  whole: "nothing" | "run" | "pile";
  keep: number;
  targets: number[] | null;
  when: Check[];
  limit: Limit | null;
  inside: boolean;
  targets_text: string;
}

export interface Limit {
  rooms: number[][];
  cells: number[];
  spaces: number[];
  units: RelationTable | null;
}

export interface Accept {
  sources: number[];
  least: number;
  most: number;
  empty: Check;
  build: RelationTable | null;
  run: RelationTable | null;
  on_face_down: string;
  when: Check[];
  landing: "place" | "pair" | "swap";
  discard: number;
  then: Step[];
  sources_text: string;
  key: string;
}

export interface SetRules {
  sources: number[];
  target: number;
  least: number;
  most: number;
  each: Check;
  alike: RelationTable | null;
  values: number[];
  totals: number[];
  when: Check[];
  then: Step[];
  sources_text: string;
  alike_text: string;
  key: string;
}

export interface ChoiceRules {
  name: string;
  pile: number | null;
  sources: number[];
  reach: number[];
  target: number;
  least: number;
  most: number;
  each: Check;
  alike: RelationTable | null;
  values: number[];
  totals: number[];
  when: Check[];
  then: Step[];
  sources_text: string;
  alike_text: string;
  key: string;
  label: string;
}

export interface Action {
  name: string;
  pile: number | null;
  when: Check[];
  steps: Step[];
  redeal: boolean;
  label: string;
}

export interface Advice {
  core: string;
  study: string;
  seal: number;
  kinds?: number[];
}

export interface Label {
  label: string;
  caption: string;
}

export interface RatedDeal {
  deal: number;
  difficulty: number;
}

export interface Facts {
  idle_counters: number[];
  peeks: boolean;
  safety: Safety[];
  destinations: Destination[];
}

export interface Destination {
  pile: number;
  cards: string;
  final: boolean;
}

export interface Safety {
  base: number;
  foundations: Foundation[];
  dealt: number[];
  first_cards: number[];
  needs: string[][];
  sources: number[];
  late_sources: number[];
  refills: Refill[];
}

export interface Foundation {
  pile: number;
  chains: number[][];
}

export interface Refill {
  pile: number;
  sources: number[];
}

export type Test =
  | { op: "count"; tests: Test[]; least: number; most: number }
  | { op: "compare"; amount: Amount; least: number; most: number }
  | { op: "card_in"; cards: string }
  | { op: "card_at_base"; cards: string[] }
  | { op: "follows"; relation: RelationTable; piles: number[]; place: "top" | "bottom" | "anywhere" | "level" }
  | { op: "holds"; pile: number; place: "top" | "bottom" | "anywhere" | "everywhere"; test: Test }
  | { op: "run"; pile: number; relation: RelationTable }
  | { op: "top_run"; pile: number; relation: RelationTable; least: number; most: number; test: Test }
  | { op: "can_play"; sources: number[]; targets: number[] }
  | { op: "stands_in"; wild: string; plain: string; run: RelationTable | null; build: RelationTable | null; built: RelationTable | null; starts: string[] }

export type Amount =
  | { op: "constant"; number: number }
  | { op: "counter"; counter: number }
  | { op: "card_value"; values: number[] }
  | { op: "depth" }
  | { op: "size"; piles: number[]; hidden: boolean }
  | { op: "worth"; piles: number[]; values: number[]; place: "top" | "bottom" | "everywhere" }
  | { op: "fold"; operation: "sum" | "product" | "least" | "greatest"; amounts: Amount[] }
  | { op: "divide"; amount: Amount; by: Amount; remainder: boolean }
  | { op: "over_cards"; piles: number[]; last: Amount; test: Test; like: number[]; once: number[]; operation: "sum" | "least" | "greatest"; amount: Amount }
  | { op: "chosen_from"; piles: number[] }
  | { op: "lookup"; amount: Amount; table: number[] }
  | { op: "either"; test: Test; then: Amount; otherwise: Amount }

export type Step =
  | { op: "transfer"; sources: number[]; target: number; count: number; face: "up" | "down" | "keep"; test: Test; from_bottom: boolean; under: boolean }
  | { op: "play"; source: number; targets: number[]; size: number; test: Test; otherwise: Step[] }
  | { op: "turn"; pile: number; face_up: boolean; count: number }
  | { op: "shuffle"; pile: number }
  | { op: "remark"; pile: number; count: Amount; becomes: number[]; noticed: string; test: Test }
  | { op: "close_up"; piles: number[] }
  | { op: "set_counter"; counter: number; amount: Amount; add: boolean }
  | { op: "set_base"; pile: number; heights: number[] }
  | { op: "if"; test: Test; then: Step[]; otherwise: Step[] }
  | { op: "repeat"; steps: Step[]; times: number | null }
  | { op: "times"; amount: Amount; steps: Step[] }
  | { op: "labelled"; label: string; own: number | null; steps: Step[] }
