format: 1
ruleset: double-montana
scenarios:
  - name: eight rows, each a suit in order, win
    given: {
      t1: 2C, t2: 3C, t3: 4C, t4: 5C, t5: 6C, t6: 7C, t7: 8C, t8: 9C, t9: TC, t10: JC, t11: QC, t12: KC,
      t14: 2D, t15: 3D, t16: 4D, t17: 5D, t18: 6D, t19: 7D, t20: 8D, t21: 9D, t22: TD, t23: JD, t24: QD,
      t25: KD,
      t27: 2H, t28: 3H, t29: 4H, t30: 5H, t31: 6H, t32: 7H, t33: 8H, t34: 9H, t35: TH, t36: JH, t37: QH,
      t38: KH,
      t40: 2S, t41: 3S, t42: 4S, t43: 5S, t44: 6S, t45: 7S, t46: 8S, t47: 9S, t48: TS, t49: JS, t50: QS,
      t51: KS,
      t53: 2C, t54: 3C, t55: 4C, t56: 5C, t57: 6C, t58: 7C, t59: 8C, t60: 9C, t61: TC, t62: JC, t63: QC,
      t64: KC,
      t66: 2D, t67: 3D, t68: 4D, t69: 5D, t70: 6D, t71: 7D, t72: 8D, t73: 9D, t74: TD, t75: JD, t76: QD,
      t77: KD,
      t79: 2H, t80: 3H, t81: 4H, t82: 5H, t83: 6H, t84: 7H, t85: 8H, t86: 9H, t87: TH, t88: JH, t89: QH,
      t90: KH,
      t92: 2S, t93: 3S, t94: 4S, t95: 5S, t96: 6S, t97: 7S, t98: 8S, t99: 9S, t100: TS, t101: JS,
      t102: QS, t104: KS}
    rest: x1
    won: false
    then:
      - {play: [t104-t103], won: true}
