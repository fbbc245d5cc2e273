import type { Messages } from "../index.js";

export const errors: Messages["errors"] = {};
