// Finds the code blocks of the manual, for the tests that run them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/lib/shell.mjs";

const pagesIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => ({
      page: join(folder, name),
      text: readFileSync(join(root, folder, name), "utf8"),
    }));

export const pages = [...pagesIn("."), ...pagesIn("docs")];

export function snippets(language) {
  const block = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  const found = pages.flatMap(({ page, text }) =>
    [...text.matchAll(block)].map(([, code], index) => ({
      name: `${page}, ${language} block ${index + 1}`,
      code,
    })),
  );
  if (found.length === 0) throw new Error(`The manual has no ${language} blocks.`);
  return found;
}
