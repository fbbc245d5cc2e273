import { match } from "../../../messages/en/match.js";
import { extended } from "../../../messages/locale.js";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { match as zhMatch } from "../../../messages/zh-CN/match.js";

export const MESSAGES = extended(TOOL_MESSAGES, { en: { match }, "zh-CN": { match: zhMatch } });

export type ExplainMessages = typeof MESSAGES.en;
