// `npm start`: builds, then serves dist/ on PORT (8080 by default).

import "./build.mjs";
import { join } from "node:path";
import { filesIn, serve } from "./lib/server.mjs";
import { root } from "./lib/shell.mjs";

const { url } = await serve(filesIn(join(root, "dist")), Number(process.env.PORT || 8080));
console.log(`\nTilepath is running at ${url}`);
