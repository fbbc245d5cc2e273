import type { Messages } from "../index.js";

export const app: Messages["app"] = {};
