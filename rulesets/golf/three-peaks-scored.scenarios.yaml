format: 1
scenarios:
  - name: a hand starts 52 points down
    deal: 1
    score: -52
    won: false
  - name: the fifth card of a streak scores double, and a deal ends the streak
    given: {t1: <KS>, t2: <KH>, t3: <KD>, t4: <9S>, t6: <9H>, t8: <9D>, t10: QS, t12: QH, t16: QD,
            t22: 5C, t23: 6C, t24: 8C, waste: 4C, stock: <7C>, streak: 3}
    play: [t22-waste, t23-waste]
    score: -49
    then:
      play: [deal, t24-waste]
      expect: {streak: 1}
      score: -48
  - name: the best hand scores 2,336, by clearing the peaks one by one in a single streak
    given: {t1: JC, t2: 7D, t3: 3H, t4: 9C, t5: TC, t6: 5D, t7: 6D, t8: AD, t9: 2H, t10: 6C, t11:
            7C, t12: 8C, t13: 2D, t14: 3D, t15: 4D, t16: JD, t17: QD, t18: KD, t19: 2C,
            t20: 3C, t21: 4C, t22: 5C, t23: QC, t24: KC, t25: AC, t26: 8D, t27: 9D, t28:
            TD, waste: AH}
    rest: stock
    play: [t19-waste, t20-waste, t21-waste, t22-waste, t10-waste, t11-waste, t12-waste, t4-waste,
           t5-waste, t1-waste, t23-waste, t24-waste, t25-waste, t13-waste, t14-waste,
           t15-waste, t6-waste, t7-waste, t2-waste, t26-waste, t27-waste, t28-waste,
           t16-waste, t17-waste, t18-waste, t8-waste, t9-waste, t3-waste]
    won: true
    score: 2336
  - name: 'tableau.after_leave.add.points.of[1].table[5]: swapped with the next'
    deal: 1
    play: [deal, t21-waste, t25-waste, t19-waste, t26-waste]
    expect: {points: 4}
  - name: 'tableau.after_leave.add.points.of[1].table[9]: swapped with the next'
    deal: 1
    play: [t20-waste, deal, t21-waste, t25-waste, t19-waste, t26-waste, deal, t10-waste, t22-waste, t11-waste, t27-waste, t12-waste, t16-waste, t17-waste, t23-waste]
    expect: {points: 17}
  - name: 'tableau.after_leave.add.points.of[1].table[13]: swapped with the next'
    given: {t25: 4H, waste: 3D, points: 24, streak: 11}
    play: [t25-waste]
    expect: {points: 56}
  - name: 'tableau.after_leave.add.points.of[1].table[17]: swapped with the next'
    given: {t18: 8H, waste: 9D, points: 52, streak: 15}
    play: [t18-waste]
    expect: {points: 116}
  - name: 'score.amount[2].when.empty: t1 in place of tableau'
    deal: 1
    play: [t20-waste, deal, t21-waste, t25-waste, t19-waste, deal, t10-waste, t22-waste, t11-waste, t27-waste, t12-waste, deal, deal, t4-waste, deal, deal, t5-waste, t1-waste]
    score: -28
  - name: 'tableau.empty: left out'
    deal: 1
    play: [t20-waste]
    then: {illegal: [t19-t20]}
  - name: 'tableau.empty: K in place of none'
    deal: 1
    play: [t20-waste]
    then: {illegal: [t25-t20]}
  - name: 'tableau.face: left out'
    deal: 1
    expect: {t1: <5S>}
  - name: 'waste.build: any in place of {order: either, wrap: true}'
    deal: 1
    illegal: [t19-waste]
  - name: 'win.empty: t1 in place of tableau'
    deal: 1
    play: [t20-waste, deal, t21-waste, t25-waste, t19-waste, deal, t10-waste, t22-waste, t11-waste, t27-waste, t12-waste, deal, deal, t4-waste, deal, deal, t5-waste, t1-waste]
    won: false
  - name: 'tableau.build: any in place of none'
    deal: 1
    illegal: [t19-t20]
  - name: 'stock.empty: any in place of none'
    deal: 1
    play: [deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {illegal: [t19-stock]}
  - name: 'stock.empty: K in place of none'
    deal: 3
    play: [deal, deal, deal, deal, deal, t26-waste, deal, t27-waste, deal, deal, deal, deal, deal, deal, deal, deal, t17-waste, t20-waste, deal, deal, deal, t21-waste, deal, deal, deal, deal, deal, deal]
    then: {illegal: [t11-stock]}
  - name: 'stock.on_face_down: any in place of none'
    deal: 1
    illegal: [t19-stock]
  - name: 'stock.on_face_down: K in place of none'
    deal: 1
    illegal: [t25-stock]
  - name: 'stock.face: up in place of down'
    deal: 1
    expect: {stock: <QD> <9H> <JC> <8C> <3D> <2S> <7S> <AS> <AC> <JD> <4S> <6D> <7C> <TD> <KH> <8S> <KS> <7H> <2C> <TS> <2H> <2D> <JH>}
  - name: 'stock.passes: unlimited in place of 1'
    deal: 1
    play: [deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {illegal: [deal]}
