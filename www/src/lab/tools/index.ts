// Defines the tools that the lab opens on demand, and the views that they share.

import "./audit.js";
import "./classic.js";
import "./compare.js";
import "./experiments.js";
import "./figure-view.js";
import "./hand-in.js";
import "./parity.js";
import "./presets.js";
import "./strip.js";
import "./sweep.js";
import "./table-view.js";
