import type { map as en } from "../en/map.js";

export const map: typeof en = {
  views: { tree: "搜索树", map: "全景图" },
  label: "搜索全景图",
  tooLarge: "节点太多，画不出搜索树",
  fit: "显示整张图",
  order: (range) => `扩展顺序 ${range}`,
  forgotten: "已遗忘",
  key: "节点到圆心的距离是它的 g，角度由它的路径决定。",
  description: (nodes, isDouble) =>
    `搜索全景图，以初始状态${isDouble ? "和目标状态分别" : ""}为圆心，共 ${nodes} 个节点。`,
  extent: (depth, open) => `最大深度为 ${depth}，OPEN 表中有 ${open} 个节点。`,
  solved: (moves) => `解共 ${moves}。`,
};
