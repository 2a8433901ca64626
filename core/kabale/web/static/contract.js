// What the page asks of a backend. The page holds no rules, so whatever answers these calls can
// drive it: backend.js is the one module to replace. This file has only types, and is never loaded.

/**
 * A call that fails throws the `Refusal` of refusal.js.
 * @typedef {object} Backend
 * @property {Offer[]} offers The page hides the controls for the rest, and never asks for it.
 * @property {() => Promise<Start>} start
 * @property {() => Promise<Look>} look
 * @property {() => Promise<void>} [prepare] Loads what the first deal does not need.
 * @property {(language: string) => Promise<Listing[]>} catalogue
 * @property {(line: string) => boolean} owns Whether stored games of this line are this table's.
 * @property {(slug: string, language: string) => Promise<string>} [lineOf] The line of a game's
 *   present rules, where games have editions. The next two go with it.
 * @property {(line: string) => boolean} [isOutdated] Whether a later edition has taken its place.
 * @property {(line: string) => Promise<Outdated | undefined>} [outdatedPlay] The game that was in
 *   progress when this edition came. It is given once.
 * @property {(slug: string) => string} [pageOf] The address of a game's own page, on a site.
 * @property {(slugs: string[]) => Promise<Record<string, Picture>>} pictures
 * @property {(opening: Opening) => Promise<Opened>} open
 * @property {() => Promise<Template[]>} [templates] With `editor`.
 * @property {(file: File) => Promise<string>} [textOf] With `editor`: a file in any usual encoding.
 * @property {(before: string, after: string) => Promise<Help>} [help] With `editor`.
 * @property {(known: string, signal: AbortSignal) => Promise<ServedFile>} [fileNews] Waits for the
 *   served file to differ from the `known` version. Needed only if `start` gives a file.
 */

/**
 * `hint` is the search of that name, `winnable` is that, `easy`, `medium` and `hard`, and
 * `solver` is `verdict` and `solution`.
 * `editor` is opening a `spec`, `scenario`, `lints` and `survey`.
 * @typedef {"hint" | "winnable" | "solver" | "editor"} Offer
 */

/**
 * What every table of a page is built from.
 * @typedef {object} Look
 * @property {string} markup
 * @property {string} style
 * @property {Record<string, import("./words.js").Language>} languages The first is the last resort.
 * @property {string | null} [language] One that goes before the browser's.
 * @property {Record<string, string>} [cards] The address of a theme's picture for each card code.
 */

/** @typedef {{play: import("./store.js").Play, canOpen: boolean}} Outdated */

/**
 * @typedef {object} Start
 * @property {string | null} game The game to open when the address names none.
 * @property {ServedFile | null} file
 * @property {boolean} [locked] A file is served, but this browser lacks its key.
 */

/**
 * One of `game`, `spec` and `file`, and the turns to play. A turn is one step of undo: its moves,
 * with spaces between. With no `deal`, a random one is taken. Deal numbers are always text, as
 * they may pass 2⁵³.
 * @typedef {object} Opening
 * @property {string} [game]
 * @property {string} [edition] Of the `game`.
 * @property {string} [lang]
 * @property {string} [spec]
 * @property {boolean} [file]
 * @property {string} [beside] The id of the served file that this is, or is a draft of.
 * @property {string} [deal]
 * @property {string[]} turns
 * @property {number} undone How many of the last turns are taken back.
 */

/**
 * @typedef {object} Opened
 * @property {Seat} seat
 * @property {string | null} game The slug, if it was opened by a name.
 * @property {string} deal
 * @property {number} kept How many of the turns were legal.
 * @property {Scene} scene
 * @property {State} state
 * @property {string} text The spec. Without `editor`, any text that changes when the rules do.
 * @property {string} [standalone] With `editor`: the spec with any `extends` merged in.
 * @property {Problem[]} [warnings] With `editor`.
 * @property {Picture} [picture] With `editor`.
 */

/**
 * One game in play. A backend may forget it, and then refuses with the status `GONE`.
 * @typedef {object} Seat
 * @property {(action: Action) => Promise<Outcome | {refused: string}>} act
 * @property {(options?: SearchOptions) => Promise<{status: string, can_finish: boolean}>} outlook
 * @property {(moves: string[]) => Promise<Record<string, number>[]>} gains See web/gains.py.
 * @property {unknown} [lent] The runtime's `Game`, for the page's host.
 * @property {(listener: (action: Action["do"], outcome: Outcome) => void) => void} [onLentAction]
 * @property {(name: string, options?: SearchOptions) => Promise<any>} search As in web/jobs.py.
 * @property {(ruleset: string) => Promise<string>} [scenario] With `editor`.
 * @property {(name: string) => Promise<string>} [playable] With `editor`: the game as one HTML file.
 */

