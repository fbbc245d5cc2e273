import { playPage } from "../../../messages/en/play-page.js";
import { extended } from "../../../messages/locale.js";
import { PLAY_MESSAGES } from "../../../messages/play.js";
import { playPage as zhPlayPage } from "../../../messages/zh-CN/play-page.js";

export const MESSAGES = extended(PLAY_MESSAGES, {
  en: { playPage },
  "zh-CN": { playPage: zhPlayPage },
});

export type PlayPageMessages = typeof MESSAGES.en;
