format: 1
ruleset: stewart
scenarios:
  - name: a run does not move together
    given: {t1: 8H 7S, t2: 9C, t3: 8D}
    legal: [t1-t3, t1-t4]
    illegal: [t1-t2x2, t1-t4x2]
