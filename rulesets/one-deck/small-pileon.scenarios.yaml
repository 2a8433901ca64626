format: 1
ruleset: small-pileon
scenarios:
  - name: the last four of a kind wins
    given: {t1: <6C> <6D> <6H> <6S>, t2: 9C 9D 9H, t3: 9S}
    won: false
    then: [{play: t3-t2, won: true}]
