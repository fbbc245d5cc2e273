// The texts that the Share dialog offers.

import { boardText, goalName, step } from "../engine/rules.js";
import { attributeName, type Controls } from "../ui/attributes.js";
import type { ScriptName } from "./downloads.js";
import { addressOf, type Link } from "./link.js";

/** Writes an element as HTML, without the attributes that are `undefined`. */
function tag(name: string, attributes: Record<string, unknown>): string {
  const quote = (value: unknown): string =>
    String(value).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${attributeName(key)}="${quote(value)}"`);
  return `<${name}${written.join("")}></${name}>`;
}

/** A game needs only the smaller script. */
export function scriptFor({ page }: Link): ScriptName {
  return page === "play" ? "tilepath.play.js" : "tilepath.elements.js";
}

export function embedSnippet(link: Link, controls: Controls): string {
  const { page, start, goal, moves, options, stepSize } = link;
  // A playback bar can replay a game's moves. Without one, the tag begins where they have led.
  const replays = controls === "playback";
  const element = tag(page === "play" ? "sliding-puzzle" : "puzzle-search", {
    board: boardText(moves && !replays ? step(start, moves) : start),
    goal: goalName(goal) === "standard" ? undefined : boardText(goal),
    moves: (replays && moves) || undefined,
    ...options,
    step: link.step === Infinity ? "end" : link.step || undefined,
    stepSize: stepSize === "action" ? stepSize : undefined,
    view: link.view === "auto" ? undefined : link.view,
    practice: link.practice,
    controls: controls === "full" ? undefined : controls,
  });
  return `${tag("script", { src: scriptFor(link) })}\n${element}`;
}

export function frameSnippet(link: Link): string {
  return tag("iframe", {
    src: addressOf({ ...link, bare: true }),
    title: "Tilepath",
    width: link.page === "play" ? 400 : "100%",
    height: link.page === "play" ? 660 : 800,
    allow: "fullscreen; clipboard-write",
    style: "border: 0; max-width: 100%",
  });
}

/** Whether only this computer, or its own network, can open the address. */
export function isLocal({ protocol, hostname }: URL | Location): boolean {
  const privateAddress = /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+)+$/;
  const privateName = /^[^.]*$|\.(localhost|local|lan|internal)$/;
  return (
    !protocol.startsWith("http") || privateAddress.test(hostname) || privateName.test(hostname)
  );
}
