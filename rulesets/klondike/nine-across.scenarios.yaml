format: 1
ruleset: nine-across
scenarios:
  - name: the first card to go home chooses the base rank, even from the waste
    given: {waste: 5H, t1: 9C, t2: 5S, t3: 4D}
    legal: [t1-f]
    illegal: [t3-t4]
    then:
      - play: waste-f
      - legal: [t2-f, t3-t4]
        illegal: [t1-f, t1-t4]
