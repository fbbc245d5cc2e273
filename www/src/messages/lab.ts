// The texts of <puzzle-search>.

import { COMMON_MESSAGES } from "./common.js";
import { formula } from "./en/formula.js";
import { lab } from "./en/lab.js";
import { map } from "./en/map.js";
import { extended } from "./locale.js";
import { formula as zhFormula } from "./zh-CN/formula.js";
import { lab as zhLab } from "./zh-CN/lab.js";
import { map as zhMap } from "./zh-CN/map.js";

export const LAB_MESSAGES = extended(COMMON_MESSAGES, {
  en: { lab, formula, map },
  "zh-CN": { lab: zhLab, formula: zhFormula, map: zhMap },
});

export type LabMessages = typeof LAB_MESSAGES.en;
