// tilepath.elements.js and `import "tilepath/elements"`.

import "./inlined-wasm.js";
import "../elements.js";
