// Both elements' texts in one table, for the files that do not yet name their own table.

import { LAB_MESSAGES, type LabMessages } from "./lab.js";
import type { Locale } from "./locale.js";
import { PLAY_MESSAGES, type PlayMessages } from "./play.js";

export type { Locale };

export type Messages = PlayMessages & LabMessages;

export function messagesFor(locale: Locale): Messages {
  return { ...PLAY_MESSAGES[locale], ...LAB_MESSAGES[locale] };
}
