format: 1
ruleset: three-shuffles-and-a-draw
scenarios:
  - name: one buried card may be drawn, once
    given: {t1: AC 9H 5D, t2: 2C 7S, t3: 6D}
    play: [t1-t3]
    then:
      - {play: [t1-f@2], expect: {t1: 9H, f1: AC, draws: 0}}
      - {illegal: [t2-f@2]}
