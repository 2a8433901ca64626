format: 1
ruleset: push-pin
scenarios:
  - name: two cards left win
    given: {t1: QH, t2: 4C, t3: KH}
    rest: f1
    won: false
    then:
      - {play: [t2-f1], won: true}
