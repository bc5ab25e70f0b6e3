import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { bySize, close, descend, halfMse, labTest } from "./helpers.js";

async function openExports(lab) {
  await lab.press("Share");
  await lab.disclose("Export plots, numbers or code");
}

async function save(lab, name) {
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press(name)]);
  return readFile(await download.path());
}

const lines = (file) => file.toString().trim().split("\r\n");

labTest(
  "the CSV has every step of every compared run",
  { link: "rate=0.1&steps=20&compare=rate%3D0.3" },
  async (lab) => {
    await openExports(lab);
    const [header, ...rows] = lines(await save(lab, "Every step: CSV"));
    assert.match(header, /^"step","rows touched \[α = 0.1\]",.*"slope of size \[α = 0.3\]"$/);
    const run = (rate) => {
      const theta = descend(bySize, [230, -130], rate, 20);
      return [1600, halfMse(bySize, theta), ...theta, ...theta];
    };
    assert.equal(rows.length, 21);
    close(rows[20].split(",").map(Number), [20, ...run(0.1), ...run(0.3)]);
  },
);

labTest(
  "a program for a large table asks for its data, which is on offer",
  { link: "data=ames" },
  async (lab) => {
    await openExports(lab);
    assert.match(String(await save(lab, "NumPy program: Python")), /np\.loadtxt\("descent-lab-data\.csv"/);
    await lab.element.getByText(/too large to stand in the program/).waitFor();
    const data = lines(await save(lab, "The data in use: CSV"));
    assert.deepEqual([data.length, data[1]], [2931, "1656,215000"]);
  },
);

labTest("each plot's SVG and PNG are the same picture, and a name stays text", {}, async (lab, page) => {
  const name = "<img src=x onerror=alert(1)>";
  await lab.run((lab, name) => lab.load(`${name},집값\n1,3\n2,4\n4,9\n`), name);
  await lab.run((lab) => lab.seek(7));
  await openExports(lab);
  for (const plot of ["Contours", "The fit", "Loss curve"]) {
    const files = [
      String(await save(lab, `${plot}: SVG`)),
      (await save(lab, `${plot}: PNG`)).toString("base64"),
    ];
    const { text, side, unlike } = await page.evaluate(async ([svg, png]) => {
      const pixels = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(60, 60).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(await createImageBitmap(image), 0, 0, 60, 60);
        return { data: context.getImageData(0, 0, 60, 60).data, side: Math.max(image.width, image.height) };
      };
      const [vector, raster] = [
        await pixels(`data:image/svg+xml,${encodeURIComponent(svg)}`),
        await pixels(`data:image/png;base64,${png}`),
      ];
      const text = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent;
      return {
        text,
        side: raster.side,
        unlike: raster.data.filter((part, at) => Math.abs(part - vector.data[at]) > 40).length,
      };
    }, files);
    assert.ok(side >= 2000 && files[0].length < 300_000, plot);
    assert.ok(unlike < 30, `${plot}: ${unlike} values differ`);
    assert.match(text, /step\s+7\b/);
    assert.doesNotMatch(files[0], /<img/);
    if (plot === "The fit") assert.ok(text.includes(name) && text.includes("집값"));
  }
});

labTest(
  "a long export can be cancelled",
  { link: "steps=1000000&x=size,age,bedrooms" },
  async (lab, page) => {
    const names = [];
    page.on("download", (download) => names.push(download.suggestedFilename()));
    await openExports(lab);
    await lab.press("Every step: CSV");
    await lab.press("Cancel");
    assert.equal(await lab.element.getByRole("progressbar").count(), 0);
    await save(lab, "The data in use: CSV");
    assert.deepEqual(names, ["descent-lab-data.csv"]);
  },
);
