"""Cards and decks.

Inside the kernel a card is a small integer, its *kind*: an index into `Deck.cards`. Face down
it is `~kind`, so a list with two entries for each kind can be indexed by either. A card with
marks is a kind of its own: see `marks.py`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from kabale.kernel.errors import PositionError, listing, quote, suggestion
from kabale.kernel.shuffle import shuffled

MAX_CARDS = 1024
MARK_SIGN = ":"  # as in `7H:gold`


@dataclass(frozen=True)
class Rank:
    """A rank. `value` is what it counts for when cards are added up."""

    code: str
    name: str
    value: int


@dataclass(frozen=True)
class Suit:
    """A suit. `symbol` is how it is drawn. With no `ranks` of its own, it has the deck's."""

    code: str
    name: str
    colour: str
    symbol: str
    ranks: tuple[Rank, ...] = field(default=(), repr=False, hash=False)


@dataclass(frozen=True)
class Mark:
    """Something that a card may bear. One that is `shown` is seen on a face-down card too.

    A card bears one mark of a `group` at most. A mark `changes` if a step can set or clear it.
    """

    name: str
    symbol: str | None = field(compare=False)
    colour: str | None = field(compare=False)
    shown: bool
    group: str = field(compare=False)
    changes: bool = False


_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()
RANKS = tuple(
    Rank(code, name, value)
    for value, (code, name) in enumerate(zip("A23456789TJQK", _RANK_NAMES, strict=True), 1)
)
SUITS = (
    Suit("C", "clubs", "black", "♣"),
    Suit("D", "diamonds", "red", "♦"),
    Suit("H", "hearts", "red", "♥"),
    Suit("S", "spades", "black", "♠"),
)
_OUTLINES = {"♣": "♧", "♦": "♢", "♥": "♡", "♠": "♤"}
# Pasted suit symbols often carry a selector that asks for the emoji or the text form.
_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))


@dataclass(frozen=True)
class Card:
    """A card as it lies. A joker has neither rank nor suit. Its code ends with its `marks`."""

    code: str
    rank: Rank | None
    suit: Suit | None
    face_up: bool = True
    marks: tuple[str, ...] = field(default=(), kw_only=True)

    @property
    def plain_code(self) -> str:
        """`7H`, for `7H:gold`."""
        return self.code.rsplit(MARK_SIGN, len(self.marks))[0]

    @property
    def colour(self) -> str | None:
        return self.suit.colour if self.suit else None

    @property
    def label(self) -> str:
        """The card as a player would write it: `10♥`."""
        if self.rank is None or self.suit is None:
            return self.plain_code
        return ("10" if self.rank.code == "T" else self.rank.code) + self.suit.symbol

    def __str__(self) -> str:
        return self.code if self.face_up else f"<{self.code}>"

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"


@dataclass(frozen=True, repr=False, kw_only=True)
class Special(Card):
    """A card of the author's own, such as a dragon. Like a joker, it has neither rank nor suit."""

    rank: None = None
    suit: None = None
    name: str
    symbol: str | None = None
    colour: str | None = None
    value: int | None = None
    wild: bool = False


