## Headings

heading-goal = Goal
heading-cards = Cards
heading-deal = Deal
heading-how-cards-move = How cards move
heading-after-every-move = After every move
    .or-deal = After every move or deal
heading-score = Score
heading-terms = Terms
heading-of-kind =
    { $n ->
        [1] { $noun }
       *[other] { MANY($noun) }
    }
heading-of-piles = { CAPTION($piles) }
heading-of-group = { $name } ({ CAPTION($piles) })
role-tableau = tableau
role-foundations = foundations
role-cells = cells
role-reserve = reserve
role-aside = aside
role-stock = stock
role-waste = waste
authors-wording = { $text } [author's wording]

## The goal and the score

you-win-when = you win when { $condition }
you-lose-at-once-when = you lose at once when { $condition }
the-foundations-meet-in-the-middle = the foundations that go up and those that go down share the same cards, so they meet in the middle, at no fixed rank
the-score-starts-at = the score starts at { $n }
the-base-score-is = the base score is { $n }
the-score-is = the score is { $amount }
the-score-includes = the score includes { $amount }
scores-points =
    { $thing } scores { $n } { $n ->
        [1] point
       *[other] points
    }
costs-points =
    { $thing } costs { $n } { $n ->
        [1] point
       *[other] points
    }
each-redeal = each redeal
a-win = a win

## The cards

the-deck-is = the game is played with { $deck }
tiles-are-called-cards = these rules call each tile a card
marbles-are-called-cards = these rules call each marble a card
the-game-uses =
    the game uses { WORD($packs) } { $packs ->
        [1] pack
       *[other] packs
    }, { $cards } cards in all
aces-are-low = aces are low and kings are high
aces-are-high = twos are low and aces are high, above the kings
the-ranks-are = the ranks, from low to high, are { $ranks }
    .in-suit = the ranks in { $suit }, from low to high, are { $ranks }
no-rank-is-shared-with-other-suits = a card of { $suit } is never higher than, lower than or equal to a card of another suit, even where a rule says "regardless of suit"
only-these-ranks-are-shared = of the ranks in { $suit }, only { $ranks } compare with cards of other suits, by the ranks of those. The rest are in sequence only with { $suit }, even where a rule says "regardless of suit"
the-suits-are =
    { $n ->
        [1] the only suit is
       *[other] the suits are
    } { $suits }
the-cards-are = the cards are { $cards }
ranks-of-suit = the { $first } of { $suit } { $often }
    .two = the { $first } and the { $last } of { $suit } { $often }
    .range = the { $first } to the { $last } of { $suit } { $often }
leave-out = leave out { $cards }
each-rank-comes = each rank comes { $shares }
often-in = { $often } in { $suit }
so-many-of-each-card = there are { WORD($n) } of each card
there-are-special-cards =
    there { $n ->
        [1] is
       *[other] are
    } { $cards }, with no rank or suit
has-the-colour = { a } is { $colour }
has-the-power = { $card } { $power }
the-cards-include-jokers = the cards include { $jokers }; a joker { $power }
has-no-rank-or-suit = has no rank or suit
is-wild = may go on any card, and any card on it
is-wild-and-stands-for-one-card = is wild: where it is built or moves in a run, it stands for one card, which must fit both the card under it and the card on it
when-cards-are-added-up = when cards are added up, { $values }; any other card { $ranked } counts its number{ $others }
    .plain = when cards are added up, each { $ranked } counts its number{ $others }
with-a-rank = with a rank
has-no-value = ; { $cards } has no value

## The deal

the-first-card-starts-a-pile = the first card dealt starts { $pile }, and its rank is the base rank
the-first-card-gives-the-base-rank = the rank of the first card of the shuffled pack is the base rank
before-dealing = before dealing, { $order }
start-with = start { $pile } with { $card }
    .again = { $pile } with { $card }
the-next-card = the next card
taken-from-the-pack = , taken from the pack and laid face up
    .sentence = these cards are taken from the pack and laid face up
deal-shares = deal { $shares }
cards-to =
    { WORD($n) } { $n ->
        [1] card
       *[other] cards
    } to { $piles }
    .again = { WORD($n) } to { $piles }
    .respectively = { $n } cards to { $piles } respectively
and-so-on-up-to = { $first }, { $second } and so on, up to { $last }
the-first-so-many-are-face-down = of these, the first { $numbers } respectively are face down, and the rest face up
they-lie = they lie { $ways }
faces-in = { $faces } in { $piles }
    .the-others = { $faces } in the others
lie-in-rows = { $piles } lie in { WORD($n) } rows of { WORD($sizes) }{ $order }
numbered-row-by-row = , numbered row by row
the-rest-form-the-stock =
    { $n ->
        [1] the last card forms
       *[other] the other { WORD($n) } cards form
    } the stock, { $faces }
    .all = all { WORD($n) } cards form the stock, { $faces }
    .unknown = the cards left over form the stock, { $faces }
the-stock-is-called = the stock is also called { $name }
starts-at = { $counter } starts at { $n } { $limits }
and-never-goes = and never goes { $limits }
below-number = below { $n }
above-number = above { $n }

## The words of the trade

term-top-card = the top card of a pile is the one that has no other card on it
term-build-up-and-down = to build is to play a card on a top card: building up goes to the next higher rank and building down to the next lower, unless the rule says otherwise
term-built-up-and-down = cards that are built up rise by one rank each, and those built down fall by one
term-build = to build is to play a card on a top card
term-wrap = the ranks wrap, or go on round from one end to the other, only where a rule says so
term-run = a run is a series of face-up cards, each built on the one under it as the rule says
term-set = a set is the top cards of different piles, played together in one move
term-pair = to pair two cards, play one on the other, and both are removed
term-exchange = to exchange two cards, play one on the other, and they change places
term-together = cards that move together keep their order, and only the first of them, on which the others lie, has to fit where they go
    .runs = { term-together }, unless that pile's rules ask more
term-singly = cards move one at a time
term-belongs = a card belongs where it lies if that place, were it empty, would take it
term-own-pile = a pile's own pile of another kind is the one in the same position: the first goes with the first, the second with the second, and so on
term-next = next, previous, before and after go by the piles' numbers, and stop at the two ends

## What a pile takes

takes = { $pile } { $also } takes { $only } { $what }
takes-when-empty = when empty, { $pile } { $also } takes { $only } { $what }
    .again = { $pile } { $what }
any-card-or-run = any card or run
any-card-or-group = any card or group
a-card-or-a-run-that-starts-so = { $card }, or a run that starts with { $lead }
a-card-or-a-group-that-starts-so = { $card }, or a group that starts with { $lead }
such-a-card = such a card
starting-with = , starting with { $card }
one-card-at-a-time = , one card at a time
is-built = { $pile } is built { $rule }
may-be-built = { $pile } may { $also } be built { $rule }
any-card-may-be-played-on = any card may { $also } be played on { $card }
a-card-may-pair-with = a card may { $also } be paired with { $card }{ $test }
a-card-may-swap-with = a card may { $also } be exchanged with { $card }{ $test }
the-pair-goes-to = the pair goes to { $pile }
may-build-on-a-face-down-top-card = { $card } may be put on a face-down top card in { $pile }
may-pair-on-a-face-down-top-card = { $card } may be paired with a face-down top card in { $pile }
may-swap-on-a-face-down-top-card = { $card } may be exchanged with a face-down top card in { $pile }
may-take-from-a-foundation = { $pile } may take a card from another foundation
collects-the-pairs-that-are-removed = { $pile } collects the pairs that are removed
cards-at-a-time = { $cards } at a time
    .range = with { $cards } at a time
in-a-run-built = in a run built { $rule }
singly-or-in-a-run-built = singly or in a run built { $rule }
if-the-card-comes-from = if the card comes from { $piles }
    .several = if the cards come from { $piles }
after-such-a-move = after such a move, { $order }
after-a-card-is-played-to = after a card is played to { $pile }, { $order }
    .so = after a card is played in this way to { $pile }, { $order }
no-card-may-be-played-to = no card may be played to { $pile }
    .other = no other card may be played to { $pile }
    .emptied = no card may be played to { $pile } once it is empty
you-never-play-a-card-yourself-to = you never play a card yourself to { $pile }
no-card-may-be-put-on-another-in = no card may be put on another in { $pile }
no-card-on-a-face-down-card-in = no card may be played on a face-down card in { $pile }
no-card-played-may-be = no card played to { $pile } may be { $quality }
    .lead = no card played to { $pile } may be { $quality }, unless it rides on another
every-card-played-must-be = every card played to { $pile } must be { $quality }
    .lead = every card played to { $pile } must be { $quality }, unless it rides on another
    .again = to { $pile } { $quality }
each-keeps-to-one-suit = each of { these } keeps to one suit: { $shares }
suit-on = { $suit } on { $piles }
and-so-on-through-the-suits = { $first } and so on, in the order of the suits, to { $last }
holds-at-most =
    { $pile } holds { $n ->
        [1] only one card
       *[other] at most { WORD($n) } cards
    }{ $unless }
unless-it-takes-a-set = , unless it takes a set
in-all-of-these-rules-the-ranks-wrap = in all of these rules the ranks wrap { $way }
when-complete = when complete, { $ends }
ends-on = { $pile } ends on { $card }
    .again = { $pile } on { $card }
when-complete-runs = when complete, { $pile } runs { $ranks }
is-complete-with = { $pile } is complete with { $cards }
    .again = { $pile } with { $cards }

## What a pile gives. $way is one of the participles below, or a list of them.

may-be = { $card } may be { $way }
the-bottom-card-may-be = the bottom card of { $pile }, if it is face up, may be { $way }
any-card-however-deep-may-be = any one face-up card in { $pile }, however deep it lies, may be { $way }
any-card-with-all-on-it-may-be = any face-up card in { $pile } may be { $way } with all the cards on it, as a group { $size }, in sequence or not{ $faces }
face-up-or-down = , face up or down
the-whole-pile-may-be = the whole of { $pile } may be { $way } if it is a { $run }
from-the-top-a-run-may-be = from the top of { $pile }, a { $run } may be { $way }
    .longest = from the top of { $pile }, the longest { $run } may be { $way }
played-to = played { $only } to { $piles }
played-back-to = played back { $only } to { $piles }
moved-to = moved { $only } to { $piles }
used-in-a-pair = used in a pair
used-in-a-set = used in a set
exchanged = exchanged
if-it-is-the-whole-pile = if it is the only card
if-it-is-the-whole-run = if it is not part of a longer run
if-that-leaves-at-least = if that leaves at least { $cards }
so-play-the-other-card-on-it = so to pair it, play the other card on it, and not the other way round
no-card-may-be-taken-from = no card may be taken from { $pile }
    .back = no card may be taken back from { $pile }
cards-are-out-of-play = cards on { $pile } are out of play
cards-leave-only-as-another-rule-says = you cannot play the cards on { $pile }: they leave it only as another rule says
is-covered-and-out-of-play = { $pile } is covered, and out of play, while { $over } holds a card { $example }
for-example-is-covered-by = { $pile }, for example, is covered by { $piles }
a-face-down-card-is-turned-up = a face-down card in { $pile } is turned up as soon as nothing covers it
a-face-down-card-stays-so = a face-down card in { $pile } stays so when it is uncovered
    .unplayable = { a-face-down-card-stays-so }, and cannot be played while it is face down
is-refilled-at-once = when a move empties { $pile }, it is filled at once from { JOIN($sources, ", or failing that from ") }, while cards last
after-a-card-leaves = after a card leaves { $pile }, { $order }

## Limits on the length of a run

the-number-moved-together-is-at-most = the number of { MANY($noun) } moved together from { $pile } is at most { $limit }
which-in-this-game-is-always = , which in this game is always { $n }
limit-for-example = with { $cells } and one spare { $space }, for example, that is { WORD($n) }
a-run-is-limited-to = a run moved from { $pile } is limited to { $cards }, { $growth }
other-than-the-one-that-the-run-goes-to = { $among } other than the one that the run goes to
and-the-limit-doubles-for = and the limit doubles for { $each }
plus-so-many-for = plus { WORD($n) } for { $each }
or-these-counting = or { $rooms }, counting { $each }
room-with = { $room } with { WORD($n) }

## The stock, and actions

while-the-stock-has-cards-you-may-deal = while the stock has cards, you may deal { $when }
    .to = while the stock has cards, you may deal { $cards } from the stock, face up, to { $piles }
each-time = each time, { $order }
in-the-later-passes-deal = in the later passes, deal { $numbers } at a time
they-are-turned-one-by-one = they are turned one by one, so the last lies on top; if fewer are left, deal those
if-the-stock-runs-out = if the stock runs out during a deal, the later piles go without
there-is-no-redeal = you go through the stock only once: there is no redeal
    .refilled = there is no redeal: cards go back to the stock only as another rule says
you-never-deal-from-the-stock = you never deal from the stock yourself, and there is no redeal
to-deal-is-to-choose = to tap the stock is to choose { $action }. You draw no card from it yourself, and there is no redeal
you-may-redeal = when { $condition }, you may redeal { $often }
    .whenever = you may redeal whenever { $condition }
    .anytime = you may redeal { $often }, at any point in the game
as-often-as-you-like = as often as you like
making-passes-in-all = , making { WORD($n) } passes in all
to-redeal = to redeal, { $order }
    .turn-over = to redeal, turn { $piles } over, without shuffling, to make a new stock{ $order }
the-last-pile-first = , the last pile first
you-may-choose = you may choose { $action } { $where } { $when }
    .to = you may choose { $action } { $where } to { $order }
on-pile = on { $pile }
