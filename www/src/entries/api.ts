// tilepath.js, tilepath.global.js and `import "tilepath"`.

import "./inlined-wasm.js";

export * from "../engine/index.js";
