format: 1
ruleset: clear-the-dungeon
scenarios:
  - name: two cards that reach the monster's value and one of its suit slay it
    given: {t1: <JC> KH, r1: 2C, r2: 3D, r3: TS, r4: 9H 4C 9S}
    illegal: [r1-t1]
    play: [r2-t1]
    then:
      - {illegal: [r4-t1], play: [r3-t1]}
      - {illegal: [r1-t1, r4-t1]}

  - name: a joker counts ten and is of any suit
    given: {t1: <JC> KH, r1: JK, r2: 3D, r3: JK, stock: <2C> <3C> <4C>}
    play: [r1-t1, r2-t1, r3-t1]
    expect: {t1: JC, r1: 4C, r2: 3C, r3: 2C}

  - name: the last monster slain wins
    given: {t1: KH 9C 8C, r1: 2H}
    rest: f1
    won: false
    then:
      - {play: [r1-t1], won: true}
