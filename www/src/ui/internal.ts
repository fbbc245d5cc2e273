// How the app saves and restores an element. The key is a symbol to keep it out of the public interface.

/** `element[state]` gets and sets plain data. Setting bad data throws, and changes nothing. */
export const state: unique symbol = Symbol.for("tilepath.state");

/** Fired on an element, without bubbling, when its `[state]` has changed. */
export const STATE_CHANGE = "tilepath-state-change";
