import type { Messages } from "../index.js";

export const report: Messages["report"] = {
  working: "正在计算…",
  stop: "停止",
  stopped: "已停止。",
  runAgain: "重新运行",
  openInLab: "打开演示",
  save: (format) => `保存 ${format}`,
  saveFailed: "浏览器拒绝了此操作，请改存 SVG。",
  copyAs: (format) => `复制 ${format}`,
  copied: (format) => `已复制为 ${format}。`,
  copyRefused: "浏览器拒绝了此操作，请手动复制。",
  smallBoardsOnly: "只适用于不超过 10 格的棋盘。",
  stripCaption: (length) => `共 ${length}。字母为空格的移动方向。`,
  shortened: "中间从略",

  comparison: "搜索算法比较",
  addCurrent: "加入当前设置",
  remove: (search) => `移除${search}`,
  chartOf: "图表指标",
  nothingToSearch: "问题不可解，各算法都不生成节点。",
  columns: {
    search: "算法",
    rules: "规则",
    result: "结果",
    moves: "步数",
    operators: "算符序列",
    time: "用时（毫秒）",
    shortest: "是否最短",
  },
  columnsNote:
    "点击算法可观看搜索过程。名称下方是算符顺序、目标检测和判重方式。算符为空格的移动方向。",
  goalTests: { generate: "生成时检测", expand: "扩展时检测" },
  duplicates: { none: "不判重", parent: "父节点判重", path: "路径判重", all: "全局判重" },
  statuses: { solved: "有解", cutoff: "界限内无解", limit: "达到节点上限", unsolvable: "不可解" },
  endings: {
    shortest: "最短路径",
    longer: "较长路径",
    unproven: "未证明最短",
    cutoff: "未找到路径",
    limit: "达到节点上限",
  },
  yes: "是",
  no: "否",
  unproven: "未证明",
  limit: (depth) => (depth === Infinity ? "无深度界限" : `深度界限 ${depth}`),
  list: (items) => items.join("，"),
  detailed: (name, details) => `${name}（${details}）`,
  logScale: "对数刻度",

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
      lesson: "只数不在位的数码也有用：求出这 4 步，A* 扩展 5 个节点，宽度优先搜索要扩展 16 个。",
    },
    hardest: {
      title: "最难的八数码",
      lesson: "最少需要 31 步，宽度优先搜索要存下全部 181,440 个可达状态才能找到。",
    },
    unsolvable: {
      title: "不可解的状态",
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

  parity: {
    inversions:
      "逐行读出各数码，跳过空格。角上的数字是该数码的逆序数：排在它后面且比它小的数码个数。",
    sum: (sum) => `逆序数：${sum}`,
    blankRow: (row) => `空格所在行：${row}`,
    verdict: (total, odd) => `${total}，${odd ? "奇数" : "偶数"}`,
    invariant: (passed) =>
      `左右移动不改变这个顺序，上下移动使一个数码越过另外 ${passed} 个，逆序数的变化量是${passed % 2 ? "奇数，空格所在行也改变 1，所以两者之和" : "偶数，所以逆序数"}的奇偶性不变。`,
    differ: "两者一奇一偶，所以无论怎样移动，此初始状态都无法到达目标状态。",
  },
};
