format: 1
scenarios:
  - name: a set adds up, and may be one card
    given: {t1: AH, t2: 4S, t3: 5H, t4: 4C, r1: 2S, r2: 2H}
    legal: [t1+t2-f1, t1+r1+r2-f1, t3-f1]
    illegal: [t1+t4-f1, t1+t3-f1, t2-f1, t1+t2-t3]
    play: [r2+t1+r1-f]
    expect: {f1: AH 2S 2H, t1: "", r1: "", r2: ""}
  - name: every two cards of a set are alike
    given: {t1: 4H, t2: 4S, t3: 4C, t4: 3C}
    legal: [t1+t2+t3-f1]
    illegal: [t1+t2-f1, t1+t2+t4-f1]
  - name: a set counts as one card, and may have the target's own
    given: {t1: 4H, t2: 2H, r1: 3H}
    legal: [t1+r1-r1]
    illegal: [t1+t2-r1]
    play: [t1+r1-r1]
    expect: {r1: 3H <4H>}
  - name: a card leaves from inside a pile
    given: {t1: 4H, t2: <5S>, r2: 3S <3C> 3H 5H}
    legal: [r2-t1@2, r2-t1@4]
    illegal: [r2-t1@3, r2-t1, r2-t1@5, r2-t1x2]
    play: [r2-t1@4]
    expect: {t1: 4H 3S, r2: <3C> 3H 5H}
  - name: other piles give their top cards alone
    given: {t1: 4H, t2: 3S 5S}
    illegal: [t2-t1@2]
  - name: a face-down card is built on, or turned by choice
    given: {t1: <4H>, t2: 2S, t3: 3S}
    legal: [t2-t1, "turn:t1"]
    illegal: [t3-t1, "turn:t2", "turn:t4", "turn:r1", turn]
    play: ["turn:t1"]
    expect: {t1: 4H}
  - name: an action on no pile
    given: {t1: 4H 2S, stock: <AS>}
    illegal: ["flee:t1"]
    play: [flee]
    expect: {t1: "", stock: <4H> <2S> <AS>, flights: 1}
    then:
      illegal: [flee]
      play: [deal]
      expect: {t1: AS, t2: 2S, t3: 4H}
