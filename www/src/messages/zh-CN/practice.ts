import type { practice as en } from "../en/practice.js";

export const practice: typeof en = {
  yourTurn: "你来试试",
  level: "练习内容",
  levels: { choose: "只选节点", expand: "选节点并扩展" },
  showMe: "看答案",
  inOrder: "按生成顺序",
  successor: "后继节点",
  ask: {
    choice: "请点击下一个被取出的节点。",
    slide: (node) => `滑动一个数码，生成 ${node} 的下一个后继。`,
    h: "它的 h 是多少？",
    keep: "保留还是丢弃？",
  },
  order: (ways) => `空格的移动顺序：${ways.join("、")}。`,
  discards: (what) => (what ? `这组规则丢弃${what}。` : "这组规则不丢弃任何后继。"),
  check: "检查",
  keep: "保留",
  discard: "丢弃",
  tryAgain: "再试一次。",
  shown: {
    slide: (way) => `空格向${way}移。`,
    h: (h) => `它的 h 是 ${h}。`,
  },
  score: (right, done) => `得分：${done} 题中有 ${right} 题一次答对。`,
  ended: "搜索已经结束。",
  another: "再来一题",
  again: "重做此题",

  reasons: {
    right: "正确。",
    tie: (chosen, next, rule) =>
      `不算错：${chosen} 与 ${next} 并列。并列时先取${rule}，所以搜索取出了 ${next}。`,
    costlier: (chosen, next, key, cost, least) =>
      `${chosen} 的 ${key}\u00a0=\u00a0${cost}，而 ${next} 只有 ${least}。`,
    notOldest: (chosen, next) => `${next} 比 ${chosen} 等待得更久，而队列是先进先出的。`,
    notNewest: (chosen, next) => `${next} 比 ${chosen} 更晚加入 OPEN 表，而栈是后进先出的。`,
    laterSibling: (chosen, next, order) =>
      `${chosen} 与 ${next} 同时入栈，按移动顺序 ${order}，${next} 位于栈顶。`,
    nextLayer: (chosen, next) => `${chosen} 属于下一层，而本层的 ${next} 还在等待。`,
    notOneMove: "一步只能滑动一个与空格相邻的数码。",
    madeAlready: "这个后继已经生成过了。",
    outOfOrder: (way, order) => `按 ${order} 顺序，应先把空格向${way}移。`,
    skipsUndo: (way, order) => `按 ${order} 顺序，应先把空格向${way}移，即使这会退回上一步。`,
    countsBlank: "这把空格也算进去了，空格不是数码。",
    givesF: "这是 f，其中包含了 g。h 只估计剩余的步数。",
    wrongH: (typed, parent, h, tile) =>
      `它的 h 不是 ${typed}。${parent} 的 h\u00a0=\u00a0${h}，此后只有数码 ${tile} 移动过。`,
    duplicate: (twin) => `${twin} 已经是这个状态了。`,
    newBoard: "还没有哪个节点是这个状态。",
    shorterPath: (twin, longer, g) =>
      `${twin} 也是这个状态，但它的 g\u00a0=\u00a0${longer}，而这条路径更短，只有 ${g}。`,
    otherSide: (twin) => `${twin} 也是这个状态，但它在另一侧，所以两侧在此相遇。`,
    notCompared: (twin, what) =>
      `${twin} 也是这个状态，但这组规则${what ? `只丢弃${what}` : "不丢弃任何后继"}。`,
  },
  ties: {
    "lowest-h": "其中 h 最小的",
    "lowest-g": "其中 g 最小的",
    oldest: "生成最早的",
    newest: "生成最晚的",
    board: "棋盘字典序最小的",
    "lowest-g-board": "其中 g 最小的，再比较棋盘字典序",
    recursion: "最深一层访问中排在最前的",
  },
};
