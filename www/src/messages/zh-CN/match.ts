import type { match as en } from "../en/match.js";

export const match: typeof en = {
  title: "核对我的节点数",
  about: (search) =>
    `自己的程序输出的节点数不一样？实验室会在当前棋盘上按算符顺序、目标测试、丢弃和并列规则的每种组合运行“${search}”，找出能得到这个数的设置。`,
  count: "你的程序输出的节点数",
  find: "查找规则",
  badCount: "请输入整数，例如 2006。",
  found: (matches, count) => `有 ${matches} 种设置能得到 ${count}，点击即可载入。`,
  showAll: "显示全部",
  defaults: "默认规则",
  counting: (quantity, plusOne) =>
    `统计方式：${quantity}${plusOne ? "，再把初始或目标节点算上（加 1）" : ""}`,
  quantities: {
    expanded: "扩展节点数",
    generated: "生成节点数",
    successors: "生成节点数与丢弃节点数之和",
    visited: "生成节点数减去 OPEN 表中剩余的节点数",
    stored: "OPEN 表与 CLOSED 表的节点总数",
    "peak-open": "OPEN 表长度的峰值",
  },
  none: (count) => `没有哪种设置能得到 ${count}。`,
  orMore: (range) => `${range} 或更多`,
  range: (expanded, generated) => `正确的程序扩展 ${expanded} 个节点，生成 ${generated} 个节点。`,
  within: "你的结果在这个范围内，程序很可能是对的，只是并列时的取法不同。请再核对解的步数。",
  outside: "你的结果不在这个范围内。请检查初始状态、目标状态和启发函数。",
  noRange: "在当前棋盘上，没有一次搜索能在上限之内结束。",
};
