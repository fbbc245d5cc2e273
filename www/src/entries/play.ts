// tilepath.play.js, which is also what `import "tilepath/play"` loads.

import "./inlined-wasm.js";
import "../play/sliding-puzzle.js";
