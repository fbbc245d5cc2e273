import type { labPage as en } from "../en/lab-page.js";

export const labPage: typeof en = {
  examples: "示例",
  recent: "最近",
  lessons: {
    textbook: {
      title: "教材例题",
      lesson: "以不在位数码数为 h，求出这个 4 步的解，A* 扩展 5 个节点，宽度优先搜索要扩展 16 个。",
    },
    norvig: {
      title: "Russell 和 Norvig 书中的例题",
      lesson: "最少需要 26 步，以曼哈顿距离为 h，A* 要扩展 1,480 个节点。",
    },
    versus: {
      title: "对决：盲目搜索与启发式搜索",
      lesson: "同样是 26 步的解，宽度优先搜索要扩展 151,391 个节点，A* 只要 1,480 个。",
    },
    rounds: {
      title: "IDA* 逐轮放宽界限",
      lesson: "共搜索三轮，f 的界限依次为 8、10、12，内存里只保留一条路径。",
    },
    hardest: {
      title: "最难的八数码",
      lesson: "最少需要 31 步，宽度优先搜索要存下全部 181,440 个可达状态才能找到。",
    },
    unsolvable: {
      title: "无解的状态",
      lesson: "只是对调了 7 和 8，就再也到不了目标状态。用奇偶性即可证明，无需搜索。",
    },
    missed: {
      title: "深度优先搜索漏解",
      lesson: "7 步的解在深度界限 8 之内，但先走了绕路，直达的走法就被当作重复而丢弃。",
    },
    greedy: {
      title: "贪婪搜索绕远路",
      lesson: "只看 h 而不计已走的步数，结果走了 16 步，其实 12 步就够。",
    },
    inadmissible: {
      title: "高估会错过最优解",
      lesson: "Nilsson 启发函数可能超过真实距离，所以 A* 走了 16 步，其实 10 步就够。",
    },
  },
  newBoard: {
    title: "自己出一道题",
    distance: "到目标状态的最少步数",
    make: "生成初始状态",
  },

  strip: { key: (length) => `共 ${length}。字母为空格的移动方向。`, shortened: "中间从略" },
  export: {
    title: "导出",
    tree: "当前这一步的搜索树",
    map: "当前这一步的全景图",
    saveFailed: "未能生成图片，请等搜索停下后再试。",
    wide: "宽幅，适合幻灯片",
    caption: "带图注",
    trace: "每一步的 OPEN 表和 CLOSED 表",
    saveText: "保存为文本",
    copy: "复制",
    copied: "已复制。",
    step: (step) => `第 ${step} 步`,
    cut: (steps) => `记录到第 ${steps} 步为止。`,
  },
};
