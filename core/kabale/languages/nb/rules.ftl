## Headings

heading-goal = Mål
heading-cards = Kort
heading-deal = Utdeling
heading-how-cards-move = Slik flyttes kortene
heading-after-every-move = Etter hvert trekk
    .or-deal = Etter hvert trekk og hver utdeling
heading-score = Poeng
heading-terms = Ordforklaringer
heading-of-kind =
    { $n ->
        [1] { $noun }
       *[other] { MANY($noun) }
    }
heading-of-piles = { CAPTION($piles) }
heading-of-group = { $name } ({ CAPTION($piles) })
role-tableau = tablå
role-foundations = grunnbunker
role-cells = frie celler
role-reserve = reserve
role-aside = sidebunker
role-stock = trekkbunke
role-waste = kastebunke
authors-wording = { $text } [forfatterens ordlyd]

## The goal and the score

you-win-when = du vinner når { $condition }
you-lose-at-once-when = du taper straks når { $condition }
the-foundations-meet-in-the-middle = grunnbunkene som bygges oppover, og de som bygges nedover, deler de samme kortene, så de møtes på midten, ikke ved noen bestemt verdi
the-score-starts-at = du begynner med { $n } poeng
the-base-score-is = utgangspunktet er { $n } poeng
the-score-is = poengsummen er { $amount }
the-score-includes = til poengsummen legges { $amount }
scores-points = { $thing } gir { $n } poeng
costs-points = { $thing } koster { $n } poeng
each-redeal = hver ny utdeling
a-win = en seier

## The cards

the-deck-is = det spilles med { $deck }
tiles-are-called-cards = i disse reglene kalles brikkene kort
marbles-are-called-cards = i disse reglene kalles kulene kort
the-game-uses =
    kabalen legges med { $packs ->
        [1] én kortstokk
       *[other] { WORD($packs) } kortstokker
    }, i alt { $cards } kort
aces-are-low = esset er lavest, og kongen er høyest
aces-are-high = toeren er lavest, og esset er høyest, over kongen
the-ranks-are = verdiene er fra lavest til høyest { $ranks }
    .in-suit = verdiene i { $suit } er fra lavest til høyest { $ranks }
no-rank-is-shared-with-other-suits = et kort i { $suit } er aldri høyere enn, lavere enn eller likt et kort i en annen sort, heller ikke når en regel sier «uansett sort»
only-these-ranks-are-shared = av verdiene i { $suit } kan bare { $ranks } sammenlignes med kort i andre sorter, og da etter deres verdier. Resten danner bare rekkefølge med { $suit }, også når en regel sier «uansett sort»
the-suits-are =
    { $n ->
        [1] den eneste sorten er
       *[other] sortene er
    } { $suits }
the-cards-are = kortene er { $cards }
ranks-of-suit = { $suit } { INDEX($first) } { $often }
    .two = { $suit } { INDEX($first) } og { INDEX($last) } { $often }
    .range = { $suit } { INDEX($first) } til { INDEX($last) } { $often }
leave-out = ta ut { $cards }
each-rank-comes = hver verdi finnes { $shares }
often-in = { $often } i { $suit }
so-many-of-each-card = det er { WORD($n) } av hvert kort
there-are-special-cards = det er { $cards } uten verdi og sort
has-the-colour = { a } har fargen { $colour }
has-the-power = { $card } { $power }
the-cards-include-jokers = blant kortene er det { $jokers }; en joker { $power }
has-no-rank-or-suit = har verken verdi eller sort
is-wild = kan legges på alle kort, og alle kort kan legges på { it }
is-wild-and-stands-for-one-card = kan erstatte et annet kort: når { it } bygges på eller flyttes i en sekvens, står { it } for ett bestemt kort, som må passe med både kortet under og kortet over
when-cards-are-added-up = når kort legges sammen, gjelder dette: { $values }; alle andre kort { $ranked } teller pålydende verdi{ $others }
    .plain = når kort legges sammen, teller hvert kort { $ranked } pålydende verdi{ $others }
with-a-rank = med en verdi
has-no-value = ; { $cards } har ingen tallverdi

## The deal

