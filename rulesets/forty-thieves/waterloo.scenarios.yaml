format: 1
ruleset: waterloo
scenarios:
  - name: each ace takes its own suit
    given: {f1: AH, f2: AS, t1: 2S}
    legal: [t1-f2]
    illegal: [t1-f1]
