format: 2
name: Wizard's Storeroom
description: Work off a reserve of fourteen through five columns, with wild wizards that cannot go home until nearly last.
# PySolFC's page keeps the wizards out until every other card is home; its play does not wait for the last foundation.
extends: hex-a-klon
piles:
  tableau: {count: 5, deal: 1, refill: reserve}
  wizards: {empty: 1W}
  reserve: {deal: 14, face: top}
  stock: {passes: 2}
layout: [stock waste . foundations wizards, reserve . tableau]
wording:
  tableau.unit: >-
    The top card of a column may be played, and a run may move to another column if each card is one
    rank lower and of another colour. In a run, a wizard is not wild, but a purple one to four.
translations:
  da:
    wording:
      tableau.unit: >-
        Det øverste kort i en kolonne må spilles, og en sekvens må flyttes til en anden kolonne, hvis
        hvert kort er ét trin lavere og af en anden farve. I en sekvens er en troldmand ikke en
        joker, men en lilla etter til firer.
  nb:
    wording:
      tableau.unit: >-
        Det øverste kortet i en kolonne kan spilles, og en sekvens kan flyttes til en annen kolonne
        hvis hvert kort er ett trinn lavere og av en annen farge. I en sekvens er en trollmann ikke
        en joker, men en lilla ener til firer.
