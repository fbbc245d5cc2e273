// The lab's Examples, Experiments and Export. Only the app loads them, which keeps embeds small.

import "../hand-in.js";
import "./audit.js";
import "./classic.js";
import "./experiments.js";
import "./presets.js";
import "./sweep.js";
