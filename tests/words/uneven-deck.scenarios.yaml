format: 1
scenarios:
  - name: cards of one suit go by its ranks, and others by the deck's
    given: {t1: 11M, t2: TM, t3: JH, t4: TH}
    legal: [t2-t1, t2-t3, t4-t3]
    illegal: [{move: t4-t1, reason: not one rank lower}, t3-t1, t1-t3]
  - name: a range of cards is a pattern
    given: {t1: 9M, t2: 9H, t3: TM}
    legal: [t1-f1]
    illegal: [{move: t2-f1, reason: the eight of trumps to the nine of trumps}, t3-f1]
  - name: a suit wraps at its own end, and its foundation holds all of it
    given: {f1: 9M..12M, t1: 8M}
    play: [t1-f1]
    expect: {f1: 9M TM 11M 12M 8M}
  - name: special cards of a kind are the same, and have no other order
    given: {t1: RD, t2: RD, t3: GD, t4: TS}
    illegal: [t1-t3, t1-t4, t4-t1]
    play: [t1-t2]
    expect: {x1: RD RD}
  - name: a special card has its colour and its value
    given: {r1: RD, t1: 9H, t2: TS, t3: 9M, t4: GD}
    legal: [t1-r1, t2-r1]
    illegal: [t3-r1, t4-r1]
  - name: a name is a pattern
    given: {t1: RD, t2: GD}
    legal: [t2-x1]
    illegal: [{move: t1-x1, reason: a green dragon}]
  - name: a special card may be wild
    given: {t1: W, t2: 12M, t3: GD}
    legal: [t1-t2, t3-t1]
