// Defines the panels that the lab opens on demand, and the views that they share.

import "./compare.js";
import "./figure-view.js";
import "./parity.js";
import "./table-view.js";
