format: 1
scenarios:
  - name: each column gets a card face up, and each reserve one face down
    deal: 1
    shape: {t1: 1 up, t4: 1 up, r1: 1 down, r2: 1 down, stock: 98 down, f1: 0, f5: 0}
    then:
      play: [deal]
      shape: {t1: 2 up, t4: 2 up, r1: 2 down, r2: 2 down, stock: 92 down}
  - name: once the stock is dealt, any card of a reserve may go home
    given: {stock: <2C> <3C> <4C> <5C> <6C> <7C>, r1: <AH> <KS> <9D>, r2: <AD>}
    moves: [deal]
    play: [deal]
    expect: {r1: AH KS 9D 7C, t1: 6C, t2: 5C, t3: 4C, t4: 3C, r2: AD 2C}
    then:
      moves: [r1-f6@3, r1-f3@4, r2-f4@2, deal]
      play: [r1-f@3]
      expect: {r1: AH 9D 7C, f6: KS}
  - name: foundations go up from the aces and down from the kings, and nothing else is built
    given: {t1: 2C, t2: QH, t3: 3C, f1: AC, f7: KH, f2: AS, f5: KC, pass: 4}
    moves: [t1-f1, t2-f7]
  - name: a redeal gathers the columns and then the reserves, and deals
    given: {t1: 2C 3C, t2: 4C, t4: 5C, r1: 6C 7C, r2: 8C 9C}
    play: [deal]
    expect: {r1: <8C>, t1: 9C, t2: 6C, t3: 7C, t4: 5C, r2: <4C>, stock: <3C> <2C>, pass: 2}
  - name: the last pass does without the reserves
    given: {t1: 2C 3C 4C, r1: 6C 7C, r2: 8C, pass: 3}
    play: [deal]
    expect: {r1: "", t1: 8C, t2: 6C, t3: 7C, t4: 2C, r2: "", stock: <4C> <3C>, pass: 4}
    then:
      play: [deal]
      expect: {t1: 8C 3C, t2: 6C 4C}
      stuck: true
  - name: the third pass still deals to the reserves
    given: {stock: <8C> <2C> <3C> <4C> <5C> <6C> <7C>, pass: 3}
    play: [deal]
    expect: {r1: <7C>, r2: <2C>}