/**
 * `play` takes a `move`. `tap` takes the top `size` cards of a `pile`, and `drop` also the pile
 * they fall `onto`. `back` undoes until only `to` moves are left.
 * @typedef {object} Action
 * @property {"play"|"tap"|"drop"|"deal"|"undo"|"redo"|"restart"|"finish"|"back"} do
 * @property {string} [move]
 * @property {string} [pile]
 * @property {number} [size]
 * @property {string} [onto]
 * @property {number} [to]
 * @property {boolean} [autoplay]
 */

/**
 * Python's `Game.view()`, and these.
 * @typedef {object} State
 * @property {Choice[]} choices The legal moves.
 * @property {Record<string, string>} marks What each empty pile takes, such as `K`.
 * @property {string[]} blocked The piles of a board whose cards are covered, or not free.
 * @property {number} moves
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Record<string, {id: number, card: string | null, marks?: string[]}[]>} piles
 * @property {Record<string, string | number>} counters
 * @property {string | null} stock_action
 * @property {number | null} redeals_left
 * @property {boolean} won
 * @property {number | null} score
 */

/**
 * A legal move, so that the page never reads a move's text. web/choices.py explains the fields.
 * @typedef {object} Choice
 * @property {string} move
 * @property {"place" | "pair" | "swap" | "set" | "choice" | "action"} way
 * @property {string} [action]
 * @property {string} [label]
 * @property {number[]} cards
 * @property {string | null} source
 * @property {string | null} target
 * @property {boolean} [redeal]
 * @property {boolean} [repeats]
 */

/** @typedef {import("../../export/runtime/kabale.js").Event} GameEvent */
/** @typedef {{events: GameEvent[], state: State, undone: number}} Outcome */
/**
 * The rest is in web/scene.py.
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} description
 * @property {string} spec_name The name as the spec has it, in no other language.
 * @property {Section[]} rules
 * @property {{name: string, title: string, role: string, fan: string, like?: string}[]} piles
 *   `like` is the first pile that every rule treats the same. An older export has none.
 * @property {Record<string, {name: string, rank: string, symbol: string | null}>} cards
 * @property {Record<string, {name: string}>} badges How each mark on a card is drawn.
 * @property {"cards" | "tiles" | "marbles"} look
 * @property {boolean} is_layered
 * @property {Record<string, string>} ranks
 * @property {Record<string, string>} [suits] What players call each. An older export has none.
 * @property {Record<string, string>} [values] What players call each phase.
 * @property {{move: string, label: string, piles?: string[]}[]} actions
 * @property {boolean} redeals_freely
 * @property {number | null} score_needed
 * @property {Record<string, string>} labels What players call the counters.
 * @property {Record<string, string>} step_labels What they call the steps that have a label.
 * @property {boolean} [can_lose] The rules have a `lose` condition.
 */

/**
 * A heading, its paragraphs, and their links to the table. `piles` is the group that the section is
 * about, as indexes. For each paragraph, `mentions` has the piles that it speaks of, and
 * `generated` what kabale would have written, if the author wrote it.
 * @typedef {[string, string[], Links?]} Section
 * @typedef {{piles: number[], mentions: number[][], generated: string[][]}} Links
 */

/** @typedef {{signal?: AbortSignal, onProgress?: (progress: any) => void, day?: string}} SearchOptions */
/** @typedef {{line?: number, column?: number, cause: string}} Problem */
/** @typedef {[number, number, string, number, number, number][]} Picture See web/pictures.py. */
/** @typedef {{name: string, description: string, text: string, picture: Picture}} Template */
/** @typedef {{label: string, about: string, insert: string, back: number}} HelpChoice */
/** @typedef {{path: string[], about: string, choices: HelpChoice[], reach: number[]}} Help */

/**
 * @typedef {object} ServedFile
 * @property {string} id
 * @property {string} name
 * @property {string} version
 * @property {string} text
 * @property {Problem[]} problems
 */

/**
 * @typedef {object} Listing
 * @property {string} slug
 * @property {string} name
 * @property {string[]} aliases
 * @property {string} description
 * @property {string} family
 * @property {string} deck
 * @property {number} packs
 * @property {string[]} mechanisms
 * @property {boolean} classic
 * @property {number | null} [win_rate] How often a casual player wins, from 0 to 1.
 */

export {};
