// The texts of <puzzle-search>.

import { COMMON_MESSAGES } from "./common.js";
import { formula } from "./en/formula.js";
import { lab } from "./en/lab.js";
import { map } from "./en/map.js";
import { practice } from "./en/practice.js";
import { extended } from "./locale.js";
import { formula as zhFormula } from "./zh-CN/formula.js";
import { lab as zhLab } from "./zh-CN/lab.js";
import { map as zhMap } from "./zh-CN/map.js";
import { practice as zhPractice } from "./zh-CN/practice.js";

export const LAB_MESSAGES = extended(COMMON_MESSAGES, {
  en: { lab, formula, map, practice },
  "zh-CN": { lab: zhLab, formula: zhFormula, map: zhMap, practice: zhPractice },
});

export type LabMessages = typeof LAB_MESSAGES.en;
