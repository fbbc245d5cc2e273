// Defines <sliding-puzzle> and <puzzle-search>. Their public types are in types/.

import "./play/sliding-puzzle.js";
import "./lab/puzzle-search.js";
