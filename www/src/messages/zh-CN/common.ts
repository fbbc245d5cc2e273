import type { common as en } from "../en/common.js";

export const common: typeof en = {
  close: "关闭",
  start: "初始状态",
  goal: "目标状态",
  blank: "空格",
  size: "尺寸",
  rows: "行数",
  cols: "列数",
  board: (rows, cols) => `棋盘，${rows} 行 ${cols} 列`,
  moves: (count) => `${count} 步`,
  directions: { U: "上", D: "下", L: "左", R: "右" },
  attribute: (name) => `属性 ${name} `,
  noWebAssembly: "此拼图需要 WebAssembly，但当前浏览器或页面不允许使用。",
  playback: {
    label: "播放控制",
    back: "后退",
    play: "播放",
    pause: "暂停",
    step: "单步",
    position: "进度",
    positionOf: (position, length) => `第 ${position} 步，共 ${length} 步`,
    speed: "速度",
  },
};
