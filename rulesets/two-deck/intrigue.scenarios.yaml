format: 1
ruleset: intrigue
scenarios:
  - name: the last king wins, and the queens stay
    given: {t1: QC, t2: QD, t3: QH, t4: QS, t5: QC, t6: QD, t7: QH, t8: QS KS, f1: 6C..JC,
            f2: 6D..JD, f3: 6H..JH, f4: 6S..JS, f5: 6C..JC, f6: 6D..JD, f7: 6H..JH, f8: 6S..JS,
            f9: 5C..AC KC, f10: 5D..AD KD, f11: 5H..AH KH, f12: 5S..AS KS, f13: 5C..AC KC,
            f14: 5D..AD KD, f15: 5H..AH KH, f16: 5S..AS}
    won: false
    then:
      - {play: [t8-f16], won: true}
