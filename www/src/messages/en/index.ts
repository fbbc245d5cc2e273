import { common } from "./common.js";
import { desk } from "./desk.js";
import { editor } from "./editor.js";
import { errors } from "./errors.js";
import { lab } from "./lab.js";
import { play } from "./play.js";
import { report } from "./report.js";

export const en = { common, desk, editor, errors, lab, play, report };