the-first-card-starts-a-pile = det første kortet legges på { $pile }, og verdien på det er grunnverdien
the-first-card-gives-the-base-rank = verdien på det første kortet i den stokkede kortstokken er grunnverdien
before-dealing = før utdelingen: { $order }
start-with = start { $pile } med { $card }
    .again = { $pile } med { $card }
the-next-card = det neste kortet
taken-from-the-pack = , tatt fra kortstokken og lagt med bildesiden opp
    .sentence = disse kortene tas fra kortstokken og legges med bildesiden opp
deal-shares = del ut { $shares }
cards-to = { WORD($n) } kort til { $piles }
    .again = { WORD($n) } til { $piles }
    .respectively = henholdsvis { $n } kort til { $piles }
and-so-on-up-to = { $first }, { $second } og så videre opp til { $last }
the-first-so-many-are-face-down = av disse ligger henholdsvis de første { $numbers } med baksiden opp og resten med bildesiden opp
they-lie = de legges slik: { $ways }
faces-in = i { $piles } { $faces }
    .the-others = i de andre { $faces }
lie-in-rows = { $piles } ligger i { WORD($n) } rader på { WORD($sizes) }{ $order }
numbered-row-by-row = , nummerert rad for rad
the-rest-form-the-stock =
    { $n ->
        [1] det siste kortet
       *[other] de { WORD($n) } kortene som er igjen,
    } utgjør trekkbunken, { $faces }
    .all = alle de { WORD($n) } kortene utgjør trekkbunken, { $faces }
    .unknown = kortene som er igjen, utgjør trekkbunken, { $faces }
the-stock-is-called = trekkbunken kalles også { $name }
starts-at = { $counter } begynner på { $n } { $limits }
and-never-goes = og går aldri { $limits }
below-number = under { $n }
above-number = over { $n }

## The words of the trade

term-top-card = det øverste kortet i en bunke er det som ikke har noe annet kort oppå seg
term-build-up-and-down = å bygge er å legge et kort på det øverste kortet: oppover betyr ett trinn høyere i verdi og nedover ett trinn lavere, hvis ikke regelen sier noe annet
term-built-up-and-down = kort som er bygd oppover, stiger ett trinn i verdi for hvert kort, og kort som er bygd nedover, synker ett trinn
term-build = å bygge er å legge et kort på det øverste kortet
term-wrap = verdiene går bare rundt hjørnet, altså videre fra den ene enden til den andre, der en regel sier det
term-run = en sekvens er en rekke åpne kort der hvert kort er bygd på det forrige slik regelen sier
term-set = et sett er de øverste kortene fra ulike bunker, spilt samlet i ett trekk
term-pair = du parer to kort ved å legge det ene på det andre, og da fjernes begge
term-exchange = du bytter to kort ved å legge det ene på det andre, og da skifter de plass
term-together = kort som flyttes samlet, beholder rekkefølgen, og bare det første, som de andre ligger oppå, trenger å passe der de legges
    .runs = { term-together }, hvis ikke reglene for bunken krever mer
term-singly = kortene flyttes ett om gangen
term-belongs = et kort hører hjemme der det ligger hvis feltet ville tatt imot det om det var tomt
term-own-pile = tilhørende bunke av et annet slag er den som har samme plass i gruppen sin: den første hører til den første, den andre til den andre og så videre
term-next = neste, forrige, før og etter følger numrene på bunkene og stopper ved de to endene

## What a pile takes

takes = { $pile } tar { $also } { $only } imot { $what }
takes-when-empty =
    når { $one } er { GENDER($noun) ->
        [n] tomt, tar det
       *[m] tom, tar den
    } { $also } { $only } imot { $what }
    .again = { $pile } imot { $what }
any-card-or-run = alle kort og sekvenser
any-card-or-group = alle kort og grupper
a-card-or-a-run-that-starts-so = { $card } eller en sekvens som begynner med { $lead }
a-card-or-a-group-that-starts-so = { $card } eller en gruppe som begynner med { $lead }
such-a-card = et slikt kort
starting-with = , med { $card } som første kort
one-card-at-a-time = , ett kort om gangen
is-built = { $pile } bygges { $rule }
may-be-built = { $pile } kan { $also } bygges { $rule }
any-card-may-be-played-on = et hvilket som helst kort kan { $also } legges på { $card }
a-card-may-pair-with = et kort kan { $also } pares med { $card }{ $test }
a-card-may-swap-with = et kort kan { $also } byttes med { $card }{ $test }
the-pair-goes-to = paret legges på { $pile }
may-build-on-a-face-down-top-card = { $card } kan legges på et skjult kort øverst i { $pile }
may-pair-on-a-face-down-top-card = { $card } kan pares med et skjult kort øverst i { $pile }
may-swap-on-a-face-down-top-card = { $card } kan byttes med et skjult kort øverst i { $pile }
may-take-from-a-foundation = { $pile } kan ta imot et kort fra en annen grunnbunke
collects-the-pairs-that-are-removed = { $pile } samler parene som fjernes
cards-at-a-time = med { $cards } om gangen
    .range = med { $cards } om gangen
