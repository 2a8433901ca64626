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
  - name: 'tableau.build.order: lower in place of down'
    deal: 1
    play: ['turn:t1', 'turn:t8']
    then: {illegal: [t8-t1]}
  - name: 'actions.turn.piles: all in place of tableau'
    deal: 1
    illegal: ['turn:stock']
  - name: 'actions.turn.when.filled: self+1 in place of self'
    deal: 7
    play: [deal, 'turn:t5', waste-t9, 'turn:t8', deal, waste-t7, t7-t10, t5-t1, t9-t6, t1-t3, 'turn:t2', t10-t7, t7-t9, t2-t10, t10-t1, t9-t7, t3-t4, t8-t5, t7-t9, t6-t3, 'turn:t2', t2-f4, t3-t2, t4-t7, 'turn:t3', t7-t6, 'turn:t7', t6-t10, t2-t4, t1-t6, 'turn:t2', t5-t1, t4-t5, t3-t4, 'turn:t8', t2-t1, t8-t3, t4-t2, t1-t8, t10-t4, t8-t6, t3-t2, t5-t10, t9-t3, t6-t8, t2-t5, t1-t9, t6-t1, t10-t6, t3-t10, t5-t3, t7-t5, t4-t6, t10-t4, 'turn:t7', 'turn:t10', t8-t9, t6-t8, t10-t6, t3-t2, t4-t3, t9-t1, t6-t4, t4-t6, t9-t4, t7-t9, t8-t7, 'turn:t8', t8-t10, 'turn:t8', t9-t10, t8-t9]
    then: {illegal: ['turn:t8']}
  - name: 'actions.turn.when.not.top: K in place of any'
    deal: 1
    play: ['turn:t1']
    then: {illegal: ['turn:t1']}
  - name: 'foundations.take_back: left out'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, 'turn:t2', t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t1-t6, t10-t4, t9-t10, t4-t9, t7-t4, t6-t1, t10-t7, 'turn:t10', t10-t7, t4-t10, t8-t4, t5-t8, t9-t7, deal, t4-t9, deal, deal, deal, deal, deal, deal, deal, deal, deal, waste-f1]
    then: {legal: [f1-t4]}
  - name: 'tableau.build.wrap: true in place of false'
    deal: 4
    play: ['turn:t1', 'turn:t5', t5-t7, 'turn:t2', t7-t8, t1-t10, 'turn:t4', 'turn:t6', 'turn:t1', t6-t7, t10-t3, t1-t5, t2-t4, t8-t6, t7-t8, t3-t2, t5-t9, t2-t1, t4-t5, t5-t3, t6-t7, t7-t2, t4-t5, t8-t7, t5-t8, 'turn:t5']
    then: {illegal: [t9-t5]}
  - name: 'tableau.empty: none in place of any'
    deal: 7
    play: [deal, 'turn:t5', waste-t9, 'turn:t8', deal, waste-t7, t7-t10, t5-t1, t9-t6, t1-t3, 'turn:t2', t10-t7, t7-t9, t2-t10, t10-t1, t9-t7, t3-t4, t8-t5, t7-t9, t6-t3, 'turn:t2', t2-f4, t3-t2, t4-t7, 'turn:t3', t7-t6, 'turn:t7', t6-t10, t2-t4, t1-t6, 'turn:t2', t5-t1, t4-t5, t3-t4, 'turn:t8', t2-t1, t8-t3, t4-t2, t1-t8, t10-t4, t8-t6, t3-t2, t5-t10, t9-t3, t6-t8, t2-t5, t1-t9, t6-t1, t10-t6, t3-t10, t5-t3, t7-t5, t4-t6, t10-t4, 'turn:t7', 'turn:t10', t8-t9, t6-t8, t10-t6, t3-t2, t4-t3, t9-t1, t6-t4, t4-t6, t9-t4, t7-t9, t8-t7, 'turn:t8', t8-t10, 'turn:t8', t9-t10, t8-t9]
    then: {legal: [f4-t8]}
  - name: 'tableau.empty: A in place of any'
    deal: 7
    play: [deal, 'turn:t5', waste-t9, 'turn:t8', deal, waste-t7, t7-t10, t5-t1, t9-t6, t1-t3, 'turn:t2', t10-t7, t7-t9, t2-t10, t10-t1, t9-t7, t3-t4, t8-t5, t7-t9, t6-t3, 'turn:t2', t2-f4, t3-t2, t4-t7, 'turn:t3', t7-t6, 'turn:t7', t6-t10, t2-t4, t1-t6, 'turn:t2', t5-t1, t4-t5, t3-t4, 'turn:t8', t2-t1, t8-t3, t4-t2, t1-t8, t10-t4, t8-t6, t3-t2, t5-t10, t9-t3, t6-t8, t2-t5, t1-t9, t6-t1, t10-t6, t3-t10, t5-t3, t7-t5, t4-t6, t10-t4, 'turn:t7', 'turn:t10', t8-t9, t6-t8, t10-t6, t3-t2, t4-t3, t9-t1, t6-t4, t4-t6, t9-t4, t7-t9, t8-t7, 'turn:t8', t8-t10, 'turn:t8', t9-t10, t8-t9]
    then: {legal: [t1-t8]}
  - name: 'foundations.build: any in place of {order: up, suit: same}'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, t10-t8, t8-t10, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, 'turn:t2', t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t10-t4, t9-t10, t4-t9, t9-t4, t4-t9, t7-t4, t10-t7, 'turn:t10', t10-t7, t9-t10, t10-t9, t4-t10, t5-t4, t4-t5, t8-t4, t9-t7, t1-t9, t9-t1, deal, waste-t9, deal, deal, deal, deal, deal, deal, deal, deal, deal, waste-f1]
    then: {illegal: [t1-f1]}
  - name: 'foundations.build: none in place of {order: up, suit: same}'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, t10-t8, t8-t10, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, 'turn:t2', t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t10-t4, t9-t10, t4-t9, t9-t4, t4-t9, t7-t4, t10-t7, 'turn:t10', t10-t7, t9-t10, t10-t9, t4-t10, t5-t4, t4-t5, t8-t4, t9-t7, t1-t9, t9-t1, deal, waste-t9, deal, deal, deal, deal, deal, deal, deal, deal, deal, waste-f1]
    then: {legal: [t7-f1]}
  - name: 'foundations.build.order: left out'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, t10-t8, t8-t10, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, 'turn:t2', t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t10-t4, t9-t10, t4-t9, t9-t4, t4-t9, t7-t4, t10-t7, 'turn:t10', t10-t7, t9-t10, t10-t9, t4-t10, t5-t4, t4-t5, t8-t4, t9-t7, t1-t9, t9-t1, deal, waste-t9, deal, deal, deal, deal, deal, deal, deal, deal, deal, waste-f1]
    then: {illegal: [waste-f1]}
  - name: 'foundations.build.order: either in place of up'
    given: {t2: QD, f1: KD}
    illegal: [t2-f1]
  - name: 'foundations.build.suit: left out'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, t10-t8, t8-t10, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, 'turn:t2', t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t10-t4, t9-t10, t4-t9, t9-t4, t4-t9, t7-t4, t10-t7, 'turn:t10', t10-t7, t9-t10, t10-t9, t4-t10, t5-t4, t4-t5, t8-t4, t9-t7, t1-t9, t9-t1, deal, waste-t9, deal, deal, deal, deal, deal, deal, deal, deal, deal, waste-f1, t7-f1]
    then: {illegal: [t7-f1]}
  - name: 'foundations.empty: any in place of {rank: a}'
    deal: 1
    play: ['turn:t1']
    then: {illegal: [t1-f1]}
  - name: 'foundations.unit: any in place of single'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t1-t6, 'turn:t4', t4-t3, t10-t4, t9-t10, t4-t9, t7-t4, t6-t1, t5-t6, 'turn:t5', t10-t7, 'turn:t10', t10-t7, t4-t10, t8-t4, t5-t8, t4-t5, 'turn:t4', t9-t7, deal, t4-t9, t10-t4, t6-t10, t9-t6, t3-t9, deal, deal, deal, deal, deal, deal, deal, deal, deal, waste-f1, t7-f1]
    then: {illegal: [f1-t2x2]}
  - name: 'foundations.count: 7 in place of 8'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, t10-t8, t8-t10, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, 'turn:t2', t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t10-t4, t9-t10, t4-t9, t9-t4, t4-t9, t7-t4, t10-t7, 'turn:t10', t10-t7, t9-t10, t10-t9, t4-t10, t5-t4, t4-t5, t8-t4, t9-t7, t1-t9, t9-t1, deal, waste-t9, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {legal: [waste-f8]}
  - name: 'foundations.count: 9 in place of 8'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, t10-t8, t8-t10, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, 'turn:t2', t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t10-t4, t9-t10, t4-t9, t9-t4, t4-t9, t7-t4, t10-t7, 'turn:t10', t10-t7, t9-t10, t10-t9, t4-t10, t5-t4, t4-t5, t8-t4, t9-t7, t1-t9, t9-t1, deal, waste-t9, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {moves: [t1-t6, t1-t8, t2-t6, t2-t8, t3-t6, t3-t8, t4-t6, t4-t8, t5-t3, t5-t6, t5-t8, t7-t6, t7-t8, t9-t6, t9-t8, t10-t6, t10-t8, waste-t6, waste-t8, waste-f1, waste-f2, waste-f3, waste-f4, waste-f5, waste-f6, waste-f7, waste-f8, 'turn:t6', 'turn:t8', deal]}
  - name: 'stock.empty: any in place of none'
    deal: 2
    play: [deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {illegal: [waste-stock]}
  - name: 'stock.empty: A in place of none'
    deal: 5
    play: [deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, waste-f2, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {illegal: [f2-stock]}
  - name: 'stock.empty: K in place of none'
    deal: 2
    play: [deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, 'turn:t9', deal, waste-t6, deal, deal, t6-t2, waste-t1, t9-t10, deal, t1-t4, waste-t2, deal, 'turn:t3', deal, 'turn:t8', deal, deal, t10-t5, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, t3-t1, deal, deal, t2-t9, deal, deal, deal, deal, waste-t3, waste-t7, deal, deal, deal, deal, deal, deal, deal, deal, t1-t10, deal, deal, deal, t4-t1, deal, t9-t2, deal, deal, deal, deal, deal, deal, deal, t3-t9, t2-t9, t7-t6, t9-t7, t6-t4, t5-t2, 'turn:t6', 'turn:t5', t7-t9, waste-t10, t8-t7, t5-t3, t9-t5, t2-t9, waste-t2, t1-t8, t8-t10, t5-t1, t6-t5, t2-t8, t4-t6, t8-t2, t3-t8, waste-t4, t8-t9, waste-t8]
    then: {illegal: [waste-stock]}
  - name: 'stock.on_face_down: K in place of none'
    deal: 1
    play: ['turn:t1', 'turn:t6', t1-t10, 'turn:t8', t8-t9, t10-t8, t8-t10, 'turn:t5', t9-t8, 'turn:t2', t5-t1, t2-t5, 'turn:t7', 'turn:t3', t6-t4, t4-t5, t3-t4, t5-t9, t7-t6, t5-t7, t1-t5, t9-t3, t5-t2, t3-t7, t2-t1, t7-t3, t10-t2, t1-t9, t8-t3, deal, t6-t8, t2-t6, t6-t5, t9-t6, 'turn:t10', t7-t2, t3-t7, t7-t9, waste-t7, t4-t1, 'turn:t4', t9-t3, t4-t10, t7-t4, t8-t7, t5-t8, t4-t5, t10-t9, t8-t4, t9-t10, t2-t1, 'turn:t2', t5-t8, t10-t5, t10-t9, t3-t10, t3-t1, t4-t3, t10-t4, t6-t10, t9-t3, t4-t9, t10-t4, t9-t10, t4-t9, t9-t4, t4-t9, t7-t4, t10-t7, 'turn:t10', t10-t7, t9-t10, t10-t9, t4-t10, t9-t7, t1-t9, t9-t1, deal, waste-t9, deal, deal, deal]
    then: {illegal: [waste-stock]}
  - name: 'stock.passes: unlimited in place of 1'
    deal: 2
    play: [deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    then: {illegal: [deal]}
  - name: 'waste.empty: any in place of none'
    deal: 1
    play: ['turn:t1']
    then: {illegal: [t1-waste]}
  - name: 'waste.empty: A in place of none'
    deal: 3
    play: ['turn:t1']
    then: {illegal: [t1-waste]}
  - name: 'waste.empty: K in place of none'
    deal: 3
    play: ['turn:t8', t8-t3, 'turn:t1', t3-t8, t1-f3, 'turn:t9', 'turn:t2', t8-t4, t2-t6, t9-t7, t4-t10, t10-t8, 'turn:t4', t8-t5, t5-t9, 'turn:t1', t4-t8, t9-t2, 'turn:t10', t10-t4, t7-t9, t6-t7, t1-t9, t9-t6, t2-t3, t3-t10, t9-t2, t8-t3, t6-t8, t4-t1, t7-t6, t8-t5, t3-t8, t8-t9, t1-t7, t5-t1, 'turn:t8', t2-t4, t4-t3, t1-t5, t8-t4, t4-t10, t5-t8, t3-t5, t10-t4, t10-t3, 'turn:t10']
    then: {illegal: [t10-waste]}
  - name: 'actions.turn.when.not.in_place: false added'
    deal: 3
    play: ['turn:t8', t8-t3, 'turn:t1', t3-t8, t1-f3, 'turn:t9', 'turn:t2', t8-t4, t2-t6, t9-t7, t4-t10, t10-t8, 'turn:t4', t8-t5, t5-t9, 'turn:t1', t4-t8, t9-t2, 'turn:t10', t10-t4, t7-t9, t6-t7, t1-t9, t9-t6, t2-t3, t3-t10, t9-t2, t8-t3, t6-t8, t4-t1, t7-t6, t8-t5, t3-t8, t8-t9, t1-t7, t5-t1, 'turn:t8', t2-t4, t4-t3, t1-t5, t8-t4, t4-t10, t5-t8, t6-t1, t3-t5, t7-t2, t8-t7, t10-t4, t7-t3, f3-t8, t9-t6, t2-t9, t8-f5, 'turn:t8', t3-t7, t10-t3, 'turn:t10', t6-t2, t4-t3, t2-t6, t10-t4, t5-t10, t1-t2, t3-t1, t7-t1, t8-t7, t10-t8, 'turn:t5', t3-t7, t9-t3, t8-t9, t7-t8, deal, waste-t10, t8-t7, t6-t8, t10-t6, t5-f5, t2-t5, t1-t6, t1-t10, 'turn:t1', t9-t2, t4-t9, t8-t4, t3-t8, t10-t3, t2-t10, t6-t10, t10-t3, t10-t2, t9-t10, t8-t9, t10-t8, t1-t10, 'turn:t1']
    then: {illegal: ['turn:t1']}
