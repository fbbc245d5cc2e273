// `npm start`: builds, then serves dist/ on PORT (8080 by default).

import "./build.mjs";
import { filesIn, serve } from "./lib/server.mjs";
import { dist } from "./lib/shell.mjs";

const { url } = await serve(filesIn(dist), Number(process.env.PORT || 8080));
console.log(`\nTilepath is running at ${url}`);
