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

  comparison: "搜索算法比较",
  addCurrent: "加入当前设置",
  remove: (search) => `移除${search}`,
  chartOf: "图表指标",
  nothingToSearch: "问题无解，各算法都不生成节点。",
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
    "点击算法可观看搜索过程。名称下方是算符顺序、目标测试和判重方式。算符为空格的移动方向。",
  goalTests: { generate: "生成时测试", expand: "取出时测试" },
  duplicates: { none: "不判重", parent: "父节点判重", path: "路径判重", all: "全局判重" },
  statuses: { solved: "有解", cutoff: "界限内未找到", limit: "达到节点上限", unsolvable: "无解" },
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
