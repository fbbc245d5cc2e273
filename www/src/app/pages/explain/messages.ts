import { explain } from "../../../messages/en/explain.js";
import { extended } from "../../../messages/locale.js";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { explain as zhExplain } from "../../../messages/zh-CN/explain.js";

export const MESSAGES = extended(TOOL_MESSAGES, {
  en: { explain },
  "zh-CN": { explain: zhExplain },
});

export type ExplainMessages = typeof MESSAGES.en;
