import { heuristics } from "../../../messages/en/heuristics.js";
import { extended } from "../../../messages/locale.js";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { heuristics as zhHeuristics } from "../../../messages/zh-CN/heuristics.js";

export const MESSAGES = extended(TOOL_MESSAGES, {
  en: { heuristics },
  "zh-CN": { heuristics: zhHeuristics },
});

export type HeuristicsMessages = typeof MESSAGES.en;
