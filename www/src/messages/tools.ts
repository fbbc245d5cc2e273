// The texts that the lab's tools share. Each tool's page extends this table with its own.

import { tools } from "./en/tools.js";
import { LAB_MESSAGES } from "./lab.js";
import { extended } from "./locale.js";
import { tools as zhTools } from "./zh-CN/tools.js";

export const TOOL_MESSAGES = extended(LAB_MESSAGES, { en: { tools }, "zh-CN": { tools: zhTools } });

export type ToolMessages = typeof TOOL_MESSAGES.en;
