format: 1
scenarios:
  - name: sixteen cards lie face up, and nothing is dealt later
    deal: 1
    shape: {t1: 1 up, t16: 1 up, stock: 36 down, f1: 0}
    illegal: [deal]
  - name: any cards below ten that make fifteen go together, and nothing else moves
    given: {t1: 9C, t2: 6C, t3: AD, t4: 5H, t5: TS, t6: 8D, stock: <KS> <QS>}
    moves: [t1+t2-f1, t1+t3+t4-f1, t2+t3+t6-f1]
    play: [t1+t3+t4-f1]
    expect: {f1: 9C AD 5H, t1: QS, t3: KS, t4: "", stock: ""}
    then: {moves: []}
  - name: nine cards can make fifteen
    given: {t1: AC, t2: AD, t3: AH, t4: AS, t5: 2C, t6: 2D, t7: 2H, t8: 2S, t9: 3C}
    moves: [t1+t2+t3+t4+t5+t6+t7+t8+t9-f1]
  - name: a ten, a jack, a queen and a king go together
    given: {t1: KC, t2: TC, t3: QD, t4: JH, t5: KS, t6: 9S, f1: 2C}
    moves: [t1+t2+t3+t4-f1, t2+t3+t4+t5-f1]
  - name: the game is won when every card has gone
    given: {t1: 7C, t16: 8C}
    won: false
    then: {play: [t1+t16-f1], won: true}
  - name: 'foundations.build: left out'
    deal: 1
    play: [t7+t11+t14-f1]
    then: {illegal: [t8-f1]}
  - name: 'foundations.empty: K in place of none'
    deal: 3
    illegal: [t11-f1]
  - name: 'stock.on_face_down: K in place of none'
    deal: 1
    play: [t7+t11+t14-f1, t2+t8+t12-f1, t1+t11+t13+t14-f1]
    then: {illegal: [t13-stock]}
