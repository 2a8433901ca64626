format: 1
ruleset: cromwell
scenarios:
  - name: a run moves freely, and a buried card only once
    given: {t1: 9H 8H, t2: TH, t3: AC 5S, t4: 2C 7S}
    play: [t1-t2x2]
    expect: {draws: 1}
    then:
      - {play: [t3-f@2], expect: {t3: 5S, draws: 0}}
      - {illegal: [t4-f@2]}
