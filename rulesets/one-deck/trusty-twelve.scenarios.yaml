format: 1
ruleset: trusty-twelve
scenarios:
  - name: an empty stock wins
    given: {t1: 8H, t2: 9C, stock: <KS>}
    rest: t3
    won: false
    then:
      - {play: [t1-t2], won: true}
