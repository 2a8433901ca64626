## Headings

heading-goal = Mål
heading-cards = Kort
heading-deal = Oplægning
heading-how-cards-move = Sådan flyttes kortene
heading-after-every-move = Efter hvert træk
    .or-deal = Efter hvert træk og hver givning
heading-score = Point
heading-terms = Ordforklaring
heading-of-kind =
    { $n ->
        [1] { $noun }
       *[other] { MANY($noun) }
    }
heading-of-piles = { CAPTION($piles) }
heading-of-group = { $name } ({ CAPTION($piles) })
role-tableau = tableau
role-foundations = grundbunker
role-cells = frie celler
role-reserve = reserve
role-aside = sidebunker
role-stock = talon
role-waste = kastebunke
authors-wording = { $text } [forfatterens ordlyd]

## The goal and the score

you-win-when = du vinder, når { $condition }
you-lose-at-once-when = du taber straks, når { $condition }
the-foundations-meet-in-the-middle = de grundbunker, der bygges opad, og de, der bygges nedad, deler de samme kort, så de mødes på midten, ikke ved nogen bestemt værdi
the-score-starts-at = du begynder med { $n } point
the-base-score-is = udgangspunktet er { $n } point
the-score-is = pointtallet er { $amount }
the-score-includes = til pointtallet lægges { $amount }
scores-points = { $thing } giver { $n } point
costs-points = { $thing } koster { $n } point
each-redeal = hver omgivning
a-win = en sejr

## The cards

the-deck-is = kabalen lægges med { $deck }
tiles-are-called-cards = i disse regler kaldes brikkerne kort
marbles-are-called-cards = i disse regler kaldes kuglerne kort
the-game-uses = der bruges { WORD($packs) } spil kort, i alt { $cards } kort
aces-are-low = esset er lavest, og kongen er højest
aces-are-high = toeren er lavest, og esset er højest, over kongen
the-ranks-are = værdierne er fra lavest til højest { $ranks }
    .in-suit = værdierne i { $suit } er fra lavest til højest { $ranks }
no-rank-is-shared-with-other-suits = et kort i { $suit } er aldrig højere end, lavere end eller lig med et kort i en anden kulør, heller ikke når en regel siger »uanset kulør«
only-these-ranks-are-shared = af værdierne i { $suit } kan kun { $ranks } sammenlignes med kort i andre kulører, og da efter deres værdier. Resten danner kun rækkefølge med { $suit }, også når en regel siger »uanset kulør«
the-suits-are =
    { $n ->
        [1] den eneste kulør er
       *[other] kulørerne er
    } { $suits }
the-cards-are = kortene er { $cards }
ranks-of-suit = { $suit } { INDEX($first) } { $often }
    .two = { $suit } { INDEX($first) } og { INDEX($last) } { $often }
    .range = { $suit } { INDEX($first) } til { INDEX($last) } { $often }
leave-out = fjern { $cards }
each-rank-comes = hver værdi findes { $shares }
often-in = { $often } i { $suit }
so-many-of-each-card = der er { WORD($n) } af hvert kort
there-are-special-cards = der er { $cards } uden værdi og kulør
has-the-colour = { a } har farven { $colour }
has-the-power = { $card } { $power }
the-cards-include-jokers = blandt kortene er der { $jokers }; en joker { $power }
has-no-rank-or-suit = har hverken værdi eller kulør
is-wild = må lægges på ethvert kort, og ethvert kort må lægges på { it }
is-wild-and-stands-for-one-card = kan erstatte et andet kort: når { it } indgår i en opbygning eller flyttes i en sekvens, står { it } for ét bestemt kort, som skal passe til både kortet under og kortet over
when-cards-are-added-up = når kort lægges sammen, gælder dette: { $values }; ethvert andet kort { $ranked } tæller sin pålydende værdi{ $others }
    .plain = når kort lægges sammen, tæller hvert kort { $ranked } sin pålydende værdi{ $others }
with-a-rank = med en værdi
has-no-value = ; { $cards } har ingen talværdi

## The deal

