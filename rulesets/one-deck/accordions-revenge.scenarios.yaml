format: 1
ruleset: accordions-revenge
scenarios:
  - name: the named card wins as the last
    given: {t1: 5H, t2: 8H, base: 8, suit: 3}
    rest: f1
    won: false
    then:
      - {play: [t2-t1], won: true}

  - name: a last card of another rank does not win
    given: {t1: 5H, base: 8, suit: 3}
    rest: f1
    won: false

  - name: a last card of another suit does not win
    given: {t1: 8S, base: 8, suit: 3}
    rest: f1
    won: false
