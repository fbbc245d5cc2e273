import type { app as en } from "../en/app.js";

export const app: typeof en = {
  title: "Tilepath：八数码与滑块拼图",
  languageName: "中文",
  views: { label: "视图", play: "游戏", search: "搜索" },
  dismiss: "关闭提示",
  notices: {
    damagedLink: "链接已损坏，无法打开其中的题目。",
    newerLink: "此链接来自更新版本的 Tilepath，无法打开其中的题目。",
    damagedSave: "无法读取存档，已为你开始新的一局。",
    newerSave: "存档来自更新版本的 Tilepath，已原样保留；本局不会保存。",
    lostPhoto: "此浏览器未能保存你的照片。",
    noStorage: "此浏览器不允许保存进度，刷新后本局将重新开始。",
  },
  share: {
    title: "分享",
    link: "链接",
    local: "这是本地地址，别人无法打开。请把离线版发给对方，或把该文件放到网站上。",
    snippet: "嵌入网页",
    snippetHelp: "把脚本放在网页所在的文件夹，再将这几行粘贴到网页中。",
    frame: "嵌入不允许脚本的网页",
    copy: "复制",
    copied: "已复制",
    copyRefused: "浏览器拒绝了复制。文本已选中，请手动复制。",
    script: "下载脚本",
    offlineApp: "下载离线版",
  },
};