the-first-card-starts-a-pile = det første kort lægges på { $pile }, og dets værdi er grundværdien
the-first-card-gives-the-base-rank = værdien af det første kort i den blandede kortbunke er grundværdien
before-dealing = før oplægningen: { $order }
start-with = begynd { $pile } med { $card }
    .again = { $pile } med { $card }
the-next-card = det næste kort
taken-from-the-pack = , taget fra kortbunken og lagt med billedsiden opad
    .sentence = disse kort tages fra kortbunken og lægges med billedsiden opad
deal-shares = giv { $shares }
cards-to = { WORD($n) } kort til { $piles }
    .again = { WORD($n) } til { $piles }
    .respectively = henholdsvis { $n } kort til { $piles }
and-so-on-up-to = { $first }, { $second } og så videre op til { $last }
the-first-so-many-are-face-down = af dem ligger henholdsvis de første { $numbers } med bagsiden opad og resten med billedsiden opad
they-lie = de lægges sådan: { $ways }
faces-in = i { $piles } { $faces }
    .the-others = i de øvrige { $faces }
lie-in-rows = { $piles } ligger i { WORD($n) } rækker på { WORD($sizes) }{ $order }
numbered-row-by-row = , nummereret række for række
the-rest-form-the-stock =
    { $n ->
        [1] det sidste kort
       *[other] de resterende { WORD($n) } kort
    } udgør talonen, { $faces }
    .all = alle { WORD($n) } kort udgør talonen, { $faces }
    .unknown = de resterende kort udgør talonen, { $faces }
the-stock-is-called = talonen kaldes også { $name }
starts-at = { $counter } begynder på { $n } { $limits }
and-never-goes = og kommer aldrig { $limits }
below-number = under { $n }
above-number = over { $n }

## The words of the trade

term-top-card = det øverste kort i en bunke er det, som intet andet kort ligger oven på
term-build-up-and-down = at bygge er at lægge et kort på det øverste kort: opad betyder ét trin højere i værdi og nedad ét trin lavere, medmindre reglen siger andet
term-built-up-and-down = kort, der er bygget opad, stiger ét trin i værdi for hvert kort, og kort, der er bygget nedad, falder ét trin
term-build = at bygge er at lægge et kort på det øverste kort
term-wrap = værdierne går kun rundt om hjørnet, altså videre fra den ene ende til den anden, hvor en regel siger det
term-run = en sekvens er en række åbne kort, hvor hvert kort er bygget på det forrige, som reglen siger
term-set = et sæt er de øverste kort fra forskellige bunker, spillet samlet i ét træk
term-pair = du parrer to kort ved at lægge det ene på det andet, og så fjernes de begge
term-exchange = du bytter to kort ved at lægge det ene på det andet, og så skifter de plads
term-together = kort, der flyttes samlet, beholder deres rækkefølge, og kun det første, som de andre ligger oven på, skal passe der, hvor de lægges
    .runs = { term-together }, medmindre bunkens regler kræver mere
term-singly = kortene flyttes ét ad gangen
term-belongs = et kort hører til, hvor det ligger, hvis feltet ville tage imod det, når det var tomt
term-own-pile = den tilhørende bunke af en anden slags er den, der har samme plads i sin gruppe: den første hører til den første, den anden til den anden og så videre
term-next = næste, forrige, fremme og tilbage følger bunkernes numre og standser ved de to ender

## What a pile takes

takes = { $pile } tager { $also } { $only } imod { $what }
takes-when-empty =
    når { $one } er { GENDER($noun) ->
        [n] tomt, tager det
       *[c] tom, tager den
    } { $also } { $only } imod { $what }
    .again = { $pile } imod { $what }
