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
