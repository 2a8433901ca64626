format: 1
ruleset: sultan
scenarios:
  - name: the kings and an ace of hearts are laid out, with six cards in the cells
    deal: 1
    expect: {f1: KC, f2: KC, f3: KS, f4: KS, f5: KH, f6: KH, f7: KD, f8: KD, f9: AH}
    shape: {t1..t6: 1 up, stock: 89 down}

  - name: an ace goes on a king of its suit, but nothing goes on the sultan
    given: {f1: KC, f5: KH, f6: KH, f9: AH, t1: AH, t2: 2H}
    legal: [t1-f6, t2-f9]
    illegal: [t1-f5, t1-f1, f9-t3]

  - name: a cell holds one card, and you choose when to fill it
    given: {f9: AH, t1: 2H, t2: 9C, waste: 5D 8C}
    play: [t1-f9]
    expect: {t1: ""}
    then:
      - {legal: [waste-t1], illegal: [waste-t2]}

  - name: there are three passes
    given: {waste: 5C, pass: 2}
    play: [deal, deal]
    then:
      - illegal: [deal]

  - name: the eighth queen wins
    given: {f1: KC AC..QC, f2: KC AC..QC, f3: KS AS..QS, f4: KS AS..QS, f5: KH, f6: KH AH..QH,
            f7: KD AD..QD, f8: KD AD..QD, f9: AH..JH, waste: QH}
    won: false
    then:
      - {play: [waste-f9], won: true}
