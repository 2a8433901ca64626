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
  - name: 'tableau.empty: A in place of none'
    deal: 6
    play: [t2-f6, deal, deal, deal, deal, deal, deal, deal, t2-f1, t1-f5, deal, deal, t4-f6, deal, deal, deal, deal, deal, deal, deal, deal, r2-f5@16, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, t4-f4, deal, t2-f6, deal, t4-f8, deal, deal, deal, r2-f7, r2-f4@13, r2-f6@13, r2-f8@12, deal, t3-f7]
    then: {illegal: [t2-t3]}
  - name: 'tableau.empty: K in place of none'
    deal: 6
    play: [t2-f6]
    then: {illegal: [t1-t2]}
  - name: 'foundations.suits[2]: C in place of S'
    deal: 1
    play: [deal, deal, deal]
    then: {legal: [t1-f2]}
  - name: 'kings.build.order: either in place of down'
    deal: 1
    play: [deal, deal, t3-f7, deal, deal, t4-f7, deal, deal, deal, deal, deal, deal, deal, t3-f7, deal, deal, deal, deal]
    then: {illegal: [t2-f7]}
  - name: 'kings.count: 5 in place of 4'
    deal: 1
    play: [deal, deal]
    then: {moves: [t3-f7, t4-f5, deal]}
  - name: 'stock.draw_steps[3].when: left out'
    deal: 1
    play: [deal, deal, t3-f7, t4-f5, deal, t4-f8, deal, t4-f7, t3-f1, t2-f8, t4-f1, t1-f8, t1-f2, t4-f2, deal, deal, deal, deal, t2-f4, deal, deal, t4-f3, t3-f3, deal, t3-f7, deal, t3-f8, deal, t2-f6, deal, deal, t3-f2, deal, deal, r1-f8@9, r1-f8, r2-f1@13, r1-f5@15, r1-f5@6, r2-f7@3, r2-f1@12, r2-f1@12, r1-f1@10, r1-f1@2, deal, deal, deal, t2-f8, deal, deal, t1-f4, deal, t4-f2, deal, t2-f6, deal, t4-f4, deal, deal, t4-f4, deal, t4-f8, t3-f5, deal, deal, r2-f8@9, r1-f2@13, r2-f2@7, t2-f1, r2-f7@7, r2-f8@2, r2-f5@4, r1-f5@10, t1-f7, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    expect: {r2: ''}
  - name: 'stock.redeal[2].then[3].when.pass.max: 2 in place of 3'
    deal: 1
    play: [deal, deal, t3-f7, t4-f5, deal, t4-f8, deal, t4-f7, t3-f1, t2-f8, t4-f1, t1-f8, t1-f2, t4-f2, deal, deal, deal, deal, t2-f4, deal, deal, t4-f3, t3-f3, deal, t3-f7, deal, t3-f8, deal, deal, deal, t3-f2, deal, deal, r1-f8@9, r1-f8, r2-f1@13, r1-f5@15, r1-f5@6, r2-f7@3, r2-f1@12, r2-f1@12, r1-f1@10, r1-f1@2, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    expect: {r2: <6S>}
  - name: 'stock.redeal[2].then[4]: left out'
    given: {t1: AH, pass: 2}
    play: [deal]
    expect: {r1: AH}
  - name: 'stock.redeal[2].then[4].when.empty: tableau in place of stock'
    given: {r1: KS, r2: JS, pass: 2}
    play: [deal]
    expect: {r1: JS}
  - name: 'foundations.build.order: either in place of up'
    deal: 1
    play: [deal, deal, t3-f7, t4-f5, deal, t4-f8, deal, t4-f7, t3-f1, t4-f1, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {illegal: [r2-f1]}
  - name: 'reserve.empty: A in place of none'
    deal: 1
    play: [deal, deal, t3-f7, t4-f5, deal, t4-f8, deal, t4-f7, t3-f1, t2-f8, t4-f1, t1-f8, t1-f2, t4-f2, deal, deal, deal, deal, t2-f4, deal, deal, t4-f3, t3-f3, deal, t3-f7, deal, t3-f8, deal, t2-f6, deal, deal, t3-f2, deal, deal, r1-f8@9, r1-f8, r2-f1@13, r1-f5@15, r1-f5@6, r2-f7@3, r2-f1@12, r2-f1@12, r1-f1@10, r1-f1@2, deal, deal, deal, t2-f8, deal, deal, t1-f4, deal, t4-f2, deal, t2-f6, deal, t4-f4, deal, t2-f3, deal, t4-f4, deal, t4-f8, t3-f5, deal, deal, r2-f8@9, r1-f2@13, r2-f2@7, t2-f1, r2-f7@7, r2-f8@2, r2-f5@4, r1-f5@10, t1-f7, deal, deal, deal, deal, deal, deal, t2-f3, deal, deal, deal, deal, r2-f3@6, deal]
    then: {illegal: [t4-r1]}
  - name: 'reserve.empty: K in place of none'
    deal: 1
    play: [deal, deal, t3-f7, t4-f5, deal, t4-f8, deal, t4-f7, t3-f1, t2-f8, t4-f1, t1-f8, t1-f2, t4-f2, deal, deal, deal, deal, t2-f4, deal, deal, t4-f3, t3-f3, deal, t3-f7, deal, t3-f8, deal, t2-f6, deal, deal, t3-f2, deal, deal, r1-f8@9, r1-f8, r2-f1@13, r1-f5@15, r1-f5@6, r2-f7@3, r2-f1@12, r2-f1@12, r1-f1@10, r1-f1@2, deal, deal, deal, t2-f8, deal, deal, t1-f4, deal, t4-f2, deal, t2-f6, deal, t4-f4, deal, t2-f3, deal, t4-f4, deal, t4-f8, t3-f5, deal, deal, r2-f8@9, r1-f2@13, r2-f2@7, t2-f1, r2-f7@7, r2-f8@2, r2-f5@4, r1-f5@10, t2-f2, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {illegal: [t4-r1]}
  - name: 'reserve.on_face_down: A in place of none'
    deal: 1
    play: [deal, deal, deal]
    then: {illegal: [t1-r1]}
  - name: 'reserve.unit.keep: 1 in place of 0'
    given: {f7: 4H, r2: 3H, pass: 2}
    legal: [r2-f7]
  - name: 'stock.on_face_down: A in place of none'
    deal: 1
    play: [deal, deal, deal]
    then: {illegal: [t1-stock]}