class Deck:
    """All the cards of a game. `ranks` run from low to high, and a suit may be repeated.

    A pack has each rank in each suit, unless `cards` lists what it has.
    `without` names cards that every pack lacks. `jokers` counts those of the whole deck.
    In a deck with `marks`, `cards` has each card again with every set of marks that it could bear.
    """

    __slots__ = (
        "_faces",
        "_kin",
        "_kinds",
        "_pack",
        "_texts",
        "_unmarked",
        "cards",
        "joker",
        "marks",
        "packs",
        "ranks",
        "suits",
        "wild",
    )

    def __init__(
        self,
        ranks: Sequence[Rank] = RANKS,
        suits: Sequence[Suit] = SUITS,
        *,
        packs: int = 1,
        cards: Iterable[str | Special] | None = None,
        without: Iterable[str] = (),
        jokers: int = 0,
        joker: str = "JK",
        wild: bool = False,
    ) -> None:
        listed = None if cards is None else list(cards)
        grid = sum(len(suit.ranks or ranks) for suit in suits)
        if max(grid, (grid if listed is None else len(listed)) * packs + jokers) > MAX_CARDS:
            raise PositionError(f"a deck can have at most {MAX_CARDS} cards")
        self.ranks = tuple(ranks)
        self.suits = tuple(dict.fromkeys(suits))
        self.packs = packs
        self.wild = wild
        self.marks: tuple[Mark, ...] = ()
        self._unmarked: Deck | None = None
        self._kin: tuple[int, ...] = ()  # for each kind, the first that steps could make of it
        self.joker = Card(joker, None, None) if jokers else None
        pairs = [(rank, suit) for rank in ranks for suit in suits if not suit.ranks]
        pairs += [(rank, suit) for suit in suits for rank in suit.ranks]
        full = [Card(rank.code + suit.code, rank, suit) for rank, suit in pairs]
        self._index(full + [card for card in listed or () if isinstance(card, Special)])
        if listed is not None:
            full = [self.card(card) if isinstance(card, str) else card for card in listed]
        removed = {self.card(code) for code in without}
        pack = [card for card in full if card not in removed]
        if removed or listed is not None:
            self._index(pack)
        if not pack:
            raise PositionError("the deck has no cards")
        kinds = {card: kind for kind, card in enumerate(self.cards)}
        self._pack = tuple(kinds[card] for card in pack) * packs + (len(kinds) - 1,) * jokers

    def _index(self, pack: list[Card]) -> None:
        self.cards = tuple(dict.fromkeys(pack + ([self.joker] if self.joker else [])))
        self._faces, self._texts = faces_and_texts(self.cards)
        self._kinds: dict[str, int] = {}
        drawn: dict[str, set[int]] = {}
        for kind, card in enumerate(self.cards):
            for spelling in _spellings(card):
                if self._kinds.setdefault(spelling.casefold(), kind) != kind:
                    raise PositionError(f"the card code {quote(spelling)} could be read two ways")
            for spelling in _spellings(card, by_symbol=True):
                drawn.setdefault(spelling.casefold(), set()).add(kind)
        # Suits may share a symbol, which then names none of them.
        for spelling, (kind, *others) in drawn.items():
            if not others:
                self._kinds.setdefault(spelling, kind)

    def card(self, text: str) -> Card:
        """Read one card, such as `7D`, `10♥` or `<ks>`."""
        return self._faces[self._read(text)]

    def parse(self, text: str) -> tuple[Card, ...]:
        """Read cards that are separated by spaces or commas."""
        return tuple(self._faces[card] for card in self._read_all(text))

    def pack(self) -> list[Card]:
        """Every card, unshuffled: pack by pack, then the jokers.

        A pack runs as `cards` lists it, or else rank by rank and suit by suit, and then through
        each suit that has ranks of its own.
        """
        return [self.cards[kind] for kind in self._pack]

    def shuffled(self, number: int) -> list[Card]:
        """Every card, in the order that this deal number stands for."""
        return shuffled(self.pack(), number)

    def _read(self, text: str) -> int:
        code = text.translate(_SELECTORS).strip()
        hidden = code.startswith("<") and code.endswith(">")
        spelling = (code[1:-1] if hidden else code).casefold()
        kind = self._kinds.get(spelling)
        if kind is None and MARK_SIGN in spelling:
            kind = self._read_marked(spelling, text)
        if kind is None:
            unmarked = (self._unmarked or self).cards
            alike = [c.code for c in unmarked if c.label.casefold() == code.strip("<>").casefold()]
            if alike[1:]:
                raise PositionError(f"{quote(text)} could be {listing(alike, 'or')}; write which")
            raise PositionError(f"{quote(text)} is not a card of this deck{self._respelt(code)}")
        return ~kind if hidden else kind

    def _respelt(self, code: str) -> str:
        """Advice on `<5H>:wet`, or on a mark's symbol as the terminal shows it."""
        spelling = re.sub("[<>]", "", code).casefold()
        for mark in self.marks:
            if mark.symbol and (symbol := mark.symbol.translate(_SELECTORS).casefold()):
                card, sign, rest = spelling.partition(MARK_SIGN)
                if symbol in card[1:]:
                    card = "".join(card.rsplit(symbol, 1))
                    spelling = f"{card}{sign}{rest}{MARK_SIGN}{mark.name}"
        card, *names = spelling.split(MARK_SIGN)
        if not names or card not in self._kinds:
            return ""
        spelling = MARK_SIGN.join([self.cards[self._kinds[card]].code, *sorted(names)])
        return f"; write <{spelling}>" if "<" in code else f"; write {spelling}"

    def _read_marked(self, spelling: str, text: str) -> int | None:
        """The card may be spelt in any way, and its marks may come in any order."""
        names, given = [mark.name for mark in self.marks], set[str]()
        while spelling not in self._kinds and MARK_SIGN in spelling:
            spelling, _, name = spelling.rpartition(MARK_SIGN)
            given.add(name.replace("_", "-"))
        if spelling not in self._kinds:
            return None
        if strange := sorted(given.difference(names)):
            cause = f"{quote(text)} is not a card of this deck, which has no mark"
            raise PositionError(f"{cause} {quote(strange[0])}{suggestion(strange[0], names)}")
        card = self.cards[self._kinds[spelling]]
        worn = sorted(given.union(card.marks))
        if (kind := self._kinds.get(MARK_SIGN.join([card.plain_code, *worn]).casefold())) is None:
            raise PositionError(f"{quote(text)} has two marks of one group, which no card can")
        return kind

    def _with(self, **slots: object) -> Deck:
        deck = object.__new__(Deck)
        deck.__setstate__((None, {name: getattr(self, name) for name in self.__slots__} | slots))
        return deck

    def _read_all(self, text: str) -> tuple[int, ...]:
        return tuple(self._read(code) for code in re.findall(r"[^\s,]+", text))

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, "_pack"):  # the last thing that a new deck gets
            raise AttributeError("a deck cannot be changed")
        super().__setattr__(name, value)

    def __setstate__(self, state: tuple[None, dict[str, object]]) -> None:
        for name, value in state[1].items():
            super().__setattr__(name, value)

    def _identity(self) -> tuple[object, ...]:
        return (self.cards, self.ranks, self._pack, self.wild, self.marks)

    def __len__(self) -> int:
        return len(self._pack)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._pack)

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards>"


