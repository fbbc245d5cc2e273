import { labPage } from "../../../messages/en/lab-page.js";
import { extended } from "../../../messages/locale.js";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { labPage as zhLabPage } from "../../../messages/zh-CN/lab-page.js";

export const MESSAGES = extended(TOOL_MESSAGES, {
  en: { labPage },
  "zh-CN": { labPage: zhLabPage },
});

export type LabPageMessages = typeof MESSAGES.en;
