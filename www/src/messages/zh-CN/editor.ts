import type { Messages } from "../index.js";

export const editor: Messages["editor"] = {};
