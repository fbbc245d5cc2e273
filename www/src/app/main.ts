// The page around the two elements. It alone touches the address and storage.

import { ContextProvider } from "@lit/context";
import { render } from "lit";
import "../elements.js";
import { APP_MESSAGES, type Notice } from "../messages/app.js";
import { COMMON_MESSAGES } from "../messages/common.js";
import { chooseLocale, type Locale } from "../messages/locale.js";
import type { SlidingPuzzle } from "../play/sliding-puzzle.js";
import { controls } from "../ui/controls.js";
import { messagesContext } from "../ui/language.js";
import { theme } from "../ui/theme.js";
import { Address } from "./address.js";
import { drawHarbour } from "./harbour.js";
import { header, noticeBar } from "./header.js";
import { NewerLink, readLink, type View } from "./link.js";
import { openShare } from "./share.js";
import { Storage } from "./storage.js";
import { Views } from "./views.js";

const bare = new URLSearchParams(location.hash.slice(1)).get("bare") === "1";
const notices = new Set<Notice>();
const storage = new Storage(!bare, notify);
const views: Views = new Views(storage, () => address.update());
const address: Address = new Address(() => (bare ? undefined : views.link));
let locale = chooseLocale([storage.read().locale ?? "", ...navigator.languages]);
const language = new ContextProvider(document.body, { context: messagesContext });

function notify(notice: Notice): void {
  notices.add(notice);
  queueMicrotask(draw);
}

function draw(): void {
  document.documentElement.lang = locale;
  language.setValue(COMMON_MESSAGES[locale]);
  document.title = APP_MESSAGES[locale].title;
  const bar = header({ locale, view: views.current, onView, onLocale, onShare });
  render(bar, document.querySelector("header") as HTMLElement);
  const bars = [...notices].map((notice) =>
    noticeBar(notice, locale, () => notices.delete(notice) && draw()),
  );
  render(bars, document.getElementById("notices") as HTMLElement);
}

function onView(view: View): void {
  views.switchTo(view);
  address.update();
  draw();
}

function onLocale(chosen: Locale): void {
  locale = chosen;
  storage.keepLocale(locale);
  draw();
}

function onShare(): void {
  if (views.link) openShare(views.link, locale);
}

function followAddress(): void {
  notices.delete("damagedLink");
  notices.delete("newerLink");
  try {
    if (location.hash && views.link) views.open(readLink(location.hash));
  } catch (error) {
    notices.add(error instanceof NewerLink ? "newerLink" : "damagedLink");
  }
  address.arrived();
  draw();
}

/** An element hears only a paste made inside it, but in the app the whole page is its own. */
function forwardPaste(event: ClipboardEvent): void {
  if ((event.target as Element).closest("main")) return;
  if (event.clipboardData) (views.element as SlidingPuzzle).pasted(event.clipboardData);
}

/** A presenter's remote should step the lab without a click on it first. Tabs keep their arrows. */
function forwardKey(event: KeyboardEvent): void {
  const inside = (event.target as Element).closest("main");
  if (inside || event.defaultPrevented || views.current !== "search") return;
  const copy = new KeyboardEvent("keydown", event);
  if (!views.element.dispatchEvent(copy)) event.preventDefault();
}

(document.querySelector("sliding-puzzle") as SlidingPuzzle).app = {
  savedGames: () => storage.read().games,
  drawing: drawHarbour,
};
document.adoptedStyleSheets = [theme, controls].map((styles) => styles.styleSheet as CSSStyleSheet);
document.body.classList.toggle("bare", bare);
views.resume();
followAddress();

addEventListener("hashchange", followAddress);
document.addEventListener("paste", forwardPaste);
document.addEventListener("keydown", forwardKey);
document.addEventListener("visibilitychange", () => document.hidden && views.saveClock());
