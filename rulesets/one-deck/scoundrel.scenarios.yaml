format: 1
scenarios:
  - name: the first room has four cards
    deal: 1
    shape: {t1: 1 up, t4: 1 up, stock: 40 down}
    expect: {health: 20, potions: 0, fled: 0}
  - name: a monster fought bare-handed costs its value, and an ace is 14
    given: {t1: AS, t2: 5D, t3: 9H, t4: 3H, stock: <2C>}
    moves: [t1-f1, t2-r1, t3-f1, t4-f1, deal]
    play: [t1-f1]
    expect: {health: 6}
    then:
      illegal: [deal]
      play: [t3-f1]
      expect: {health: 15}
  - name: only the first potion of a room heals, and never past 20
    given: {t1: 9H, t2: 5C, t3: 3H, t4: 4H, stock: <2C> <6C> <7C> <8C>, health: 15, fled: 1}
    play: [t1-f1, t2-f1, t3-f1]
    expect: {health: 15, t1: 8C, t2: 7C, t3: 6C, t4: 4H, stock: <2C>, potions: 0, fled: 0}
  - name: a weapon takes its value off a monster, and then slays only those no stronger
    given: {t1: 9C, t2: 9S, t3: TC, t4: 2C, r1: 5D}
    play: [t1-r2]
    expect: {health: 16}
    then:
      moves: [t2-r2, t4-r2, t2-f1, t3-f1, t4-f1]
      play: [t4-r2]
      expect: {health: 16}
  - name: a new weapon discards the old one and its monsters
    given: {t1: 8D, t2: 4H, t3: KS, r1: 5D, r2: 9C 3S, f1: 2H}
    moves: [t1-r1, t2-f1, t3-f1]
    play: [t1-r1]
    expect: {r1: 8D, r2: "", f1: 2H 9C 3S 5D}
  - name: a room that is fled goes under the stock, but not twice running
    given: {t1: 2C, t2: 3C, t3: 4C, t4: 5C, stock: <TC> <9C> <8C> <7C> <6C>}
    play: [deal]
    expect: {t1: 6C, t4: 9C, stock: <2C> <3C> <4C> <5C> <TC>}
    then: {illegal: [deal]}
  - name: the game is lost with the last of your health, even on the last card
    given: {t1: 7C, health: 7}
    play: [t1-f1]
    lost: true
    won: false
  - name: no new room is dealt to the dead
    given: {t1: KC, t2: 2H, stock: <2C>, health: 3}
    play: [t1-f1]
    expect: {health: 0, t1: ""}
    stuck: true
  - name: the game is won when the dungeon is cleared
    given: {t1: 7C, t2: 2H, health: 8, potions: 1}
    play: [t2-f1]
    expect: {health: 8, potions: 1}
    won: false
    then: {play: [t1-f1], won: true}
  - name: 'deck.ranks[1]: swapped with the next'
    deal: 1
    expect: {stock: <4D> <2C> <JC> <2H> <2D> <KC> <7D> <5H> <AC> <8D> <7S> <6C> <TS> <QC> <TC> <2S> <8S> <7C> <6H> <6D> <7H> <QS> <9C> <KS> <JS> <3H> <5D> <5S> <3S> <8H> <4H> <TH> <TD> <9D> <3D> <9H> <AS> <3C> <4C> <5C>}
  - name: 'room.empty: A in place of none'
    deal: 5
    play: [t3-r1, t2-f1, t1-f1, deal, t4-f1]
    then: {illegal: [t3-t4]}
  - name: 'slain.only: left out'
    deal: 3
    play: [t1-r1]
    then: {illegal: [t2-r2]}
  - name: 'actions.deal.when.filled[2]: t1 in place of room'
    deal: 1
    play: [t3-f1]
    then: {illegal: [deal]}
  - name: 'actions.deal.then[1].gather: f1..t1 in place of t4..t1'
    deal: 2
    play: [t4-f1, t1-f1, t3-f1, deal]
    expect: {f1: 3S 7C 5C}
  - name: 'win: left out'
    given: {r1: 4D, fled: 1, health: 20, potions: 0}
    won: true
  - name: 'win.empty[1]: t1 in place of room'
    given: {t2: 3D, fled: 0, health: 20, potions: 0}
    won: false
  - name: 'win.empty[2]: left out'
    given: {stock: <8C>, fled: 1, health: 20, potions: 1}
    won: false
  - name: 'discard.unit: single in place of none'
    deal: 3
    play: [t1-r1, t3-r1]
    then: {illegal: [f1-r1]}
  - name: 'weapon.then[2].face: down added'
    given: {t2: 3D, r1: 2D 4D, fled: 0, health: 20, potions: 0}
    play: [t2-r1]
    expect: {f1: 2D 4D}
  - name: 'slain.build[1].suit: same in place of any'
    deal: 3
    play: [t3-r1, t4-f1, t2-r1, t3-r2]
    then: {legal: [t2-r2]}
  - name: 'slain.when.run: none added'
    deal: 3
    play: [t1-r1, t4-f1, t3-r1, t4-f1, t2-r1, t3-r2, t3-r2]
    then: {legal: [t1-r2]}
  - name: 'stock.on_face_down: ''2'' in place of none'
    deal: 2
    play: [deal, t4-f1, t1-f1, t3-f1, deal]
    then: {illegal: [t2-stock]}
