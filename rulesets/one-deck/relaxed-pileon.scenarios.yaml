format: 1
ruleset: relaxed-pileon
scenarios:
  - name: the last four of a kind wins, once its card has left the cell
    given: {t1: <5C> <5D> <5H> <5S>, t2: 9C 9D 9H, r1: 9S}
    won: false
    then: [{play: r1-t2, won: true}]
