import { labPage } from "../../../messages/en/lab-page.js";
import { versus } from "../../../messages/en/versus.js";
import { extended } from "../../../messages/locale.js";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { labPage as zhLabPage } from "../../../messages/zh-CN/lab-page.js";
import { versus as zhVersus } from "../../../messages/zh-CN/versus.js";

export const MESSAGES = extended(TOOL_MESSAGES, {
  en: { labPage, versus },
  "zh-CN": { labPage: zhLabPage, versus: zhVersus },
});

export type LabPageMessages = typeof MESSAGES.en;
