// Defines <sliding-puzzle> and <puzzle-search>. Their public types are in elements-api.ts.

import "./play/sliding-puzzle.js";
import "./lab/puzzle-search.js";
