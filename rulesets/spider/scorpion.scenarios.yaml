format: 1
ruleset: scorpion
scenarios:
  - name: the first four columns hide three cards each
    deal: 1
    shape: {t1..t4: 3 down 4 up, t5..t7: 7 up, stock: 3 down}

  - name: a card moves with everything on it, onto the next of its own suit
    given: {t1: <4C> 7H KS 2D, t2: 8H, t3: 8D, t4: AS}
    illegal: [t1-t3x3, t1-t4x2]
    play: [t1-t2x3]
    expect: {t1: 4C, t2: 8H 7H KS 2D}

  - name: only a king fills a space
    given: {t1: 7H KS 2D}
    legal: [t1-t2x2]
    illegal: [t1-t2, t1-t2x3]

  - name: the last three cards go to the first three columns, empty or not
    given: {t1: 9S, t4: KH, stock: <3D..AD>}
    play: [deal]
    expect: {t1: 9S AD, t2: 2D, t3: 3D, t4: KH}

  - name: only a whole suit in order leaves
    given: {t1: KS..3S AS 2S, t2: AH}
    illegal: [t1-f1x13, t2-f1]

  - name: the fourth suit removed wins
    given: {f1: KC..AC, f2: KD..AD, f3: KH..AH, t1: KS..AS}
    won: false
    then:
      - {play: [t1-fx13], won: true}