any-card-or-run = ethvert kort og enhver sekvens
any-card-or-group = ethvert kort og enhver gruppe
a-card-or-a-run-that-starts-so = { $card } eller en sekvens, der begynder med { $lead }
a-card-or-a-group-that-starts-so = { $card } eller en gruppe, der begynder med { $lead }
such-a-card = sådan et kort
starting-with = , med { $card } som første kort
one-card-at-a-time = , ét kort ad gangen
is-built = { $pile } bygges { $rule }
may-be-built = { $pile } må { $also } bygges { $rule }
any-card-may-be-played-on = ethvert kort må { $also } lægges på { $card }
a-card-may-pair-with = et kort må { $also } parres med { $card }{ $test }
a-card-may-swap-with = et kort må { $also } byttes med { $card }{ $test }
the-pair-goes-to = parret lægges på { $pile }
may-build-on-a-face-down-top-card = { $card } må lægges på et lukket kort øverst i { $pile }
may-pair-on-a-face-down-top-card = { $card } må parres med et lukket kort øverst i { $pile }
may-swap-on-a-face-down-top-card = { $card } må byttes med et lukket kort øverst i { $pile }
may-take-from-a-foundation = { $pile } må tage imod et kort fra en anden grundbunke
collects-the-pairs-that-are-removed = { $pile } samler de par, der fjernes
cards-at-a-time = med { $cards } ad gangen
    .range = med { $cards } ad gangen
in-a-run-built = som en sekvens bygget { $rule }
singly-or-in-a-run-built = enkeltvis eller som en sekvens bygget { $rule }
if-the-card-comes-from = hvis kortet kommer fra { $piles }
    .several = hvis kortene kommer fra { $piles }
after-such-a-move = efter sådan et træk: { $order }
after-a-card-is-played-to = når et kort er lagt på { $pile }, sker dette: { $order }
    .so = når et kort er lagt på { $pile } på denne måde, sker dette: { $order }
no-card-may-be-played-to = der må ikke lægges kort på { WITH($pile, denied: "yes") }
    .other = der må ikke lægges andre kort på { WITH($pile, denied: "yes") }
    .emptied =
        der må ikke lægges kort på { WITH($pile, denied: "yes") }, når { GENDER($noun) ->
            [n] det først er tomt
           *[c] den først er tom
        }
you-never-play-a-card-yourself-to = du lægger aldrig selv kort på { WITH($pile, denied: "yes") }
no-card-may-be-put-on-another-in = intet kort må lægges oven på et andet i { WITH($pile, denied: "yes") }
no-card-on-a-face-down-card-in = intet kort må lægges på et lukket kort i { WITH($pile, denied: "yes") }
no-card-played-may-be = et kort, der lægges på { $pile }, må ikke være { $quality }
    .lead = det første kort i et træk til { $pile } må ikke være { $quality }
every-card-played-must-be = hvert kort, der lægges på { $pile }, skal være { $quality }
    .lead = det første kort i et træk til { $pile } skal være { $quality }
    .again = på { $pile } { $quality }
each-keeps-to-one-suit = { these } har faste kulører: { $shares }
suit-on = { $suit } på { $piles }
and-so-on-through-the-suits = { $first } og så videre i kulørernes rækkefølge til { $last }
holds-at-most =
    { $pile } kan { $n ->
        [1] kun
       *[other] højst
    } rumme { WORD($n) } kort{ $unless }
unless-it-takes-a-set = , medmindre { it } tager imod et sæt
in-all-of-these-rules-the-ranks-wrap = i alle disse regler går værdierne rundt om hjørnet { $way }
when-complete = når grundbunkerne er færdige, gælder dette: { $ends }
ends-on = { $pile } ender med { $card }
    .again = { $pile } med { $card }
when-complete-runs = til sidst består { $pile } af { $ranks }
is-complete-with = til sidst består { $pile } af { $cards }
    .again = { $pile } af { $cards }

## What a pile gives. $way is one of the participles below, or a list of them.

may-be = { $card } må { $way }
the-bottom-card-may-be = det nederste kort i { $pile } må, hvis det er åbent, { $way }
any-card-however-deep-may-be = et enkelt åbent kort i { $pile } må, uanset hvor dybt det ligger, { $way }
any-card-with-all-on-it-may-be = ethvert åbent kort i { $pile } må { $way } sammen med alle kortene oven på det, som en gruppe { $size }, i rækkefølge eller ej{ $faces }
face-up-or-down = , åbne eller lukkede
the-whole-pile-may-be = alle kortene i { $pile } må { $way } samlet, hvis de udgør en { $run }
from-the-top-a-run-may-be = fra toppen af { $pile } må en { $run } { $way }
    .longest = fra toppen af { $pile } må den længste { $run } { $way }
