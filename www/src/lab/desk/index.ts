// The lab's Examples, Experiments and Export. Only the app loads them, which keeps embeds small.

import "./audit.js";
import "./classic.js";
import "./experiments.js";
import "./hand-in.js";
import "./presets.js";
import "./strip.js";
import "./sweep.js";
