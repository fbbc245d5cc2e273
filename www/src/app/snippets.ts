// The texts that the Share dialog offers.

import { boardCell } from "../figure/text.js";
import { type Link, writeLink } from "./link.js";

export const SCRIPT_NAME = "tilepath.elements.js";

function tag(name: string, attributes: Record<string, unknown>): string {
  const quote = (value: unknown): string =>
    String(value).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${quote(value)}"`);
  return `<${name}${written.join("")}></${name}>`;
}

export function addressOf(link: Link): string {
  return location.href.replace(/#.*/, "") + writeLink(link);
}

export function embedSnippet({ view, start, goal, options = {} }: Link): string {
  const kebabOptions = Object.entries(options).map(([name, value]) => [
    name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    value,
  ]);
  const attributes = {
    board: boardCell(start),
    goal: boardCell(goal),
    ...Object.fromEntries(kebabOptions),
  };
  const element = tag(view === "play" ? "sliding-puzzle" : "puzzle-search", attributes);
  return `${tag("script", { src: SCRIPT_NAME })}\n${element}`;
}

export function frameSnippet(link: Link): string {
  return tag("iframe", {
    src: addressOf({ ...link, bare: true }),
    title: "Tilepath",
    width: link.view === "play" ? 400 : "100%",
    height: link.view === "play" ? 660 : 800,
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
