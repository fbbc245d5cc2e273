// The texts of the page around the elements, which embeds do not carry.

import { COMMON_MESSAGES } from "./common.js";
import { app } from "./en/app.js";
import { extended } from "./locale.js";
import { app as zhApp } from "./zh-CN/app.js";

export const APP_MESSAGES = extended(COMMON_MESSAGES, { en: app, "zh-CN": zhApp });

export type AppMessages = typeof APP_MESSAGES.en;
export type Notice = keyof AppMessages["notices"];
