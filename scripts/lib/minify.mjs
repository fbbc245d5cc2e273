// What makes the download smaller than esbuild alone would.

import { readFile } from "node:fs/promises";
import { minify } from "terser";

/**
 * A CSS minifier cannot parse a template with holes in it, so this removes only what is never
 * meaningful: comments, and the spaces around punctuation.
 * @param {string} css
 * @returns {string}
 */
function squeezeCss(css) {
  return css
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([{;,>]) ?/g, "$1")
    .replace(/: /g, ":")
    .replace(/;} ?/g, "}");
}

/**
 * Takes the indentation out of Lit's templates. None of ours holds preformatted text.
 * @type {import("esbuild").Plugin}
 */
export const squeezeTemplates = {
  name: "squeeze-templates",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replace(/(?<=[\s[(]css`)[^`]*/g, squeezeCss)
        .replace(/\n +/g, "\n"),
      loader: "ts",
    }));
  },
};

/**
 * ASCII output reads the same on a page of any encoding.
 * @param {string} script
 * @returns {Promise<string>}
 */
export async function minifyFurther(script) {
  const options = { ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true } };
  return (await minify(script, options)).code;
}
