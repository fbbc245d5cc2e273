// The texts of <puzzle-search>.

import { COMMON_MESSAGES } from "./common.js";
import { homework } from "./en/homework.js";
import { lab } from "./en/lab.js";
import { match } from "./en/match.js";
import { tools } from "./en/tools.js";
import type { Translations } from "./locale.js";
import { homework as zhHomework } from "./zh-CN/homework.js";
import { lab as zhLab } from "./zh-CN/lab.js";
import { match as zhMatch } from "./zh-CN/match.js";
import { tools as zhTools } from "./zh-CN/tools.js";

const en = { ...COMMON_MESSAGES.en, lab, match, tools, homework };

export type LabMessages = typeof en;

export const LAB_MESSAGES: Translations<LabMessages> = {
  en,
  "zh-CN": {
    ...COMMON_MESSAGES["zh-CN"],
    lab: zhLab,
    match: zhMatch,
    tools: zhTools,
    homework: zhHomework,
  },
};
