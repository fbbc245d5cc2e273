// `parse`, and the facts that errors and notes carry.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PuzzleError, parse, step } from "../../dist/tilepath.js";

function errorOf(action) {
  try {
    action();
  } catch (error) {
    assert.ok(error instanceof PuzzleError, String(error));
    return error;
  }
  assert.fail("nothing was thrown");
}

test("every reference text gives its board or error, as a string and as bytes", () => {
  const cases = ["", "more-", "strict-"]
    .map((kind) => new URL(`../data/${kind}input-forms.jsonl`, import.meta.url))
    .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line))
    .filter(({ batch }) => !batch);
  for (const { name, text, size, start, goal, errorIn, mayRefuse, noted } of cases) {
    for (const input of [text, Buffer.from(`\ufeff${text.replace("\ufeff", "")}`)]) {
      let reading;
      try {
        reading = parse(input, { size });
      } catch (error) {
        assert.ok(error instanceof PuzzleError, name);
        assert.ok(mayRefuse || (errorIn?.includes(error.code) ?? !start), name);
        continue;
      }
      assert.deepEqual([reading.start, reading.goal], [start, goal], name);
      assert.ok(!noted || reading.notes.length > 0, name);
    }
  }
});

test("bytes in any encoding but UTF-8 are refused, and so is a picture", () => {
  const gbk = Buffer.from("d6d5d6b9d7b4ccac0a31323330", "hex"); // 终止状态, then 1230
  for (const bytes of [gbk, Buffer.from("\ufeff1230", "utf16le")])
    assert.equal(errorOf(() => parse(bytes)).reason, "not-utf8");
  const png = Buffer.from("89504e470d0a1a0a0000000d", "hex");
  assert.equal(errorOf(() => parse(png)).reason, "not-text");
});

test("step takes the numbers of the tiles to slide", () => {
  assert.deepEqual(step("130425786", "3 2 5 6").tiles, [1, 2, 3, 4, 5, 6, 7, 8, 0]);
  assert.equal(errorOf(() => step("130425786", "3 7")).reason, "illegal-tile");
});

test("a note has a code, a message, a line and its facts", () => {
  assert.deepEqual(parse("1 2\n4 3").notes, [
    { code: "number-as-blank", message: "line 2: 4 was read as the blank", line: 2, number: 4 },
  ]);
});

test("an error has its place and facts as fields, and survives cloning as plain data", () => {
  const error = errorOf(() => parse("1 3 0\n4 2 5\n7 8 5"));
  assert.deepEqual(structuredClone(error.toJSON()), {
    name: "PuzzleError",
    code: "bad-tiles",
    reason: "bad-tiles",
    message: "line 3, column 5: 5 appears twice and 6 is missing",
    line: 3,
    column: 5,
    repeated: [5],
    missing: [6],
    outOfRange: [],
  });
  assert.deepEqual(errorOf(() => parse("412503")).shapes, ["2x3", "3x2"]);
});

test("bad arguments and long texts are refused, and the next call works", () => {
  for (const input of [undefined, null, 130425786, [1, 2, 3, 0], new Uint16Array(4)])
    assert.equal(errorOf(() => parse(input)).code, "bad-token");
  assert.equal(errorOf(() => parse("1230", { size: 2 })).code, "bad-option");
  for (const input of [" ".repeat(2 ** 20 + 1), "空".repeat(2 ** 19), new Uint8Array(2 ** 20 + 1)])
    assert.equal(errorOf(() => parse(input)).code, "too-large");
  assert.equal(errorOf(() => step("1230", "L4294967295")).code, "too-large");
  assert.deepEqual(parse("1230").start.tiles, [1, 2, 3, 0]);
});
