import type { audit as en } from "../en/audit.js";

export const audit: typeof en = {
  boards: "检验的状态数",
  admissible: "可采纳",
  consistent: "一致（单调）",
  mean: "h 的平均值",
  overestimated: "高估的状态数",
  worstExcess: "最大高估量",
  distance: "到目标状态的真实距离",
  range: "h 的范围",
  perfect: "h = 真实距离",
  overestimate: (h, distance) => `不可采纳：此状态的 h 为 ${h}，而到目标状态只需 ${distance} 步。`,
  drop: (h, way, after) => `不一致：空格向${way}移动的代价为 1，h 却从 ${h} 降到 ${after}。`,
  saveDistances: "保存全部状态的真实距离",
  distancesNote: "CSV 文件，可用来检验你用任何语言写的启发函数。",
};
