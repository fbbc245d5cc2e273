// The texts of <puzzle-search>.

import { COMMON_MESSAGES } from "./common.js";
import { lab } from "./en/lab.js";
import { extended } from "./locale.js";
import { lab as zhLab } from "./zh-CN/lab.js";

export const LAB_MESSAGES = extended(COMMON_MESSAGES, { en: { lab }, "zh-CN": { lab: zhLab } });

export type LabMessages = typeof LAB_MESSAGES.en;
