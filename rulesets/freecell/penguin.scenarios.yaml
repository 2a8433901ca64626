format: 1
ruleset: penguin
scenarios:
  - name: the beak lies under the first column, and the rest of its rank start at home
    deal: 1
    shape: {t1..t7: 7 up, r1..r7: 0, foundations: [1 up, 1 up, 1 up, 0]}
    expect: {base: 5, t1: 5S 3C 7D AD KD TS 7C, f1: 5C, f2: 5H, f3: 5D}

  - name: only the beak starts the fourth foundation
    given: {base: 9, f1: 9C, f2: 9D, f3: 9H, t1: 9S, t2: AS, t3: TC}
    legal: [t1-f4, t3-f1]
    illegal: [t2-f4, t3-f2, f1-r1]

  - name: a space takes the rank below the base
    given: {base: 9, t1: 8H 7H, t2: KS, t3: 9D}
    legal: [t1-t4x2]
    illegal: [t1-t4, t2-t4, t3-t4]

  - name: a run of one suit moves round the corner, even with every cell full
    given: {base: 9, t1: AS KS QS, t2: 2S, t3: 2C,
            r1: 3C, r2: 3D, r3: 3H, r4: 5C, r5: 5D, r6: 5H, r7: 5S}
    illegal: [t1-t3x3, t1-r1]
    play: t1-t2x3
    expect: {t2: 2S AS KS QS}

  - name: columns are built down by suit, and a king goes on an ace
    given: {base: 9, t1: KH, t2: AH, t3: 5C 4S, t4: 6C, t5: 3S}
    legal: [t1-t2, t5-t3]
    illegal: [t2-t1, t3-t5, t3-t4x2, t3-t4]

  - name: a cell holds any one card
    given: {base: 9, t1: 6D 5D, t2: 7D}
    illegal: [t1-r1x2]
    play: t1-r7 t1-t2 r7-t2
    expect: {t2: 7D 6D 5D, r7: ""}

  - name: foundations turn the corner and end below the base
    given: {base: 3, f1: 3C..KC AC 2C, f2: 3D..KD AD 2D, f3: 3H..KH AH 2H, f4: 3S..KS, t1: 2S AS}
    play: t1-f
    won: false
    then: [{play: t1-f, won: true}]
