// Prints in a window of its own, so that the paper has nothing of the app around it.

import { css, html, render } from "lit";
import type { HomeworkMessages } from "./messages.js";

/** The margins fit both A4 and Letter, and the size is left to the printer. */
const PAPER = css`
  @page { margin: 14mm; }
  body { max-width: 182mm; margin: auto; color: #000; background: #fff; font: 9.5pt / 1.35 system-ui, sans-serif; }
  @media screen { body { padding: 16px; } }
  @media print { aside { display: none; } }
  aside { padding: 2mm; background: #eee; }
  h1, h2, p, ol, ul, figure { margin: 0; }
  h1 { font-size: 15pt; }
  h2 { font-size: 12pt; }
  a { display: block; color: inherit; font-size: 7pt; text-decoration: none; overflow-wrap: anywhere; }
  header, section { display: grid; gap: 2mm; padding: 3mm 0; border-bottom: 1px dashed; break-inside: avoid; }
  .title { display: flex; justify-content: space-between; align-items: baseline; }
  .name { flex: none; }
  .name::after { content: ""; display: inline-block; width: 45mm; margin-left: 2mm; border-bottom: 1px solid; }
  .beside { display: flex; gap: 5mm; align-items: start; }
  .beside > :last-child { flex: 1; min-width: 0; display: grid; gap: 1mm; overflow-wrap: anywhere; }
  figure { text-align: center; }
  svg { display: block; fill: #000; }
  svg path { stroke: #000; }
  svg rect:not([fill="#ffffff"]) { fill: #e0e0e0; }
  ul { padding-left: 4mm; }
  ol { display: flex; flex-wrap: wrap; gap: 0 2mm; padding: 0; list-style: none; font: 8pt / 1.4 ui-monospace, monospace; }
  li small { display: inline-block; width: 4ch; margin-right: 1ch; text-align: end; font-weight: bold; }
`;

/** Returns false if the browser refuses to open the window, or to let this page write in it. */
export function print(title: string, content: unknown, messages: HomeworkMessages): boolean {
  const paper = window.open() as (Window & typeof globalThis) | null;
  if (!paper) return false;
  try {
    const { document } = paper;
    // The window inherits the page's policy, which may refuse a <style> but allows a constructed sheet.
    const styles = new paper.CSSStyleSheet();
    styles.replaceSync(PAPER.cssText);
    document.adoptedStyleSheets = [styles];
    document.documentElement.lang = messages.locale;
    document.title = title;
    // A browser that blocks its print dialog, as in a sandboxed frame, does not say so.
    render(html`<aside>${messages.homework.paper.noDialog}</aside>${content}`, document.body);
    paper.setTimeout(() => paper.print());
    return true;
  } catch {
    paper.close();
    return false;
  }
}
