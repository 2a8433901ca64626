format: 1
ruleset: freecell
scenarios:
  - name: every card is dealt face up to eight columns
    deal: 1
    shape: {t1..t4: 7 up, t5..t8: 6 up, foundations: [0, 0, 0, 0], cells: [0, 0, 0, 0]}

  - name: deal numbers are Microsoft's
    deal: 617
    expect: {t1: 7D TD TH KD 4C 4S JD, t8: AH KH TC JS 2S QH}

  - name: there is no stock
    deal: 1
    illegal: {move: deal, reason: no stock}

  - name: columns are built down in alternating colours
    given: {t1: 9S, t2: 8H, t3: 8D, t4: 8C, t5: 8S, t6: 7H, t7: TH, t8: 9D}
    legal: [t2-t1, t3-t1, t1-t7]
    illegal:
      - {move: t4-t1, reason: same colour, rule: tableau.build}
      - {move: t6-t1, reason: not one rank lower}
      - t5-t1
      - t7-t1
      - t8-t1

  - name: a king does not go on an ace
    given: {t1: AH, t2: KS}
    illegal: [t2-t1, t1-t2]

  - name: a space takes any card or run
    given: {t1: 9S 8H, t2: AD, t3: KC, r1: 5D}
    legal: [t1-t4, t1-t4x2, t2-t4, t3-t4, r1-t4]

  - name: only a run in alternating colours moves together
    given: {t1: 9S 8C, t2: 9H 8H, t3: 9C 7D, t4: 5D 6S, t5: AH KS, t6: 4H 4S}
    illegal:
      - {move: t1-t8x2, reason: colours do not alternate, rule: tableau.unit}
      - {move: t3-t8x2, reason: not in sequence}
      - t2-t8x2
      - t4-t8x2
      - t5-t8x2
      - t6-t8x2

  - name: a run may be split, and keeps its order
    given: {t1: TD 9S 8H 7C, t2: 9C}
    play: [t1-t2x2]
    expect: {t1: TD 9S, t2: 9C 8H 7C}

  - name: with no room, cards move one at a time
    given: {t1: 9S 8H, t2: TD, t3: 2C, t4: 2D, t5: 2H, t6: 2S, t7: 4C, t8: 4D,
            r1: KC, r2: KD, r3: KH, r4: 3S}
    illegal: {move: t1-t2x2, reason: only 1 can move, rule: tableau.unit}
    play: [r4-t8]
    then: {legal: [t1-t2x2]}

  - name: a space doubles a supermove, unless the run goes into it
    given: {t1: 9S 8H 7S 6H, t2: TD, t4: 2D, t5: 2H, t6: 2S, t7: 2C, t8: 4D,
            r1: KC, r2: KD, r3: KH}
    legal: [t1-t2x4, t1-t3x2]
    illegal: {move: t1-t3x3, reason: only 2 can move}

  - name: one cell and one space move four cards, not five
    given: {t1: 9S 8H 7S 6H 5S, t2: TD, t4: 2D, t5: 2H, t6: 2S, t7: 2C, t8: 4D,
            r1: KC, r2: KD, r3: KH}
    illegal: {move: t1-t2x5, reason: only 4 can move}

  - name: with room enough, a whole run from king to ace moves
    given: {t1: KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS}
    play: [t1-t2x13]
    shape: {t1: 0, t2: 13}

  - name: a cell holds any one card
    given: {t1: 9S 8H, t2: 7C, t3: KD, t4: AC}
    legal: [t3-r1, t4-r1]
    illegal: [t1-r1x2]
    play: [t1-r1]
    then:
      - illegal: {move: t2-r1, reason: is full, rule: cells.capacity}
        play: [r1-r4, r4-t1]
        expect: {t1: 9S 8H, r1: "", r4: ""}

  - name: any ace starts any foundation
    given: {t1: AS, t2: 2H, t3: KD, r1: AH}
    legal: [t1-f1, t1-f4, r1-f1]
    illegal: [{move: t2-f, rule: foundations.empty}, t3-f]

  - name: foundations are built up in suit, a card at a time
    given: {f1: AH 2H, t1: 3D, t2: 3S, t3: 5H, t4: 2D, t5: 4H 3H}
    illegal: [{move: t1-f1, reason: not the same suit}, t2-f1, t3-f1, t4-f1, t5-f1x2]
    play: [t5-f1, t5-f1, t3-f1]
    expect: {f1: AH..5H}

  - name: a run does not go home together
    given: {f1: AH, t1: 2H AS}
    illegal: {move: t1-f1x2, rule: foundations.size}

  - name: one card may come back from a foundation, but not to another
    given: {f1: AH 2H, f2: AC, t1: 3S, t2: 2S}
    legal: [f1-t1, f1-t3, f1-r1]
    illegal: [f1-t2x2, f1-t3x2, {move: f2-f3, rule: foundations.from}]

  - name: nothing goes home by itself
    given: {t1: AS 9D}
    play: [t1-r1]
    expect: {t1: AS, f1: ""}

  - name: with full cells and nothing that fits, the game is stuck
    given: {t1: 2C, t2: 2D, t3: 2H, t4: 2S, t5: 5C, t6: 5D, t7: 5H, t8: 5S,
            r1: KC, r2: KD, r3: KH, r4: KS}
    moves: []
    stuck: true

  - name: the game is won when the last card leaves its cell
    given: {f1: AC..KC, f2: AD..KD, f3: AH..QH, f4: AS..QS, t1: KH, r1: KS}
    won: false
    then:
      - {play: [t1-f], won: false}
      - {play: [r1-f], won: true, stuck: false}
