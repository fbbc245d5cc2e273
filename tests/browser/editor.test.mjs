// The board editor, as a visitor meets it in <sliding-puzzle>. What needs no page is in tests/logic.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, embed, PHONE, press, shown, until } from "./harness.mjs";

const BOARD = "123405786";

async function openEditor(t, options) {
  const page = await embed(t, `<sliding-puzzle board="${BOARD}"></sliding-puzzle>`, options);
  await page.getByRole("button", { name: "Edit board" }).click();
  const editor = page.locator("tilepath-editor");
  const side = (name) => ({
    text: editor.locator(`#${name} textarea`),
    cells: editor.locator(`#${name} [role=gridcell]`),
    tiles: async () => {
      const cells = await editor.locator(`#${name} [role=gridcell]`).allTextContents();
      return cells.map((cell) => cell.trim() || 0).join("");
    },
  });
  return { page, editor, start: side("start"), goal: side("goal") };
}

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Drops a file of these bytes on `target`. */
async function drop(target, bytes) {
  const dataTransfer = await target.evaluateHandle(
    (_, bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "board.txt", { type: "text/plain" }));
      return data;
    },
    [...bytes],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

test("a typed board is shown as it is read, with its error's place, and only Apply changes the game", async (t) => {
  const { page, editor, start } = await openEditor(t);
  const alert = () => editor.getByRole("alert").innerText();
  await page.clock.install();
  const fill = async (text) => {
    await start.text.fill(text);
    await page.clock.fastForward(5000);
  };
  await fill("5 1 2 3\n0 6");
  assert.equal(await start.text.getAttribute("aria-invalid"), "false");
  await press(editor, "Apply");
  assert.match(await alert(), /^Line 2/);
  await fill("<img src=x> hello");
  assert.match(await alert(), /<img src=x> hello/);
  assert.equal(await editor.locator("img").count(), 0);

  await fill("1 3 0\n4 2 5\n7 8 5");
  assert.equal(await alert(), "Line 3, column 5: 5 appears twice and 6 is missing.");
  assert.deepEqual(await editor.locator("code, mark").allInnerTexts(), ["7 8 5", "5"]);
  await page.keyboard.press("ControlOrMeta+Enter");
  assert.equal(await start.text.inputValue(), "1 3 0\n4 2 5\n7 8 5");
  await page.keyboard.press("Escape");
  await editor.waitFor({ state: "detached" });

  await press(page, "Edit board");
  await fill("3\n1 3 9\n4 2 5\n7 8 6");
  await editor.getByText("Line 2: 9 was read as the blank.").waitFor();
  assert.deepEqual([await start.tiles(), await shown(page)], ["130425786", BOARD]);
  await page.keyboard.press("ControlOrMeta+Enter");
  await until(() => shown(page), "130425786");
});

test("a paste goes where it is meant, wherever the focus is, and one on the game needs only Enter", async (t) => {
  const { page, editor, start, goal } = await openEditor(t, CLIPBOARD);
  await paste(page, "130425786");
  await until(start.tiles, "130425786");

  await start.text.fill("1 2 3\n4 5 0\n7 8 6");
  await paste(page, "4 1 3\n0 2 5\n7 8 6");
  await until(start.tiles, "413025786");

  await start.text.fill("1 2 3\n4 5 0\n");
  await paste(page, "7 8 6");
  await until(start.tiles, "123450786");

  await goal.text.focus();
  await paste(page, "123804765");
  await until(goal.tiles, "123804765");
  await page.keyboard.press("Escape");
  await editor.waitFor({ state: "detached" });

  await page.getByRole("grid").focus();
  await paste(page, "1\t3\t\n4\t2\t5\n7\t8\t6");
  await page.getByText("the empty cell was read as the blank").waitFor();
  assert.equal(await shown(page), BOARD);
  await page.keyboard.press("Enter");
  await until(() => shown(page), "130425786");
});

test("two tiles swap by pointer or by keyboard, and a file is dropped or opened", async (t) => {
  const { page, editor, start, goal } = await openEditor(t);
  await start.cells.nth(4).click();
  await start.cells.nth(0).click();
  await until(() => start.text.inputValue(), "0 2 3\n4 1 5\n7 8 6");
  await editor.getByRole("grid", { name: "Goal" }).focus();
  for (const key of ["Enter", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await until(goal.tiles, "423156780");
  assert.equal(await editor.locator("[aria-pressed=true]").count(), 0);

  await editor.evaluate((element) => element.load(new Blob(["1 ".repeat(2 ** 20)])));
  assert.match(await editor.getByRole("alert").innerText(), /1 MB/);
  assert.equal(await start.text.inputValue(), "0 2 3\n4 1 5\n7 8 6");
  await drop(goal.text, Buffer.from("目标\r\n１２３８０４７６５"));
  await until(goal.tiles, "123804765");
  const buffer = Buffer.from("\ufeff2,8,3\r\n1,6,4\r\n7,,5\r\n");
  await editor.locator("input").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await until(start.tiles, "283164705");

  await press(page, "Close");
  await drop(page.getByRole("grid"), Buffer.from("\ufeffstart: 283164705\r\ngoal: 123804765"));
  await until(() => Promise.all([start.tiles(), goal.tiles()]), ["283164705", "123804765"]);
});

test("on a small phone the whole pad is in view, and stays through a pause and a tap outside", async (t) => {
  const viewport = { width: 320, height: 568 };
  const { page, editor, start } = await openEditor(t, {
    ...PHONE,
    viewport,
    reducedMotion: "reduce",
  });
  await page.clock.install();
  await start.text.fill("5");
  for (const size of ["5×5", "4×4"]) {
    await press(editor, size);
    assert.ok(
      await page.getByRole("dialog").evaluate((node) => node.scrollHeight <= node.clientHeight),
      size,
    );
  }
  await press(editor, "5");
  await page.clock.fastForward(5000);
  await page.touchscreen.tap(160, 2);
  assert.equal((await editor.locator(".entered").innerText()).trim(), "5");
  await assertAccessible(page);
  await editor.locator(".keys").evaluate(async (keys, names) => {
    for (const name of names) {
      [...keys.children].find((key) => key.textContent === name).click();
      await keys.getRootNode().host.updateComplete;
    }
  }, "1 2 3 Blank 6 7 4 9 10 11 8 13 14 15 12".split(" "));
  await press(editor, "Done", "Apply");
  const tiles = () => page.$eval("sliding-puzzle", ({ current }) => current.tiles.join(" "));
  await until(tiles, "5 1 2 3 0 6 7 4 9 10 11 8 13 14 15 12");
});

test("on a phone a remark is in sight and does not cover the text, and nothing fails axe", async (t) => {
  const head = '<meta name="color-scheme" content="light dark">';
  const { page, editor, start } = await openEditor(t, { ...PHONE, head, reducedMotion: "reduce" });
  const audit = async () => {
    await assertAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await assertAccessible(page, { runOnly: "color-contrast" });
    await page.emulateMedia({ colorScheme: "light" });
  };
  await start.text.fill("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0");
  await editor.getByText("This board is unsolvable.").waitFor();
  const [text, footer] = [
    await start.text.boundingBox(),
    await editor.locator(".footer").boundingBox(),
  ];
  assert.ok(text.y >= 0 && text.y + text.height <= footer.y);
  await audit();

  await start.text.fill("1 2 3 4 5\n6 7 8 9 0");
  await start.text.fill("1 2 3 4 5\n6 7 8 9 ?");
  const { y, height } = await editor.locator("mark").boundingBox();
  assert.ok(y > 0 && y + height < PHONE.viewport.height);
  await audit();
});
