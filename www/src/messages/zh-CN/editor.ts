import type { editor as en } from "../en/editor.js";

const goals = { standard: "标准", "blank-first": "空格在前", spiral: "螺旋" };

export const editor: typeof en = {
  goals,
  namedGoals: "常用目标状态",
  startText: "初始状态的文本",
  goalText: "目标状态的文本",
  help: "输入、粘贴，或点选两个方块来交换。",
  picked: (tile) => `再选一个方块，与${tile ? ` ${tile} ` : "空格"}交换。`,
  openFile: "打开文件",
  unreadable: "无法打开这个文件",
  apply: "应用",
  solvable: "有解。",
  shape: (rows, cols) => `${rows} 行 ${cols} 列`,
  unsolvable: "这个棋盘无解。",
  whyUnsolvable: "无论怎样移动，都到不了目标状态。",
  swap: (first, second) => `交换 ${first} 和 ${second}`,
  useGoal: (name) => `改用“${goals[name]}”目标`,
};
