import type { Messages } from "../index.js";

export const play: Messages["play"] = {};
