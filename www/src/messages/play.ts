// The texts of <sliding-puzzle>.

import { COMMON_MESSAGES } from "./common.js";
import { play } from "./en/play.js";
import type { Translations } from "./locale.js";
import { play as zhPlay } from "./zh-CN/play.js";

const en = { ...COMMON_MESSAGES.en, play };

export type PlayMessages = typeof en;

export const PLAY_MESSAGES: Translations<PlayMessages> = {
  en,
  "zh-CN": { ...COMMON_MESSAGES["zh-CN"], play: zhPlay },
};
