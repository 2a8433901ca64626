format: 1
ruleset: laggard-lady
scenarios:
  - name: the game is won when every foundation has six cards, with the queens left behind
    given: {f1: 6C..JC, f2: 6C..JC, f3: 6D..JD, f4: 6D..JD,
            f5: 6H..JH, f6: 6H..JH, f7: 6S..JS, f8: 6S..JS,
            f9: 5C..AC KC, f10: 5C..AC KC, f11: 5D..AD KD, f12: 5D..AD KD,
            f13: 5H..AH KH, f14: 5H..AH KH, f15: 5S..AS KS, f16: 5S..AS,
            t1: QC KS, t2: QC, t3: QD, t4: QD, t5: QH, t6: QH, t7: QS, t8: QS}
    won: false
    then: [{play: t1-f16, won: true}]
