format: 1
ruleset: choice
scenarios:
  - name: a foundation takes the suit that lies at that height in the others
    given: {f1: 6C 6H 6D, f2: 7C, t1: 7D, t2: 7H, t3: 6S, t4: 8H}
    legal: [t2-f2, t3-f1]
    illegal: [t1-f2, t4-f3]
