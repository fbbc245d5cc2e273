import { homework } from "../../../messages/en/homework.js";
import { extended } from "../../../messages/locale.js";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { homework as zhHomework } from "../../../messages/zh-CN/homework.js";

export const MESSAGES = extended(TOOL_MESSAGES, {
  en: { homework },
  "zh-CN": { homework: zhHomework },
});

export type HomeworkMessages = typeof MESSAGES.en;
