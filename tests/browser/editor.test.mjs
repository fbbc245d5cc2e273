// The board editor, as a visitor meets it in <sliding-puzzle>.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, embed, PHONE, press, shown, until } from "./harness.mjs";

const BOARD = "123405786";

async function openEditor(t, { attributes = "", ...options } = {}) {
  const page = await embed(
    t,
    `<sliding-puzzle board="${BOARD}" ${attributes}></sliding-puzzle>`,
    options,
  );
  await page.getByRole("button", { name: /Edit board|编辑棋盘/ }).click();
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

test("a typed board is shown as it is read, and reaches the game only on Apply", async (t) => {
  const { page, editor, start } = await openEditor(t);
  await start.text.click();
  await page.keyboard.type("3\n1 3 9\n4 2 5\n7 8 6");
  await until(start.tiles, "130425786");
  await editor.getByText("Line 2: 9 was read as the blank.").waitFor();
  assert.equal(await shown(page), BOARD);
  await press(editor, "Apply");
  await until(() => shown(page), "130425786");
});

test("a pasted board replaces the one on show, and brings its goal", async (t) => {
  const { page, start, goal } = await openEditor(t, CLIPBOARD);
  await start.text.click();
  await page.keyboard.press("End");
  await paste(page, "goal: 123804765\nstart: 283164705");
  await until(start.tiles, "283164705");
  assert.equal(await goal.tiles(), "123804765");
  await page.keyboard.press("ControlOrMeta+Enter");
  await until(() => shown(page), "283164705");
});

test("a board pasted on the game needs only Enter", async (t) => {
  const page = await embed(t, `<sliding-puzzle board="${BOARD}"></sliding-puzzle>`, CLIPBOARD);
  await page.getByRole("grid").focus();
  await paste(page, "1\t3\t\n4\t2\t5\n7\t8\t6");
  await page.getByText("the empty cell was read as the blank").waitFor();
  await page.keyboard.press("Enter");
  await until(() => shown(page), "130425786");
});

test("a paste goes where it is meant, wherever the focus is", async (t) => {
  const { page, start, goal } = await openEditor(t, CLIPBOARD);
  await paste(page, "130425786");
  await until(start.tiles, "130425786");

  await start.text.fill("1 2 3\n4 5 0\n7 8 6");
  await paste(page, "4 1 3\n0 2 5\n7 8 6");
  await until(start.tiles, "413025786");

  await goal.text.click();
  await paste(page, "283164705\n123804765");
  await until(start.tiles, "283164705");
  assert.equal(await goal.tiles(), "123804765");

  await start.text.fill("1 2 3\n4 5 0\n");
  await paste(page, "7 8 6");
  await until(start.tiles, "123450786");
});

test("a 4×4 is entered on the pad in fifteen taps, and the last tile fills itself", async (t) => {
  const { page, editor } = await openEditor(t, PHONE);
  await press(editor, "4×4", "5", "9", "4×4", "Erase");
  const key = (name) => editor.getByRole("button", { name, exact: true });
  assert.deepEqual([await key("5").isDisabled(), await key("9").isDisabled()], [true, false]);
  await assertAccessible(page);
  const { y, height } = await key("Erase").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  await press(editor, ..."1 2 3 Blank 6 7 4 9 10 11 8 13 14 15".split(" "), "Apply");
  const tiles = () => page.$eval("sliding-puzzle", ({ current }) => current.tiles.join(" "));
  await until(tiles, "5 1 2 3 0 6 7 4 9 10 11 8 13 14 15 12");
});

test("the pad stays open when it is opened just after typing", async (t) => {
  const { page, editor, start } = await openEditor(t);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await start.text.fill("5");
  await press(editor, "4×4", "5");
  await page.clock.fastForward(5000);
  assert.equal((await editor.locator(".entered").innerText()).trim(), "5");
});

test("half a board is no error until Apply is pressed", async (t) => {
  const { page, editor, start } = await openEditor(t);
  await page.clock.install();
  const fifteen = "5 1 2 3 6 7 4 9 10 11 8 13 14 15 12";
  for (const text of ["", "5", "5 1 2 3 0 6 7", "5 1 2 3\n0 6", "5 1 2 3\n0 6 7 9", fifteen]) {
    await start.text.fill(text);
    await page.clock.fastForward(5000);
    assert.match(await editor.locator(".remarks").innerText(), /^Keep going/, text);
    assert.equal(await start.text.getAttribute("aria-invalid"), "false", text);
  }
  await start.text.fill("5 1 2 3\n0 6");
  await press(editor, "Apply");
  assert.match(await editor.getByRole("alert").innerText(), /^Line 2/);
});

test("an error marks its place, keeps the text and leaves the game as it was", async (t) => {
  const { page, editor, start } = await openEditor(t);
  await start.text.fill("1 3 0\n4 2 5\n7 8 5");
  const alert = await editor.getByRole("alert").innerText();
  assert.equal(alert, "Line 3, column 5: 5 appears twice and 6 is missing.");
  assert.equal(await editor.locator("code").innerText(), "7 8 5");
  assert.equal(await editor.locator("mark").innerText(), "5");
  await page.keyboard.press("ControlOrMeta+Enter");
  assert.equal(await start.text.inputValue(), "1 3 0\n4 2 5\n7 8 5");
  await page.keyboard.press("Escape");
  await editor.waitFor({ state: "detached" });
  assert.equal(await shown(page), BOARD);
});

test("errors and notes are in the page's language", async (t) => {
  const { editor, start, goal } = await openEditor(t, { lang: "zh-CN" });
  await start.text.fill("1 3 9/4 2 5/7 8 6");
  await editor.getByText("第 1 行：已将 9 视为空格。").waitFor();
  await goal.text.fill("123456788");
  const alert = await editor.getByRole("alert").innerText();
  assert.equal(alert, "目标状态 · 第 1 行第 9 个字符：8 重复出现，缺少空格。");
});

test("markup in a text stays text", async (t) => {
  const { editor, start } = await openEditor(t);
  await start.text.fill("<img src=x> hello");
  assert.match(await editor.getByRole("alert").innerText(), /<img src=x> hello/);
  assert.equal(await editor.locator("img").count(), 0);
});

test("an ambiguous shape is offered as a choice, and the named goal follows it", async (t) => {
  const { page, editor, start, goal } = await openEditor(t);
  await start.text.fill("412503");
  await editor.getByText("The board could be 2×3 or 3×2").waitFor();
  await press(editor, "3 rows of 2");
  await until(goal.tiles, "123450");
  await press(editor, "Apply");
  const size = () => page.$eval("sliding-puzzle", ({ current }) => [current.rows, current.cols]);
  await until(size, [3, 2]);
});

test("two tiles swap by pointer or by keyboard, and the text follows", async (t) => {
  const { page, editor, start, goal } = await openEditor(t);
  await start.cells.nth(4).click();
  await start.cells.nth(0).click();
  await until(() => start.text.inputValue(), "0 2 3\n4 1 5\n7 8 6");
  await editor.getByRole("grid", { name: "Goal" }).focus();
  for (const key of ["Enter", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await until(goal.tiles, "423156780");
  assert.equal(await editor.locator("[aria-pressed=true]").count(), 0);
});

test("an unsolvable pair says so, and each way out makes it solvable", async (t) => {
  const { editor, start, goal } = await openEditor(t);
  await start.text.fill("812043765");
  await editor.getByText("This board is unsolvable.").waitFor();
  await editor.getByRole("button", { name: /spiral goal/ }).click();
  await until(goal.tiles, "123804765");
  assert.equal(await start.text.inputValue(), "812043765");
  await press(editor, "Standard");
  const swap = editor.getByRole("button", { name: /^Swap/ });
  const tiles = (await swap.innerText()).replace("Swap ", "");
  await editor.getByText(`put together wrongly: prise out ${tiles}, and swap them`).waitFor();
  await swap.click();
  await editor.getByText("Solvable.", { exact: true }).waitFor();
  assert.equal(await goal.tiles(), "123456780");
});

test("a goal of one's own outlasts a start that is half typed", async (t) => {
  const { page, start, goal } = await openEditor(t, { attributes: 'goal="123450786"' });
  await start.text.click();
  await page.keyboard.type("1 3 0\n4 2 5");
  await until(goal.tiles, "123450");
  await page.keyboard.type("\n7 8 6");
  await until(goal.tiles, "123450786");
});

test("a file may be dropped on either board or opened, in any encoding", async (t) => {
  const { editor, start, goal } = await openEditor(t);
  await drop(goal.text, Buffer.from("目标\r\n１２３８０４７６５"));
  await until(goal.tiles, "123804765");
  const buffer = Buffer.from("\ufeff2,8,3\r\n1,6,4\r\n7,,5\r\n");
  await editor.locator("input").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await until(start.tiles, "283164705");
});

test("a file that is too long is refused, and the text stays", async (t) => {
  const { editor, start } = await openEditor(t);
  await editor.evaluate((element) => element.load(new Blob(["1 ".repeat(2 ** 20)])));
  assert.match(await editor.getByRole("alert").innerText(), /1 MB/);
  assert.equal(await start.text.inputValue(), "1 2 3\n4 0 5\n7 8 6");
});

test("on a phone a notice does not cover the text being typed", async (t) => {
  const { page, editor, start } = await openEditor(t, { ...PHONE, reducedMotion: "reduce" });
  await start.text.click();
  await page.keyboard.type("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0");
  await editor.getByText("This board is unsolvable.").waitFor();
  const [text, footer] = [
    await start.text.boundingBox(),
    await editor.locator(".footer").boundingBox(),
  ];
  assert.ok(text.y >= 0 && text.y + text.height <= footer.y);
});

for (const colorScheme of ["light", "dark"])
  test(`on a ${colorScheme} phone an error is in sight, and nothing fails axe`, async (t) => {
    const head = '<meta name="color-scheme" content="light dark">';
    const { page, editor, start } = await openEditor(t, {
      ...PHONE,
      colorScheme,
      head,
      reducedMotion: "reduce",
    });
    await assertAccessible(page);
    await start.text.fill("1 2 3 4 5\n6 7 8 9 0");
    await start.text.fill("1 2 3 4 5\n6 7 8 9 ?");
    const { y, height } = await editor.locator("mark").boundingBox();
    assert.ok(y > 0 && y + height < PHONE.viewport.height);
    await assertAccessible(page);
  });
