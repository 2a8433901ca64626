format: 1
ruleset: octave
scenarios:
  - name: the last ten wins, with the court cards in the columns
    given: {f1: AC..TC, f2: AC..TC, f3: AD..TD, f4: AD..TD,
            f5: AH..TH, f6: AH..TH, f7: AS..TS, f8: AS..9S, t1: KS TS, pass: 2}
    won: false
    then: [{play: t1-f8, won: true}]

  - name: a court card outside the columns holds up the win
    given: {f1: AC..TC, f2: AC..TC, f3: AD..TD, f4: AD..TD,
            f5: AH..TH, f6: AH..TH, f7: AS..TS, f8: AS..9S, t1: TS, r1: KS, waste: KH, pass: 2}
    play: t1-f8 waste-t2
    won: false
    then: [{play: r1-t1, won: true}]

  - name: so does one that is still in the stock
    given: {f1: AC..TC, f2: AC..TC, f3: AD..TD, f4: AD..TD,
            f5: AH..TH, f6: AH..TH, f7: AS..TS, f8: AS..9S, t1: TS, stock: <KS>}
    play: t1-f8
    won: false
    then: [{play: deal waste-t1, won: true}]
