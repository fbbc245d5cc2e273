import type { playPage as en } from "../en/play-page.js";

export const playPage: typeof en = {
  picture: "图片",
  pictures: { none: "数字", drawing: "海港", photo: "照片" },
  choosePhoto: "选择照片…",
  photoHelp: "也可以把照片拖放或粘贴到棋盘上。照片不会离开本设备。",
  notAPicture: (name) => `“${name}”不是此浏览器能打开的图片。`,

  unfinished: "未完成的游戏",
  levels: { daily: "每日一题", other: "其他棋盘" },
  firstWin: "首次完成",
  newBest: "新纪录！",
  best: (time) => `最快 ${time}`,

  records: "纪录",
  record: {
    time: "最快用时",
    average: "五次平均",
    moves: "比最短解多的步数",
    pace: "每秒最多步数",
    wins: (count) => `共完成 ${count} 局。`,
    trend: (percent) =>
      percent ? `最近${percent > 0 ? "快" : "慢"}了 ${Math.abs(percent)}%。` : "最近用时持平。",
    none: "还没有纪录。独立完成一局，就会有第一条。",
    explained: "五次平均取最近五局，去掉最快和最慢的各一局。用过帮助的不计入。",
  },

  daily: {
    title: "每日一题",
    streak: (days) => `连续 ${days} 天`,
    rule: "独立完成，才计入连续天数。",
    helped: "用过帮助，这一局不计入连续天数。",
    line: (day, count, par, time, days) =>
      `Tilepath ${day}：${count} 步${par ? `（最少 ${par} 步）` : ""}，用时 ${time}${days ? `，连续 ${days} 天` : ""}`,
    copy: "复制成绩",
    copied: "已复制",
    copyRefused: "请手动复制",
  },
};