played-to = { $only } lægges på { $piles }
played-back-to = { $only } lægges tilbage på { $piles }
moved-to = { $only } flyttes til { $piles }
used-in-a-pair = indgå i et par
used-in-a-set = indgå i et sæt
exchanged = byttes
if-it-is-the-whole-pile = hvis det er det eneste kort
if-it-is-the-whole-run = hvis det ikke er en del af en længere sekvens
if-that-leaves-at-least = hvis der bliver mindst { $cards } tilbage
so-play-the-other-card-on-it = vil du parre det, skal du altså lægge det andet kort på det og ikke omvendt
no-card-may-be-taken-from = der må ikke tages kort fra { WITH($pile, denied: "yes") }
    .back = der må ikke tages kort tilbage fra { WITH($pile, denied: "yes") }
cards-are-out-of-play = kort på { $pile } er ude af spillet
cards-leave-only-as-another-rule-says = du kan ikke spille kortene på { $pile }: de flyttes kun, når en anden regel siger det
is-covered-and-out-of-play = { $pile } er dækket og ude af spil, så længe der er kort i { $over } { $example }
for-example-is-covered-by = { $pile } dækkes for eksempel af { $piles }
a-face-down-card-is-turned-up = et lukket kort i { $pile } vendes, så snart intet dækker det
a-face-down-card-stays-so = et lukket kort i { $pile } vendes ikke, blot fordi det bliver frit
    .unplayable = { a-face-down-card-stays-so }, og det kan ikke spilles, så længe det er lukket
is-refilled-at-once = når et træk tømmer { $pile }, får { it } straks et kort fra { JOIN($sources, " eller ellers fra ") }, så længe der er kort
after-a-card-leaves = når et kort har forladt { $pile }, sker dette: { $order }

## Limits on the length of a run

the-number-moved-together-is-at-most = antallet af { MANY($noun) }, der flyttes samlet fra { $pile }, må højst være { $limit }
which-in-this-game-is-always = , hvilket i denne kabale altid er { $n }
limit-for-example =
    med { $cells } og { GENDER($space) ->
        [n] ét
       *[c] én
    } { $space } til overs er det for eksempel { WORD($n) }
a-run-is-limited-to = fra { $pile } må du højst flytte { $cards } ad gangen, { $growth }
other-than-the-one-that-the-run-goes-to = { $among } ud over { it }, du flytter til
and-the-limit-doubles-for = og grænsen fordobles for { $each }
plus-so-many-for = plus { WORD($n) } for { $each }
or-these-counting = eller { $rooms }, når man tæller { $each }
room-with = { $room } ved { $n }

## The stock, and actions

while-the-stock-has-cards-you-may-deal = så længe der er kort i talonen, må du give{ $when }
    .to = så længe der er kort i talonen, må du lægge { $cards } fra den på { $piles }, med billedsiden opad
each-time = hver gang sker dette: { $order }
in-the-later-passes-deal = i de senere gennemløb gives { $numbers } ad gangen
they-are-turned-one-by-one = de vendes ét ad gangen, så det sidste ligger øverst; er der ikke nok tilbage, vendes resten
if-the-stock-runs-out = slipper talonen op undervejs, får de sidste bunker intet
there-is-no-redeal = du kommer kun gennem talonen én gang: der gives ikke om
    .refilled = der gives ikke om: kort kommer kun tilbage i talonen, når en anden regel siger det
you-never-deal-from-the-stock = du giver aldrig selv fra talonen, og der gives ikke om
to-deal-is-to-choose = at trykke på talonen er at vælge »{ $action }«. Du trækker ikke selv kort fra den, og der gives ikke om
you-may-redeal = når { $condition }, må du give om { $often }
    .whenever = du må give om, hver gang { $condition }
    .anytime = du må give om { $often }, når som helst i spillet
as-often-as-you-like = så tit du vil
making-passes-in-all = , altså { WORD($n) } gennemløb i alt
to-redeal = sådan giver du om: { $order }
    .turn-over = du giver om ved at vende { $piles } til en ny talon uden at blande{ $order }
the-last-pile-first = , med den sidste bunke først
you-may-choose = du må vælge »{ $action }« { $where }{ $when }
    .to = du må vælge »{ $action }« { $where }, og så sker dette: { $order }
on-pile = på { $pile }
