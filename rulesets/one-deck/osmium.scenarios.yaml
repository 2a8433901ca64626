format: 1
ruleset: osmium
scenarios:
  - name: a foundation takes the rank that lies at that height in the others
    given: {f1: 5C 9C 2C, f2: 5S, t1: 2S, t2: 9S, t3: KC, t4: 9H}
    moves: [t2-f2, t3-f1]