in-a-run-built = som en sekvens bygd { $rule }
singly-or-in-a-run-built = enkeltvis eller som en sekvens bygd { $rule }
if-the-card-comes-from = hvis kortet kommer fra { $piles }
    .several = hvis kortene kommer fra { $piles }
after-such-a-move = etter et slikt trekk: { $order }
after-a-card-is-played-to = når et kort er lagt på { $pile }, skjer dette: { $order }
    .so = når et kort er lagt på { $pile } på denne måten, skjer dette: { $order }
no-card-may-be-played-to = det kan ikke legges kort på { WITH($pile, denied: "yes") }
    .other = det kan ikke legges andre kort på { WITH($pile, denied: "yes") }
    .emptied =
        det kan ikke legges kort på { WITH($pile, denied: "yes") } når { GENDER($noun) ->
            [n] det først er tomt
           *[m] den først er tom
        }
you-never-play-a-card-yourself-to = du legger aldri selv kort på { WITH($pile, denied: "yes") }
no-card-may-be-put-on-another-in = kort kan ikke legges oppå hverandre i { WITH($pile, denied: "yes") }
no-card-on-a-face-down-card-in = ingen kort kan legges på et skjult kort i { WITH($pile, denied: "yes") }
no-card-played-may-be = et kort som legges på { $pile }, kan ikke være { $quality }
    .lead = det første kortet i et trekk til { $pile } kan ikke være { $quality }
every-card-played-must-be = hvert kort som legges på { $pile }, må være { $quality }
    .lead = det første kortet i et trekk til { $pile } må være { $quality }
    .again = på { $pile } { $quality }
each-keeps-to-one-suit = { these } har faste sorter: { $shares }
suit-on = { $suit } på { $piles }
and-so-on-through-the-suits = { $first } og så videre i sortenes rekkefølge til { $last }
holds-at-most =
    { $pile } har { $n ->
        [1] bare plass til
       *[other] plass til høyst
    } { WORD($n) } kort{ $unless }
unless-it-takes-a-set = , hvis ikke { it } tar imot et sett
in-all-of-these-rules-the-ranks-wrap = i alle disse reglene går verdiene rundt hjørnet { $way }
when-complete = når grunnbunkene er ferdige, gjelder dette: { $ends }
ends-on = { $pile } ender med { $card }
    .again = { $pile } med { $card }
when-complete-runs = til slutt består { $pile } av { $ranks }
is-complete-with = til slutt består { $pile } av { $cards }
    .again = { $pile } av { $cards }

## What a pile gives. $way is one of the participles below, or a list of them.

may-be = { $card } kan { $way }
the-bottom-card-may-be = det nederste kortet i { $pile } kan, hvis det er åpent, { $way }
any-card-however-deep-may-be = ett enkelt åpent kort i { $pile } kan, uansett hvor dypt det ligger, { $way }
any-card-with-all-on-it-may-be = et hvilket som helst åpent kort i { $pile } kan { $way } sammen med alle kortene oppå, som en gruppe { $size }, i rekkefølge eller ikke{ $faces }
face-up-or-down = , åpne eller skjulte
the-whole-pile-may-be = alle kortene i { $pile } kan { $way } samlet hvis de utgjør en { $run }
from-the-top-a-run-may-be = fra toppen av { $pile } kan en { $run } { $way }
    .longest = fra toppen av { $pile } kan lengste { $run } { $way }
