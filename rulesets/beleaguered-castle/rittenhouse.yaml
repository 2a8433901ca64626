format: 1
name: Rittenhouse
description: Cards go home by themselves, but only to the foundation above their column, or to any from the middle one.
deck: {packs: 2}
piles:
  tableau: {count: 9, build: {order: either}}
  foundations:
    build: {order: up}
    each: [{from: [t1, t5]}, {from: [t2, t5]}, {from: [t3, t5]}, {from: [t4, t5]}]
  kings:
    role: foundations
    empty: K
    build: {order: down}
    each: [{from: [t6, t5]}, {from: [t7, t5]}, {from: [t8, t5]}, {from: [t9, t5]}]
# The columns take their turn strictly from the left.
after_move: &go-home
  repeat:
    - repeat: {play: t1..t4}
    - {play: t5}
    - {play: t6, when: {not: {can_play: {from: t1..t5, to: foundations}}}}
    - {play: t7, when: {not: {can_play: {from: t1..t6, to: foundations}}}}
    - {play: t8, when: {not: {can_play: {from: t1..t7, to: foundations}}}}
    - {play: t9, when: {not: {can_play: {from: t1..t8, to: foundations}}}}
after_deal: {repeat: [{deal: 1, to: tableau}, *go-home]}
layout: [f1..f4 . . f5..f8, tableau]
