// The part of the message table that only the app shows, and that embeds do not carry.

import { app } from "./en/app.js";
import type { Locale } from "./locale.js";
import { app as zhApp } from "./zh-CN/app.js";

export type AppMessages = typeof app;
export type Notice = keyof AppMessages["notices"];

export const APP_MESSAGES: Record<Locale, AppMessages> = {
  en: app,
  "zh-CN": zhApp,
};
