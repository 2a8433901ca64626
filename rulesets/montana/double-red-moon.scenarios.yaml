format: 1
ruleset: double-red-moon
scenarios:
  - name: eight rows, each a suit in order, win
    given: {
      t1: AC, t2: 2C, t3: 3C, t4: 4C, t5: 5C, t6: 6C, t7: 7C, t8: 8C, t9: 9C, t10: TC, t11: JC, t12: QC,
      t13: KC,
      t15: AD, t16: 2D, t17: 3D, t18: 4D, t19: 5D, t20: 6D, t21: 7D, t22: 8D, t23: 9D, t24: TD, t25: JD,
      t26: QD, t27: KD,
      t29: AH, t30: 2H, t31: 3H, t32: 4H, t33: 5H, t34: 6H, t35: 7H, t36: 8H, t37: 9H, t38: TH, t39: JH,
      t40: QH, t41: KH,
      t43: AS, t44: 2S, t45: 3S, t46: 4S, t47: 5S, t48: 6S, t49: 7S, t50: 8S, t51: 9S, t52: TS, t53: JS,
      t54: QS, t55: KS,
      t57: AC, t58: 2C, t59: 3C, t60: 4C, t61: 5C, t62: 6C, t63: 7C, t64: 8C, t65: 9C, t66: TC, t67: JC,
      t68: QC, t69: KC,
      t71: AD, t72: 2D, t73: 3D, t74: 4D, t75: 5D, t76: 6D, t77: 7D, t78: 8D, t79: 9D, t80: TD, t81: JD,
      t82: QD, t83: KD,
      t85: AH, t86: 2H, t87: 3H, t88: 4H, t89: 5H, t90: 6H, t91: 7H, t92: 8H, t93: 9H, t94: TH, t95: JH,
      t96: QH, t97: KH,
      t99: AS, t100: 2S, t101: 3S, t102: 4S, t103: 5S, t104: 6S, t105: 7S, t106: 8S, t107: 9S, t108: TS,
      t109: JS, t110: QS, t112: KS}
    won: false
    then:
      - {play: [t112-t111], won: true}
