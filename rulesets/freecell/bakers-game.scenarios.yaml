format: 1
ruleset: bakers-game
scenarios:
  - name: the whole pack is dealt face up
    deal: 1
    shape: {t1..t4: 7 up, t5..t8: 6 up, cells: [0, 0, 0, 0], foundations: 0}

  - name: columns are built down by suit
    given: {t1: 7H, t2: 8H, t3: 8S, t4: 8D, t5: 6H, t6: KC, t7: AC}
    legal: [t1-t2, t1-t8]
    illegal: [t1-t3, t1-t4, t1-t5, t6-t7]

  - name: only a run of one suit moves together
    given: {t1: 8H 7S, t2: 9H, t3: 8D 7D, t4: 9D}
    legal: [t3-t4x2]
    illegal: [t1-t2x2]

  - name: one free cell lets two cards move, and a space doubles that
    given: {t1: 9S..6S, t2: TS, t3: KC, t4: KD, t5: KH, t6: KS, t7: QC, t8: AC,
            r1: 3C, r2: 3D, r3: 3H}
    illegal: [t1-t2x4]
    then:
      - play: t8-f
      - legal: [t1-t2x4, t1-t8x2]
        illegal: [t1-t8x3]

  - name: foundations are built up by suit from the ace
    given: {f1: AC..3C, t1: 4C, t2: 4S, t3: 5C, t4: AH, t5: 2H}
    legal: [t1-f1, t4-f2]
    illegal: [t2-f1, t3-f1, t5-f2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    legal: [f4-t1]
    then: [{play: t1-f, won: true}]
