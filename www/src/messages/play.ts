// The texts of <sliding-puzzle>.

import { COMMON_MESSAGES } from "./common.js";
import { play } from "./en/play.js";
import { extended } from "./locale.js";
import { play as zhPlay } from "./zh-CN/play.js";

export const PLAY_MESSAGES = extended(COMMON_MESSAGES, { en: { play }, "zh-CN": { play: zhPlay } });

export type PlayMessages = typeof PLAY_MESSAGES.en;
