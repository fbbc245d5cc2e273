// The app's entry. It compiles the wasm before it runs main.ts, so that all other code can call the
// engine synchronously. The page has asked for both by now: see `preloads` in www/vite.config.mjs.

import { openFile } from "#files";
import { setModuleSource } from "../engine/core.js";
import { compile } from "./files/compile.js";
import { prepareForOffline } from "./offline.js";

async function boot(): Promise<void> {
  const file = await openFile("lab.wasm");
  try {
    const module = await compile(file);
    setModuleSource(() => module);
  } catch (error) {
    // A TypeError is a download that broke off. Any other error means that WebAssembly is missing
    // or forbidden, and then the app starts all the same, and says so.
    if (error instanceof TypeError) throw error;
  }
  await import("./main.js");
  // The one-file app, and the app under `npm run dev`, have other modes.
  if (import.meta.env.MODE === "production") prepareForOffline();
}

/** The message tables are among the files that may not have come, so this is in both languages. */
function showFailure(error: unknown): void {
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent =
    "Tilepath could not be loaded. Check the connection, and reload the page. " +
    "Tilepath 未能加载，请检查网络连接后刷新页面。";
  document.querySelector("main")?.replaceChildren(notice);
  console.error(error);
}

document.body.setAttribute("aria-busy", "true");
boot()
  .catch(showFailure)
  .finally(() => document.body.removeAttribute("aria-busy"));
