format: 1
scenarios:
  - name: an ace goes alone, and one court card with three different cards that make eighteen
    given: {t1: AC, t2: KC, t3: TD, t4: 6H, t5: 2S, t6: 6S, t7: 6D, t8: 7D}
    moves: [t1-f1, t2+t3+t4+t5-f1, t2+t3+t5+t6-f1, t2+t3+t5+t7-f1]
  - name: a set has just one court card
    given: {t1: KC, t2: QC, t3: TD, t4: 8H, t5: 2S, t6: 3S, t7: 4S, t8: 9S}
    illegal: [t1+t2+t3+t4-f1, t5+t6+t7+t8-f1, t1+t3+t4-f1]
