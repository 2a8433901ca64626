format: 1
ruleset: 23-skidoo
scenarios:
  - name: two cards left win
    given: {t1: 5H, t2: 9C, t3: 8H}
    rest: f1
    won: false
    then:
      - {play: [t3-t1], won: true}
