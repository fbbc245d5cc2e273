import { audit } from "../../../messages/en/audit.js";
import { extended } from "../../../messages/locale.js";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { audit as zhAudit } from "../../../messages/zh-CN/audit.js";

export const MESSAGES = extended(TOOL_MESSAGES, { en: { audit }, "zh-CN": { audit: zhAudit } });

export type HeuristicsMessages = typeof MESSAGES.en;
