import type { editor as en } from "../en/editor.js";

const goals = { standard: "标准", "blank-first": "空格在前", spiral: "螺旋" };

export const editor: typeof en = {
  goals,
  namedGoals: "常用目标状态",
  startText: "初始状态的文本",
  goalText: "目标状态的文本",
  help: "也可以输入、粘贴，或点选两个方块来交换。",
  keepTyping: "请继续逐行输入，空格写作 0。",
  pad: {
    open: "录入实物拼图",
    otherSize: "其他",
    help: "从左到右、从上到下，依次点出每个方块。",
    tiles: "方块",
    blank: "空格",
    next: (row, column) => `下一格：第 ${row} 行第 ${column} 列。`,
    erase: "退格",
    cancel: "取消",
  },
  picked: (tile) => `再选一个方块，与${tile ? ` ${tile} ` : "空格"}交换。`,
  openFile: "打开文件",
  unreadable: "无法打开这个文件",
  apply: "应用",
  solvable: "有解。",
  shape: (rows, cols) => `${rows} 行 ${cols} 列`,
  unsolvable: "这个棋盘无解。",
  whyUnsolvable: (first, second) =>
    `如果是实物拼图，说明它装错了：请把 ${first} 和 ${second} 撬下来，对调后再装回去。`,
  swap: (first, second) => `交换 ${first} 和 ${second}`,
  useGoal: (name) => `改用“${goals[name]}”目标`,
};