def faces_and_texts(cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], tuple[str, ...]]:
    """Both can be indexed by a kind, or by `~kind`."""
    faces = cards + tuple(replace(card, face_up=False) for card in cards[::-1])
    return faces, tuple(map(str, faces))


def ladders_of(deck: Deck) -> list[tuple[Rank, ...]]:
    """The deck's ranks from low to high, and then those of each suit that has its own."""
    return [deck.ranks, *(suit.ranks for suit in deck.suits if suit.ranks)]


def ladder_of(deck: Deck, card: Card) -> tuple[Rank, ...]:
    """The ranks of this card's suit, from low to high."""
    return (card.suit and card.suit.ranks) or deck.ranks


def is_numbered(deck: Deck, suit: Suit | None) -> bool:
    """Whether a suit counts on past the king, as trumps do. All its cards then go by number."""
    ladder = (suit.ranks or deck.ranks) if suit else ()
    return (
        bool(ladder)
        and ladder[-1].code == str(len(ladder))
        and any(rank.code == "K" for rank in ladder)
        and all(rank.value == number for number, rank in enumerate(ladder, 1))
    )


def cards_between(deck: Deck, first: Card, last: Card) -> list[Card]:
    """The cards of a suit from one to another, up or down. None, if the two differ in suit."""
    if not (first.rank and last.rank) or first.suit != last.suit:
        return []
    ladder = ladder_of(deck, first)
    start, end = ladder.index(first.rank), ladder.index(last.rank)
    suit = {card.rank: card for card in (deck._unmarked or deck).cards if card.suit == first.suit}
    cards = [suit[rank] for rank in ladder[min(start, end) : max(start, end) + 1] if rank in suit]
    return cards if start <= end else cards[::-1]


def heights_of(deck: Deck) -> tuple[int, ...]:
    """Each kind's place among the deck's ranks, or -1 if it has none there."""
    heights: dict[Rank | None, int] = {rank: at for at, rank in enumerate(deck.ranks)}
    return tuple(heights.get(card.rank, -1) for card in deck.cards)


def value_of(card: Card) -> int | None:
    """What a card counts for when cards are added up."""
    return card.value if isinstance(card, Special) else card.rank.value if card.rank else None


def name_of(card: Card) -> str:
    """`queen of spades`, `red dragon`, `joker`."""
    if card.rank and card.suit:
        return f"{card.rank.name} of {card.suit.name}"
    return card.name if isinstance(card, Special) else "joker"


def is_wild(deck: Deck, card: Card) -> bool:
    """Whether a card meets every card rule."""
    return card.wild if isinstance(card, Special) else deck.wild and card.rank is None


def rank_spellings(rank: Rank) -> set[str]:
    return {rank.code, "10"} if rank.code == "T" else {rank.code}


def _spellings(card: Card, by_symbol: bool = False) -> list[str]:
    if card.rank is None or card.suit is None:
        return [card.code]
    symbol = card.suit.symbol
    suits = {symbol, _OUTLINES.get(symbol, symbol)} if by_symbol else {card.suit.code}
    return sorted(rank + suit for rank in rank_spellings(card.rank) for suit in suits)
