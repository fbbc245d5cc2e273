import type { desk as en } from "../en/desk.js";

export const desk: typeof en = {
  smallBoardsOnly: "只适用于不超过 10 格的棋盘。",
  questions: { depthLimits: "深度界限取多少？", weights: "估价函数怎么选？" },
  introductions: {
    depthLimits: "深度界限太小找不到解，太大则可能生成更多节点，路径也可能更长。",
    weights: "估价函数 f = g + w·h 中，h 或 w 越大，节点通常越少，但高估可能使路径更长。",
  },
  sum: "或加权和，如 manhattan:1,misplaced:0.5",
  ownSum: "加权和",
  tryIt: "试一试",
  onThisBoard: "当前初始状态：不同的权重",
  onEveryBoard: "全部状态",
  theNumbers: "详细数据",
  axes: { nodes: "生成节点数", length: "路径步数" },
  cost: (setting, nodes, length) => `${setting}（${length} 步，生成 ${nodes} 个节点）`,
  cheapestShortest: (cost) => `找到最短路径且节点最少的是：${cost}。`,
  cheapestAny: (cost) => `不要求最短时，节点最少的是：${cost}。`,
  noneSolved: "问题有解，但在限制内未找到路径。",
  audit: {
    boards: "检验的状态数",
    admissible: "可采纳",
    consistent: "一致（单调）",
    mean: "h 的平均值",
    overestimated: "高估的状态数",
    worstExcess: "最大高估量",
    distance: "到目标状态的真实距离",
    range: "h 的范围",
    perfect: "h = 真实距离",
    overestimate: (h, distance) =>
      `不可采纳：此状态的 h 为 ${h}，而到目标状态只需 ${distance} 步。`,
    drop: (h, way, after) => `不一致：空格向${way}移动的代价为 1，h 却从 ${h} 降到 ${after}。`,
  },

  classic: {
    title: "经典的八数码实验报告",
    lesson: "三个程序求解两个初始状态，各自输出“状态数”，但统计口径并不相同。",
    programs: "宽度优先 / 深度优先 / 启发式搜索",
    states: "状态数",
    counts: "统计口径",
    counted: { stored: "生成节点 + 初始节点", generated: "生成节点", expanded: "扩展节点" },
  },
  lessons: "典型例题",
  presets: {
    textbook: {
      title: "教材例题",
      lesson:
        "只数不在位的数码也有用：求出这个 4 步的解，A* 扩展 5 个节点，宽度优先搜索要扩展 16 个。",
    },
    hardest: {
      title: "最难的八数码",
      lesson: "最少需要 31 步，宽度优先搜索要存下全部 181,440 个可达状态才能找到。",
    },
    unsolvable: {
      title: "无解的状态",
      lesson: "只是对调了 7 和 8，就再也到不了目标状态。用奇偶性即可证明，无需搜索。",
    },
    missed: {
      title: "深度优先搜索漏解",
      lesson: "7 步的解在深度界限 8 之内，但先走了绕路，直达的走法就被当作重复而丢弃。",
    },
    greedy: {
      title: "贪婪搜索绕远路",
      lesson: "只看 h 而不计已走的步数，结果走了 16 步，其实 12 步就够。",
    },
    inadmissible: {
      title: "高估会错过最优解",
      lesson: "Nilsson 启发函数可能超过真实距离，所以 A* 走了 16 步，其实 10 步就够。",
    },
  },
  homework: {
    title: "出一道作业题",
    distance: "到目标状态的最少步数",
    make: "生成初始状态",
  },

  stripCaption: (length) => `共 ${length}。字母为空格的移动方向。`,
  shortened: "中间从略",
  export: {
    tree: "当前这一步的搜索树",
    partial: "搜索树较大，图中只包含当前显示的部分。",
    trace: "每一步的 OPEN 表和 CLOSED 表",
    saveText: "保存为文本",
    copy: "复制",
    copied: "已复制。",
    failed: "浏览器拒绝了此操作，请试试另一个按钮。",
    step: (step) => `第 ${step} 步`,
    cut: (steps) => `记录到第 ${steps} 步为止。`,
  },
};
