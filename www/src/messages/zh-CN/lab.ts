import type { Messages } from "../index.js";

export const lab: Messages["lab"] = {};
