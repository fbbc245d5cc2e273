import type { explain as en } from "../en/explain.js";

export const explain: typeof en = {
  search: "你的程序使用",
  box: "粘贴程序的输出",
  example:
    "依次扩展的各个棋盘：\n[2, 8, 3, 1, 6, 4, 7, 0, 5] h=5\n[2, 8, 3, 1, 0, 4, 7, 6, 5] h=4\n\n或者只写节点数：2006",
  clear: "清空",
  cut: "框中只显示开头，检查的是全部内容。",
  tooLarge: "文件超过了 50 MB，只取开头部分即可。",
  howTo: "怎样输出扩展过程",
  whereToPrint:
    "在程序扩展节点的地方、生成后继之前加上一行。h 可以省略。C++ 的写法适用于一维的棋盘。",
  trace: {
    correct: "搜索过程正确",
    noFault: "移动都正确",
    inOrder: (steps) => `共 ${steps} 个棋盘，每一个都是该算法此时可以选取的。并列时任取其一均可。`,
    successorsOnly: (steps) =>
      `共 ${steps} 个棋盘，每一个都由之前的棋盘一步得到。对这种算法不检查扩展顺序。`,
    rightH: "h 值全部正确。",
    repeats: (count) => `其中有 ${count} 次是重复扩展。`,
    wrong: (step) => `第 ${step} 步出错`,
    yours: (line) => `你的输出，第 ${line} 行`,
    better: "此时应当扩展",
    symptom(symptom, heuristic) {
      switch (symptom.kind) {
        case "no-successor":
          return "之前的任何棋盘都不能一步得到这个棋盘。";
        case "wrong-h":
          return `这里你的 h 是 ${symptom.printed}，应当是 ${symptom.right}（${heuristic}）。`;
        case "not-least": {
          const { priority, taken, least } = symptom;
          return `这个棋盘的 ${priority} = ${taken}，但 OPEN 表中还有 ${priority} = ${least} 的棋盘。`;
        }
      }
    },
    printedBelow: "如果它是上一个棋盘的 h，请把它输出在那个棋盘的同一行或上一行。",
    causes: {
      "wraps-row": () => "你的空格似乎在一行的末尾和下一行的开头之间移动了。",
      "not-a-successor": () =>
        "请检查移动的写法、每个后继是否都是副本，以及是否输出了每个被扩展的棋盘。",
      "counts-blank": () => "你似乎把空格也算进了 h。",
      "ignores-g": () => "你似乎只按 h 选取，漏掉了 g。",
      "ignores-h": () => "你似乎只按 g 选取，漏掉了 h。",
      "other-goal": (other) => `你的 h 似乎是按另一个目标算的：${other}。`,
      "other-heuristic": (other) => `你用的似乎是另一种启发函数：${other}。`,
      "wrong-h": () => "请逐个数码手算一遍这个棋盘的 h。",
      "not-least": () => "请检查队列的排序，以及每个后继是否都加入了队列。",
    },
    meant: (other) => `我用的就是“${other}”`,
    unsolvable: "你的第一个棋盘到不了这个目标。你的程序用的是这个目标吗？",
    checkedAs: (search) => `按“${search}”检查`,
  },
  count: {
    found: (matches, count) =>
      matches ? `有 ${matches} 种设置能得到 ${count}` : `没有哪种设置能得到 ${count}`,
    onlyBug: "前提是程序有错：把空格也算进了 h。",
    alsoBug: "其中有的是错误写法：把空格也算进了 h。",
    provesNothing: "节点数相同不能证明程序正确，有错的程序也常常碰巧对上。",
    notWrong: "这不能证明程序有错：它在并列时的取法或搜索的上限，可能不在尝试之列。",
    usual: (expanded, generated) =>
      `按默认规则，该搜索扩展 ${expanded} 个节点，生成 ${generated} 个。`,
    toTrace: "要确认对错，请按下面的方法输出扩展过程，再粘贴到这里。",
    held: (settings) => `除初始状态和目标外，固定不变的还有：${settings}`,
    more: (count) => `另外 ${count} 种`,
    bug: "错误：h 算上了空格",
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
  },
};
