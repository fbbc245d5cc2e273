import type { formula as en } from "../en/formula.js";

export const formula: typeof en = {
  label: "公式",
  write: "公式…",
  atColumn: (column, expected) => `公式第 ${column} 个字符处：${expected}。`,
  faults: {
    Term: "应为 manhattan、misplaced 等函数名，或 tiles(…)、blank(…)、pattern(…)、additive(…)、max(…)",
    Plus: "应为 + 和下一项（权重写在前面，如 2*manhattan）",
    Times: "权重之后应为 * 和一项，如 2*manhattan",
    Weight: "权重应在 0 到 1000 之间，至多三位小数",
    Opening: "应为左括号",
    Closing: "应为运算符或右括号",
    Value: "应为数字、dx、dy、tile、min(…)、max(…) 或 sqrt(…)",
    Tile: "应为此棋盘上的数码，且不重复，如 pattern(1 2 3)",
    Range: "这一项对任何数码、任何位置都应是有限的非负数",
    Length: "公式不能超过 1,000 个字符",
    Depth: "括号不能超过 20 层",
    Tables: "各表合计不能超过 2000 万个状态，请减少数码",
    Memory: "内存不足以存放这些表，请减少数码",
    RingGoal: "此函数只适用于空格在中心的 3×3 目标状态",
  },
  notChecked: "未检验",
  building: (percent) => `正在构建模式数据库… ${percent}%`,
  shares: {
    tiles: "每个数码按此式计分，dx、dy 是它与目标位置相差的列数和行数。",
    blank: "只有空格按此式计分，dx、dy 是它与目标位置相差的列数和行数。",
    pattern: "使这些数码和空格归位的最少步数。其他数码的步数记在空格上。",
    additive: "其他数码的移动不计时，使这些数码归位的最少步数。",
  },
};
