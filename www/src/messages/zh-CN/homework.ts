import type { Reason } from "../../engine/homework.js";
import type { homework as en } from "../en/homework.js";
import { homeworkRules } from "./homework-rules.js";

function reasonText(reason: Reason, error: string): string {
  if (reason.kind === "longer") return `比最短路径多 ${reason.by} 步。`;
  if (reason.kind === "unproven") return `最短路径为 ${reason.least}～${reason.most} 步。`;
  if (reason.kind === "unknownProblem") return `这套题只有第 1～${reason.last} 题。`;
  return {
    shortest: "没有更短的路径。",
    stopsShort: "走完后不是目标状态。",
    noAnswer: "没有作答。",
    unsolvable: "这个棋盘无法到达目标。",
    illegalMove: error,
    notInSet: "这套题里没有这道题。",
    badGoal: `目标有误：${error}`,
    cutUp: "这一行的单元格比表头多。含逗号的答案请加上引号。",
    badBoard: `棋盘有误：${error}`,
    badAnswer: `答案有误：${error}`,
  }[reason.kind];
}

export const homework: typeof en = {
  introduction:
    "生成一套题，每名学生会得到一个不同的棋盘，到目标的步数都相同。之后可以打印题目和答案，并批改全班的作业。所有数据都只留在这台设备上。",
  views: { set: "出题与打印", mark: "批改" },
  sets: {
    list: "我的作业",
    numbered: (number) => `作业 ${number}`,
    unnamed: "未命名作业",
    summary: (count, search) => `${count} 题 · ${search}`,
    rename: "重命名这套题",
    delete: "删除这套题",
    deleted: (name) => `已删除“${name}”。`,
    undo: "撤销",
  },
  form: {
    title: "新建一套题",
    name: "标题",
    distance: "距目标的步数",
    students: "学生人数",
    least: "最少扩展节点",
    most: "最多扩展节点",
    seed: "随机种子",
    any: "不限",
    random: "随机",
    badNumber: (field, min, max) => `“${field}”应为 ${min} 到 ${max} 之间的整数。`,
    make: "生成题目",
    labSearch: (search) => `同实验室：${search}`,
  },
  shortfall(shortfall) {
    const remedy = "请调整步数，或放宽扩展节点数的范围。";
    switch (shortfall.cause) {
      case "tooLarge":
        return `指定精确步数时，棋盘最多 ${shortfall.mostCells} 格。`;
      case "tooFar":
        return `没有距此目标 ${shortfall.distance} 步的棋盘，最远为 ${shortfall.farthest} 步。`;
      case "outOfReach":
        return `在这个尺寸下找不到距目标 ${shortfall.distance} 步的棋盘，请减少步数。`;
      case "tooFew":
        return `符合条件的棋盘只有 ${shortfall.exist} 个，不够 ${shortfall.wanted} 名学生使用。${remedy}`;
      case "gaveUp":
        return `找了很久只找到 ${shortfall.found} 个棋盘，不够 ${shortfall.wanted} 名学生使用。${remedy}`;
    }
  },
  set: {
    summary: (count, search, range) => `共 ${count} 题。${search}需扩展 ${range} 个节点。`,
    noBacktracking: (count) => `其中 ${count} 题无需回溯。`,
    pathless: (count) => `其中 ${count} 题找不到路径。`,
    hold: (range) => `均衡工作量：${range}`,
    evened: (name) => `${name}（已均衡）`,
    printSheet: "打印题目",
    printKey: "打印答案",
    copyLink: "复制这套题的链接",
    linkCopied: "已复制。链接里能看到答案，请勿发给学生。",
    table: "作业题目",
  },
  paper: {
    sheet: "作业",
    key: "作业参考答案",
    problem: (number) => `第 ${number} 题`,
    name: "姓名",
    task: "按下列规则从初始状态搜索到目标状态，阴影格为空格。请写出：（1）找到的路径，用空格的移动表示；（2）依次被扩展的各个状态；（3）扩展节点数，即生成过后继的节点个数；（4）生成节点数，即被保留的后继个数，不含初始状态。",
    recipe: (distance, seed) => `距目标 ${distance} 步 · 种子 ${seed}`,
    heldTo: (range) => `限扩展 ${range} 个节点`,
    noDialog: "如果浏览器拦截了打印对话框，请在浏览器菜单中选择“打印”。",
    keyNote: "每题依次给出路径（空格的移动）、计数和扩展顺序。棋盘逐行书写，0 表示空格。",
    more: (count) => `……另有 ${count} 个`,
  },
  rules: homeworkRules,
  columns: {
    problem: "题号",
    path: "路径",
    distance: "最短步数",
    order: "扩展顺序",
    link: "链接",
    name: "姓名",
    verdict: "结果",
    shortest: "最短步数",
    detail: "说明",
    keyPath: "对照答案路径",
  },
  sheet: {
    menus: "各列的用途",
    roles: {
      name: "姓名",
      board: "棋盘",
      goal: "目标",
      answer: "答案",
      order: "扩展顺序",
      expanded: "扩展节点",
      generated: "生成节点",
    },
    column: (number, heading) => (heading ? `[${number}] ${heading}` : `第 ${number} 列`),
    none: "无",
    choose: "请选择…",
    question(role, candidates) {
      const doubt =
        candidates.length > 0 ? `可能是“${candidates.join("”或“")}”` : "没有找到合适的列";
      return `请选择${role}所在的列：${doubt}。选定之后才会批改。`;
    },
    firstRows: "表格的前几行",
    titles: (count) => `已略过表头上方的 ${count} 行。`,
  },
  marks: {
    answers: "粘贴答案，每名学生一行",
    example:
      "姓名, 棋盘, 答案, 扩展节点, 扩展顺序\n张三, 283164705, UULDR, 5, 283164705 283104765 …\n李四, 283164705, 6 8 2 1 8, 6",
    useSet: "按这套题批改",
    againstSet: (name) => `正在按“${name}”批改。`,
    againstLab: "正在按实验室当前的题目批改。",
    firstOnly: (count) => `这里只显示前 ${count} 行，导出的表格是完整的。`,
    byNumber: "棋盘一栏也可以只写题号。",
    ownBoard: "每行可以写各自的初始状态，也可以省去棋盘一栏。",
    noRows: "表头下面没有答案。",
    table: "批改结果",
    grades: {
      shortest: "最短",
      longer: "非最短",
      solved: "已解出",
      unfinished: "未完成",
      illegal: "走法非法",
      unreadable: "无法识别",
    },
    detail: ({ mark }, error) =>
      reasonText(mark.reason, error) +
      (mark.byTileMoves ? "字母按数码的移动方向理解。" : "") +
      (mark.zeroRestored ? "已补回棋盘开头的 0。" : ""),
    same: "相同",
    different: "不同",
    right: "正确",
    wrong: (written, key) => `错误：${written}，应为 ${key}`,
    rightOrders: "扩展顺序正确",
    order(check) {
      switch (check.kind) {
        case "right":
          return "正确";
        case "rightSoFar":
          return `前 ${check.steps} 步正确`;
        case "differs":
          return `第 ${check.step} 步错误：${check.written}，应为 ${check.key}`;
        case "stopsShort":
          return `第 ${check.step} 步缺失，应为 ${check.key}`;
        case "goesOn":
          return `第 ${check.step} 步多余：${check.written}，搜索已经结束`;
        case "unreadable":
          return `第 ${check.step} 步无法识别`;
      }
    },
  },
  failures: {
    noWindow: "浏览器拦截了打印窗口。请允许本页弹出窗口。",
    workbook: "这是工作簿文件。请另存为 CSV，或复制单元格后粘贴到这里。",
    tooLarge: "文件超过了 10 MB。",
    notText: "这不是文本文件。请把表格另存为 CSV，或复制单元格后粘贴到这里。",
    noDecoder: "无法打开这个文件。请检查网络，或复制单元格后粘贴到这里。",
  },
};
