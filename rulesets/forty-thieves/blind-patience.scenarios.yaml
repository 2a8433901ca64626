format: 1
scenarios:
  - name: forty cards lie face down
    deal: 1
    shape: {t1: 4 down, t10: 4 down, stock: 64 down, waste: 0}
  - name: any card goes on a face-down one, which stays down until the player turns it
    given: {t1: <2C> <5C>, t2: <AD> KH, t3: QS, t4: QD}
    legal: [t2-t1, t3-t1, t3-t2, "turn:t1"]
    illegal: [t1-t5, t4-t2, t2-t3, "turn:t2", "turn:t5"]
    play: [t2-t1]
    expect: {t1: <2C> <5C> KH, t2: <AD>}
    then:
      illegal: [t2-f]
      play: ["turn:t2", t2-f]
      expect: {f1: AD}
  - name: one card is turned at a time, and cards move singly
    given: {t1: <2C> <5C>, t2: 9H 8S}
    illegal: [t2-t1x2]
    play: ["turn:t1"]
    expect: {t1: <2C> 5C}
