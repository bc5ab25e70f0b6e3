/** A table of the user's own: each way in, the preview, editing its points, and undo. */
import assert from "node:assert/strict";
import { close, labTest, leastSquares, within } from "./helpers.js";

/** y = 1 + 2x, exactly. */
const LINE = "hours,score\n1,3\n2,5\n4,9\n";
const best = async (lab) => (await lab.report()).best.coefficients;
const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const pick = (lab, name, text) => lab.element.locator("input[type=file]").setInputFiles(file(name, text));
const load = (lab, text) => lab.run((lab, text) => lab.load(text), text);
const column = (lab) => lab.run((lab) => [lab.scenario.data, lab.report().rows]);

labTest("an opened file is shown, and its target is one click to change", {}, async (lab) => {
  await lab.change(() => pick(lab, "marks.csv", LINE));
  close(await best(lab), [1, 2]);
  assert.match(await lab.element.locator(".preview").innerText(), /3 rows, 2 columns/);
  assert.match(await lab.caption("fit"), /score = .* · hours/);
  await lab.tick("checkbox", "Predict hours");
  close(await best(lab), [-0.5, 0.5]);
});

labTest("a table can be dropped, pasted, or typed into the dialog", {}, async (lab) => {
  const send = (kind, text) =>
    lab.change(() =>
      lab.canvas("fit").evaluate(
        (canvas, [kind, text]) => {
          const data = new DataTransfer();
          if (kind === "drop") data.items.add(new File([text], "dropped.csv"));
          else data.setData("text/plain", text);
          const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
          canvas.dispatchEvent(
            kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options),
          );
        },
        [kind, text],
      ),
    );
  await send("drop", LINE);
  close(await best(lab), [1, 2]);
  await send("paste", "a\tb\r\n1\t2\r\n2\t5\r\n");
  close(await best(lab), [-1, 3]);
  await lab.press("paste");
  await lab.element.locator("textarea").fill("only words\nhere");
  await lab.press("Use this table");
  await lab.element.locator("dialog [role=alert]", { hasText: /\w/ }).waitFor();
  await lab.element.locator("textarea").fill("0 4\n1 3\n2 2");
  await lab.change(() => lab.press("Use this table"));
  close(await best(lab), [4, -1]);
});

for (const [way, html] of Object.entries({
  "a script": `<descent-lab x="hours"><script type="text/csv">\n    ${LINE.replaceAll("\n", "\n    ")}</script></descent-lab>`,
  "bare text": `<descent-lab>${LINE}</descent-lab>`,
  "an HTML table": `<descent-lab><table><tr><th>hours<th>score<tr><td>1<td>3<tr><td>2<td>5<tr><td>4<td>9</table></descent-lab>`,
})) {
  labTest(`a table can be written in the element as ${way}`, { html }, async (lab) => {
    close(await best(lab), [1, 2]);
    assert.deepEqual((await lab.scenario()).x, ["hours"]);
  });
}

labTest(
  "src loads with its settings, and a new one that is no table changes nothing",
  { html: '<descent-lab src="data/penguins.csv" y="bill_length_mm" x="species=Gentoo"></descent-lab>' },
  async (lab) => {
    const before = await lab.report();
    assert.deepEqual([before.rows, before.skippedRows], [342, 2]);
    await lab.run((lab) => lab.setAttribute("src", "lab_bg.wasm"));
    await lab.alert.locator("p").waitFor();
    assert.deepEqual(await lab.report(), before);
  },
);

labTest("an ambiguous column says which reading it took, and offers the other", {}, async (lab) => {
  await lab.change(() => pick(lab, "a.csv", "x\ty\n1\t1,000\n2\t3,000\n"));
  const [, slope] = await best(lab);
  await lab.change(() => lab.element.getByRole("button", { name: /^Read it as/ }).click());
  close(
    [slope, (await best(lab))[1]].sort((a, b) => a - b),
    [2, 2000],
  );
});

