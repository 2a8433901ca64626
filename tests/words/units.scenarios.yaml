format: 1
scenarios:
  - name: keep leaves cards behind
    given: {t1: 9S 5D}
    legal: [t1-t2]
    illegal: [{move: t1-t2x2, reason: must keep one card}]
  - name: face-down cards ride only on a face-up lead card
    given: {t2: <3C> 9S <4C> 5D}
    illegal: [{move: t2-t1x2, reason: face-down}]
    play: [t2-t1x3]
    expect: {t1: 9S <4C> 5D, t2: 3C}
  - name: a whole run is not split
    given: {t3: 2C 9S 8D}
    legal: [t3-t1x2]
    illegal: [{move: t3-t1, reason: not split}]
  - name: a unit has a size and a condition
    given: {t1: KS QS, t4: 2C 9S 8D 4H}
    illegal: [{move: t4-t2x2, reason: t1 is empty}]
  - name: a unit's size has two ends
    given: {t4: 2C 9S 8D 4H}
    legal: [t4-t2x2, t4-t2x3]
    illegal: [{move: t4-t2, reason: at least 2}, {move: t4-t2x4, reason: at most 3}]
  - name: cards and onto narrow a card rule
    given: {t5: QS, t6: 4H, t7: 4C, t8: 5H}
    illegal: [t7-t5]
    play: [t6-t5]
    then: [{illegal: [t8-t5]}]
  - name: a swap exchanges two top cards
    given: {t5: 2C 4C, t6: 9D 4H}
    play: [t5-t6]
    expect: {t5: 2C 4H, t6: 9D 4C}
  - name: a pile need not turn its cards up
    given: {t7: <2C> 4C}
    play: [t7-t1]
    expect: {t7: <2C>}
  - name: after_leave runs when cards have left
    given: {t7: 2C 4C, t8: 9D}
    play: [t8-t1]
    expect: {t7: <2C> <4C>}
