import type { heuristics as en } from "../en/heuristics.js";

export const heuristics: typeof en = {
  label: "你的启发函数 h",
  tryOne: "示例",
  examples: {
    distances: [
      "对各数码求和",
      "每个数码与目标位置相差 dx 列、dy 行，tiles(…) 把它们加起来。这就是曼哈顿距离。",
    ],
    lines: [
      "行或列不对",
      "比较式的值为 1 或 0。数码所在的列不对，至少要走一步；行也不对，还要再走一步。",
    ],
    blank: ["把空格也算上", "这是最常见的错误。数码一动，空格也跟着动，算上空格就把一步算了两次。"],
    best: ["两者取大", "两个可采纳启发函数的较大者仍可采纳，并且优于两者。"],
    summed: [
      "两个模式相加",
      "每个模式都计入所有移动，包括对方数码的移动，所以相加会高估。可以取最大值，或改用可加模式。",
    ],
    additive: ["可加模式", "每个模式只计自己数码的移动，没有一步被算两次，所以可以相加。"],
  },
  own: "回到我的公式",
  notation: "公式的写法",
  forms: {
    names: "有名称的启发函数",
    sums: "求和、加权、取最大值",
    tiles: "对各数码的 E 求和；只取空格的 E",
    parts: "用在 E 中：与目标位置相差的列数、行数，以及数码的编号",
    operators: "用在 E 中：算术运算，比较式的值为 1 或 0",
    pattern: "使这些数码和空格归位的最少步数",
    additive: "同上，但只计这些数码的移动",
  },

  admissible: "可采纳",
  consistent: "一致（单调）",
  noFault: "未发现反例",
  mean: "平均 h / 真实距离",
  expands: "A* 扩展节点",
  over: (nodes) => `超过 ${nodes}`,
  everyBoard: (boards) => `已检验能到达目标的全部 ${boards} 个状态。`,
  sample: (boards) =>
    `只抽样检验了目标附近的 ${boards} 个状态。抽样能发现反例，但不能证明没有反例。`,
  path: (length) => `从初始状态出发，A* 找到的路径长 ${length} 步。`,
  overestimate: (h, distance, boards) =>
    `不可采纳：此状态的 h 为 ${h}，而到目标状态只需 ${distance} 步。共有 ${boards} 个状态被高估。`,
  drop: (h, way, after) => `不一致：空格向${way}移动的代价为 1，h 却从 ${h} 降到 ${after}。`,
  playIt: "试玩此状态",

  against: "与另一个比较",
  nothing: "不比较",
  dominates: (name, boards) => `你的函数优于“${name}”：从不更小，且在 ${boards} 个状态上更大。`,
  dominated: (name, boards) => `“${name}”优于你的函数：你的从不更大，且在 ${boards} 个状态上更小。`,
  equal: (name) => `在检验过的每个状态上，你的函数都等于“${name}”。`,
  neither: (higher, lower) =>
    `两者互不占优：你的函数在 ${higher} 个状态上更大，在 ${lower} 个状态上更小。`,
  inSample: "这只对样本成立，不是证明。",
  otherExpands: (name, nodes) => `用“${name}”时，A* 扩展的节点数为 ${nodes}。`,
  differ: (h, name, other) => `此状态下你的函数为 ${h}，“${name}”为 ${other}。`,

  distance: "真实距离",
  range: "h 的范围",
  meanH: "h 的平均值",
  perfect: "h = 真实距离",
  saveDistances: "保存全部状态的真实距离",
  distancesNote: "CSV 文件，可用来检验你用任何语言写的启发函数。",

  modes: { label: "棋盘的用途", play: "试玩", pick: "选取模式" },
  shares: "移动数码试试。角上的数字是该数码对 h 的贡献。",
  tooHigh: "h 在此高估了。",
  toStart: "回到初始状态",
  shuffle: "打乱",
  tap: "点按数码，把它加入模式，公式会自动写出。",
  tooLarge: "数码太多了：各表合计不能超过 2000 万个状态。",
  fill: "加入模式",
  combine: { label: "组合方式", additive: "可加", max: "取最大值" },
  table: (boards) => `表中有 ${boards} 个状态`,
  counted: (done, all) => `已计 ${done} 步，共 ${all} 步`,
  solveIt: "演示它的解",
};
