// The texts of the page around the elements, which embeds do not carry.

import { COMMON_MESSAGES } from "./common.js";
import { app } from "./en/app.js";
import type { Translations } from "./locale.js";
import { app as zhApp } from "./zh-CN/app.js";

const en = { ...COMMON_MESSAGES.en, ...app };

export type AppMessages = typeof en;
export type Notice = keyof AppMessages["notices"];

export const APP_MESSAGES: Translations<AppMessages> = {
  en,
  "zh-CN": { ...COMMON_MESSAGES["zh-CN"], ...zhApp },
};
