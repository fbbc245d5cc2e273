import type { compare as en } from "../en/compare.js";

const places = { lab: "实验室当前的状态", list: "列表中的状态", depths: "各深度的样本" };

export const compare: typeof en = {
  presetsTitle: "现成的比较",
  presets: {
    standard: "常用算法",
    depthLimit: "深度界限取多少？",
    weight: "权重取多少？",
    textbook: "教材中的表",
    classic: "经典实验报告",
  },
  introductions: {
    own: "所选的算法求解同样的初始状态，看看各自的代价。",
    standard: "十种算法求解同一个初始状态，看看各自的代价。",
    depthLimit: "深度界限太小找不到解，太大则可能生成更多节点，路径也可能更长。",
    weight: "估价函数 f = g + w·h 中，w 越大，节点通常越少，但高估可能使路径更长。",
    textbook: "单个初始状态有偶然性。Russell 和 Norvig 取许多最少步数相同的状态，比较平均代价。",
    classic: "一道常见的实验题：用三个程序求解这两个初始状态，并各自输出“状态数”。",
  },
  summary: (searches, on) => `${searches} 个算法，求解${places[on]}`,
  recent: "最近",
  recentNote: (most) => `保留最近修改过的 ${most} 个比较。`,

  boards: {
    title: "初始状态",
    sources: { lab: "实验室当前", list: "列表", depths: "按深度抽样" },
    list: "初始状态列表",
    example: "283164705\n2 0 3 1 8 4 7 6 5\n130425786 -> 123456780",
    labGoal: "同实验室",
    deepest: "最大深度",
    sample: "每个深度的状态数",
    tooLong: (most) => `列表至多 ${most} 个字符。请分批，或使用命令 tilepath compare --batch。`,
    unopened: "无法打开这个文件。请检查网络，或把其中的文字粘贴到这里。",
  },
  searches: {
    title: "算法",
    swept: { weight: "取各个权重", depthLimit: "取各个深度界限" },
    add: "添加算法",
    addThis: "添加",
    addCurrent: "加入当前设置",
    change: (search) => `修改${search}`,
    changeTitle: "修改算法",
    apply: "应用",
    remove: (search) => `移除${search}`,
    reset: "恢复默认列表",
  },

  noSearches: "请先添加一个算法。",
  noBoards: "请粘贴初始状态（每行一个，或一个方阵接一个方阵），或打开文件。",
  remarks: {
    badBoards: (count) => `有 ${count} 个状态无法识别，已略过`,
    badSearch: (why) => `已略过一个算法。${why}`,
    unsolvable: (count, all) =>
      `${all} 个状态中有 ${count} 个无解，不计入平均值。目标状态选对了吗？`,
    tooMany: (count, most) =>
      `列表有 ${count} 个状态，本页至多处理 ${most} 个。请分批，或使用命令 tilepath compare --batch。`,
    unsent: "状态列表太长，没有放进链接。请向发送者索取。",
  },

  chartOf: "图表指标",
  logScale: "对数刻度",
  tableOf: "表格内容",
  rows: { means: "平均值", each: "逐个状态" },
  count: (boards) => `${boards} 个初始状态`,
  tally: (boards, verdict) => `${verdict} ${boards} 个`,
  means: {
    named: { successors: "平均节点数", branchingFactor: "平均有效分支因子" },
    other: (measure) => `${measure}的平均值`,
  },
  endings: {
    yes: "最短路径",
    no: "较长路径",
    unproven: "未证明最短",
    limit: "达到节点上限",
  },
  columns: {
    rules: "规则",
    result: "结果",
    operators: "算符序列",
    time: "用时（毫秒）",
    shortest: "是否最短",
    successors: "生成 + 丢弃",
    depth: "深度",
    boards: "状态数",
    states: "状态数",
    counted: "统计口径",
  },
  counted: { stored: "生成节点 + 初始节点", generated: "生成节点", expanded: "扩展节点" },
  table: {
    title: "搜索算法比较",
    allColumns: "显示全部列",
    previous: "上一页",
    next: "下一页",
    rowsOnShow: (first, last, all) => `第 ${first}～${last} 行，共 ${all} 行`,
    cannotRun: (why) => `无法运行。${why}`,
    rowsNote: "点击算法可观看搜索过程。字母是空格的移动方向：L 左、U 上、R 右、D 下。",
    meansNote: "步数只对解出的状态取平均。图中各算法的颜色取它最差的一次结果。",
  },
  sampled: (boards) => `每个深度至多 ${boards} 个初始状态。节点数为生成与丢弃之和。`,
  depthsNote:
    "节点数是产生的全部后继，不论保留还是丢弃，与 Russell 和 Norvig 书中图 3.26 的口径相同（书中的目标状态是 012345678）。初始状态由固定的种子抽取，所以每个人得到的表都一样。某算法只要有一个状态没解出，该深度就不给平均值。",

  conclusion: {
    cost: (setting, nodes, length) => `${setting}（${length} 步，生成 ${nodes} 个节点）`,
    cheapestShortest: (cost) => `找到最短路径且节点最少的是：${cost}。`,
    cheapestAny: (cost) => `不要求最短时，节点最少的是：${cost}。`,
    noneSolved: "问题有解，但在限制内未找到路径。",
  },
  classic: {
    programs: "宽度优先 / 深度优先 / 启发式搜索",
    explanation: (generated) =>
      `三个程序的统计口径不同，这些数字不能直接比较。若统一按生成节点数计，第二个状态的结果是 ${generated}。其中的深度优先程序逐次加大深度界限，其实就是迭代加深搜索。`,
  },
};
