import type { tools as en } from "../en/tools.js";

export const tools: typeof en = {};
