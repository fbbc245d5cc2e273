// The texts that both elements show. The game's table and the lab's each extend this one, so that
// a script carries only the texts of its own elements.

import { common } from "./en/common.js";
import { editor } from "./en/editor.js";
import { errors } from "./en/errors.js";
import type { Locale, Translations } from "./locale.js";
import { common as zhCommon } from "./zh-CN/common.js";
import { editor as zhEditor } from "./zh-CN/editor.js";
import { errors as zhErrors } from "./zh-CN/errors.js";

const en = { locale: "en" as Locale, common, editor, errors };

/** English gives each table its shape, so a missing translation fails the type check. */
export type CommonMessages = typeof en;

export const COMMON_MESSAGES: Translations<CommonMessages> = {
  en,
  "zh-CN": { locale: "zh-CN", common: zhCommon, editor: zhEditor, errors: zhErrors },
};
