import type { Messages } from "../index.js";

export const report: Messages["report"] = {};
