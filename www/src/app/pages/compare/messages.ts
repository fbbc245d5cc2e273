import { compare } from "../../../messages/en/compare.js";
import { extended } from "../../../messages/locale.js";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { compare as zhCompare } from "../../../messages/zh-CN/compare.js";

export const MESSAGES = extended(TOOL_MESSAGES, {
  en: { compare },
  "zh-CN": { compare: zhCompare },
});

export type CompareMessages = typeof MESSAGES.en;
