// The texts of <puzzle-search>.

import { COMMON_MESSAGES } from "./common.js";
import { formula } from "./en/formula.js";
import { lab } from "./en/lab.js";
import { extended } from "./locale.js";
import { formula as zhFormula } from "./zh-CN/formula.js";
import { lab as zhLab } from "./zh-CN/lab.js";

export const LAB_MESSAGES = extended(COMMON_MESSAGES, {
  en: { lab, formula },
  "zh-CN": { lab: zhLab, formula: zhFormula },
});

export type LabMessages = typeof LAB_MESSAGES.en;