played-to = { $only } legges på { $piles }
played-back-to = { $only } legges tilbake på { $piles }
moved-to = { $only } flyttes til { $piles }
used-in-a-pair = inngå i et par
used-in-a-set = inngå i et sett
exchanged = byttes
if-it-is-the-whole-pile = hvis det er det eneste kortet
if-it-is-the-whole-run = hvis det ikke er en del av en lengre sekvens
if-that-leaves-at-least = hvis det blir minst { $cards } igjen
so-play-the-other-card-on-it = vil du pare det, må du altså legge det andre kortet på det og ikke omvendt
no-card-may-be-taken-from = det kan ikke tas kort fra { WITH($pile, denied: "yes") }
    .back = det kan ikke tas kort tilbake fra { WITH($pile, denied: "yes") }
cards-are-out-of-play = kort på { $pile } er ute av spillet
cards-leave-only-as-another-rule-says = du kan ikke spille kortene på { $pile }: de flyttes bare når en annen regel sier det
is-covered-and-out-of-play = { $pile } er dekket og ute av spill så lenge det er kort i { $over } { $example }
for-example-is-covered-by = { $pile } dekkes for eksempel av { $piles }
a-face-down-card-is-turned-up = et skjult kort i { $pile } snus så snart ingenting dekker det
a-face-down-card-stays-so = et skjult kort i { $pile } snus ikke bare fordi det blir fritt
    .unplayable = { a-face-down-card-stays-so }, og det kan ikke spilles så lenge det er skjult
is-refilled-at-once = når et trekk tømmer { $pile }, får { it } straks et kort fra { JOIN($sources, " eller ellers fra ") } så lenge det er kort igjen
after-a-card-leaves = når et kort har forlatt { $pile }, skjer dette: { $order }

## Limits on the length of a run

the-number-moved-together-is-at-most = antall { MANY($noun) } som flyttes samlet fra { $pile }, kan høyst være { $limit }
which-in-this-game-is-always = , noe som i denne kabalen alltid er { $n }
limit-for-example =
    med { $cells } og { GENDER($space) ->
        [n] ett
       *[m] én
    } { $space } til overs er det for eksempel { WORD($n) }
a-run-is-limited-to = fra { $pile } kan du høyst flytte { $cards } om gangen, { $growth }
other-than-the-one-that-the-run-goes-to = { $among } utenom { it } du flytter til
and-the-limit-doubles-for = og grensen dobles for { $each }
plus-so-many-for = pluss { WORD($n) } for { $each }
or-these-counting = eller { $rooms }, når man teller { $each }
room-with = { $room } ved { $n }

## The stock, and actions

while-the-stock-has-cards-you-may-deal = så lenge det er kort i trekkbunken, kan du dele ut{ $when }
    .to = så lenge det er kort i trekkbunken, kan du legge { $cards } fra den på { $piles }, med bildesiden opp
each-time = hver gang skjer dette: { $order }
in-the-later-passes-deal = i de senere rundene deles det ut { $numbers } om gangen
they-are-turned-one-by-one = de snus ett og ett, slik at det siste ligger øverst; er det ikke nok igjen, snus resten
if-the-stock-runs-out = går trekkbunken tom underveis, får de siste bunkene ingenting
there-is-no-redeal = du går gjennom trekkbunken bare én gang: det deles ikke ut på nytt
    .refilled = det deles ikke ut på nytt: kort går bare tilbake til trekkbunken når en annen regel sier det
you-never-deal-from-the-stock = du deler aldri ut fra trekkbunken selv, og det deles ikke ut på nytt
to-deal-is-to-choose = å trykke på trekkbunken er å velge «{ $action }». Du trekker ikke kort fra den selv, og det deles ikke ut på nytt
you-may-redeal = når { $condition }, kan du dele ut på nytt { $often }
    .whenever = du kan dele ut på nytt hver gang { $condition }
    .anytime = du kan dele ut på nytt { $often }, når som helst i spillet
as-often-as-you-like = så ofte du vil
making-passes-in-all = , altså { WORD($n) } runder i alt
to-redeal = slik deler du ut på nytt: { $order }
    .turn-over = du deler ut på nytt ved å snu { $piles } til en ny trekkbunke uten å stokke{ $order }
the-last-pile-first = , med den siste bunken først
you-may-choose = du kan velge «{ $action }» { $where }{ $when }
    .to = du kan velge «{ $action }» { $where }, og da skjer dette: { $order }
on-pile = på { $pile }
