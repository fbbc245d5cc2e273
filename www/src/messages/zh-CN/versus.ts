import type { versus as en } from "../en/versus.js";

export const versus: typeof en = {
  title: "对决",
  leave: "回到单个搜索",
  panes: ["第一个搜索", "第二个搜索"],
  held: "内存中",
  ends: {
    cutoff: "被截断",
    limit: "达到节点上限",
    unsolvable: "无解",
    stuck: "卡住了",
    "out-of-memory": "内存不足",
    "heuristic-failed": "启发函数出错",
  },
};