labTest("a bad file names its cause, and the lab stays as it was", {}, async (lab) => {
  await load(lab, LINE);
  const before = await lab.report();
  for (const [text, cause] of [
    ["", /empty/],
    ["%PDF-1.7\n", /PDF/],
    ["a,b\nx,y\n", /numbers/],
    ["a,b\n1e200,1\n2e200,2\n", /10¹⁰⁰/],
  ]) {
    await assert.rejects(load(lab, text), cause);
    assert.deepEqual(await lab.report(), before);
  }
  await assert.rejects(
    lab.run((lab) => lab.load(42)),
    /File, a Blob or text/,
  );
});

labTest("column names stay text", {}, async (lab) => {
  const name = "<img src=x onerror=console.error(1)>";
  await lab.change(() => pick(lab, `${name}.csv`, `${name},</script>\n1,2\n2,5\n`));
  await lab.element.locator(".preview").waitFor();
  assert.ok((await lab.caption("fit")).includes(name.slice(0, 20)));
  assert.equal(await lab.element.locator("img").count(), 0);
});

labTest("changes wait for a table that is loading, in the order that they came", {}, async (lab) => {
  const scenario = await lab.run(async (lab, text) => {
    await Promise.all([
      lab.load(text),
      lab.configure({ y: "hours", x: "score" }),
      lab.configure({ steps: 5 }),
    ]);
    return lab.scenario;
  }, LINE);
  assert.deepEqual([scenario.data, scenario.y, scenario.steps], ["own", "hours", 5]);
});

labTest("points are added, dragged and removed, and each edit can be undone", {}, async (lab, page) => {
  await load(lab, LINE);
  await lab.press("draw");
  const surface = lab.element.locator(".editor");
  await surface.waitFor();
  await lab.settle();
  const typed = async (name) => Number(await lab.role("textbox", name).inputValue());
  const [from, to] = [await within(surface, 0.8, 0.6), await within(surface, 0.7, 0.8)];
  await lab.change(() => page.mouse.click(from.x, from.y));
  const slopes = [];
  await lab.drag([from, { x: from.x, y: to.y }, to], async () => slopes.push((await best(lab))[1]));
  assert.ok(slopes[0] < 1.5 && slopes[1] !== slopes[0], "the fit follows the drag");
  const [x, y] = [await typed("hours"), await typed("score")];
  close(await best(lab), leastSquares({ x: [1, 2, 4, x].map((value) => [1, value]), y: [3, 5, 9, y] }));

  await lab.type("score", String(1 + 2 * x));
  close(await best(lab), [1, 2]);
  await lab.change(() => lab.press("Remove"));
  const rows = [(await lab.report()).rows];
  for (let undone = 0; undone < 5; undone++) {
    await lab.change(() => page.keyboard.press("Control+z"));
    rows.push((await lab.report()).rows);
  }
  assert.deepEqual(rows, [3, 4, 4, 4, 3, 80]);
});

labTest("changing the data set can be undone, and done again", {}, async (lab) => {
  await load(lab, LINE);
  await lab.configure({ rate: 0.01, start: [1, 1] });
  await load(lab, "a,b\n1,1\n2,4\n");
  await lab.choose("Data", "line");
  await lab.change(() => lab.press("undo"));
  assert.deepEqual(await column(lab), ["own", 2]);
  await lab.change(() => lab.press("undo"));
  assert.deepEqual([(await lab.scenario()).start, (await lab.report()).rows], [[1, 1], 3]);
  await lab.change(() => lab.press("redo"));
  assert.deepEqual(await column(lab), ["own", 2]);
});

labTest("reading a large file shows progress, and can be cancelled", {}, async (lab, page) => {
  await page.route("**/slow.csv", () => {});
  await lab.run((lab) => lab.setAttribute("src", "slow.csv"));
  await lab.element.locator("progress").waitFor();
  await lab.press("Cancel");
  await lab.element.locator("progress").waitFor({ state: "detached" });
  await lab.configure({ steps: 7 });
  assert.deepEqual(await column(lab), ["houses", 80]);
});
