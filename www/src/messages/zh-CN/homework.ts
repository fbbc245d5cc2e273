import type { homework as en } from "../en/homework.js";

export const homework: typeof en = {};
