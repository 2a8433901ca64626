format: 1
scenarios:
  - name: a joker is the card that follows the one under it
    given: {f1: AD 2D JK, t1: 3C, t2: 4D, t3: 3D, t4: JK}
    legal: [t2-f1, t4-f1]
    illegal: [{move: t1-f1, reason: each joker can stand for one card}, t3-f1]
  - name: two jokers are two cards
    given: {t1: 6S JK JK, t2: 3H, t3: 3S, t4: 4S}
    legal: [t2-t1]
    illegal: [t3-t1, t4-t1]
  - name: no card is left to stand for on an ace
    given: {t1: AS, t2: JK, t3: AH JK, t4: 5C}
    illegal: [t2-t1, t2-t3, t4-t3]
    legal: [t3-t4]
  - name: at the bottom of a pile it is a card that could start the pile
    given: {t1: JK, t2: 5H, t3: 5S, t4: 2C, f1: JK}
    legal: [t2-t1, t3-t1, t4-f1]
    illegal: [t4-t1, t2-f1]
  - name: on a face-down card it is any card, and so takes all but the highest
    given: {t1: <2S> JK, t2: 5H, t3: AS, t4: 6C}
    legal: [t2-t1, t3-t1]
    illegal: [t4-t1]
  - name: inside a run it must fit both neighbours
    given: {t1: 5H JK 3D, t2: 5D JK 2H, t3: 6S}
    legal: [t1-t3x3]
    illegal: [t2-t3x3]
  - name: leading a run it must fit the run and the target at once
    given: {t1: <AC> JK 3D, t2: 5H, t3: 5S}
    legal: [t1-t2x2]
    illegal: [t1-t3x2, t1-t4x2]
  - name: leading a group that need not be a run, it must fit the target alone
    given: {r1: JK 3D, t1: 5S, t2: AS}
    legal: [r1-t1x2]
    illegal: [r1-t2x2]
