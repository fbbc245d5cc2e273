// The part of the message table that only the app shows, and that embeds do not carry.

import { app } from "./en/app.js";
import { desk } from "./en/desk.js";
import type { Locale } from "./locale.js";
import { app as zhApp } from "./zh-CN/app.js";
import { desk as zhDesk } from "./zh-CN/desk.js";

const en = { ...app, desk };

export type AppMessages = typeof en;
export type Notice = keyof AppMessages["notices"];

export const APP_MESSAGES: Record<Locale, AppMessages> = {
  en,
  "zh-CN": { ...zhApp, desk: zhDesk },
};
