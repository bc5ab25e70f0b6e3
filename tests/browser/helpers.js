/** What the browser tests share: the built page in Chromium, its pixels, and the maths done afresh. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";

let browser;
let site;

before(async () => {
  site = await serve(join(root, "dist"));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});

after(async () => {
  await browser?.close();
  site?.server.close();
});

/**
 * A test on a fresh page, which fails on an exception, and on a console error unless `noisy` matches it.
 * It also fails on a request to an origin that is not in the list which `body` is given, and may add to.
 */
export function pageTest(name, { noisy, timeout = 60_000, ...options }, body) {
  test(name, { timeout }, async (context) => {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ viewport, reducedMotion: "reduce", ...options });
    const [faults, origins] = [[], []];
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !noisy?.test(message.text())) faults.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url().replace(/^blob:/, "");
      if (!origins.some((origin) => url.startsWith(origin))) faults.push(url);
    });
    try {
      await body(page, origins, context);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}

/**
 * A `pageTest` of the built site, which also fails on a `NaN` on screen.
 * `link` is the full page's fragment; `html` is a host page's body in its place; the rest are Playwright's options.
 */
export function labTest(name, { link = "", html, ...options }, body) {
  pageTest(name, options, async (page, origins) => {
    origins.push(site.url);
    if (html) {
      const head =
        '<!doctype html><link rel="icon" href="icon.svg"><script type="module" src="descent-lab.js"></script>';
      await page.route("**/host.html", (route) =>
        route.fulfill({ contentType: "text/html", body: head + html }),
      );
    }
    await page.goto(site.url + (html ? "host.html" : link && `#${link}`));
    const lab = new Lab(page);
    await lab.ready();
    await body(lab, page);
    await lab.checkWords();
  });
}

/** The first lab on a page, as a user and as a script meet it. */
export class Lab {
  constructor(page) {
    this.page = page;
    this.element = page.locator("descent-lab").first();
    this.alert = this.element.getByRole("alert");
    this.sentence = this.element.locator(".sentence");
    this.handle = this.element.getByRole("button", { name: /^Start point/ });
  }

  run = (script, argument) => this.element.evaluate(script, argument);
  report = (step) => this.run((lab, step) => lab.report(step), step);
  scenario = () => this.run((lab) => lab.scenario);
  configure = (settings) => this.run((lab, settings) => lab.configure(settings), settings);
  role = (role, name) => this.element.getByRole(role, { name, exact: true });
  canvas = (plot) => this.element.locator(`canvas[data-plot="${plot}"]`);
  caption = (plot) => this.element.locator(`figure.${plot} figcaption`).innerText();

  async ready() {
    await this.run((lab) => lab.ready);
    await this.settle();
  }

  /** Waits until what has changed is drawn. */
  settle() {
    return this.run(async (lab) => {
      const frame = () => new Promise(requestAnimationFrame);
      // A slow plot can make the others wait a frame.
      for (let count = 0; count < 3; count++) await frame();
      await lab.updateComplete;
    });
  }

  /** Does something, and waits for the new scenario that it must lead to. */
  async change(act) {
    const watch = await this.element.evaluateHandle((lab) => {
      const watch = { changed: false };
      lab.addEventListener("scenariochange", () => Object.assign(watch, { changed: true }), { once: true });
      return watch;
    });
    await act();
    await this.page.waitForFunction((watch) => watch.changed, watch);
    await this.settle();
  }

  /** Waits for a condition on the element, which runs in the page. */
  async until(condition) {
    await this.page.waitForFunction(condition, await this.element.elementHandle());
  }

  async enter(name, text) {
    await this.role("textbox", name).click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  type = (name, text) => this.change(() => this.enter(name, text));
  choose = (name, value) => this.change(() => this.role("combobox", name).selectOption(value));
  /** A checkbox or a radio button is hidden under its label, which is what a user clicks. */
  tick = (role, name) => this.change(() => this.role(role, name).locator("..").click());

  async press(name) {
    await this.role("button", name).click();
    await this.settle();
  }

  async disclose(title) {
    await this.element.locator("summary", { hasText: title }).click();
    await this.element.locator("details[open]", { hasText: title }).locator(".contents").first().waitFor();
  }

  /** Presses at one place, moves through the others, calling `each` at each, and lets go. */
  async drag([from, ...places], each = () => {}) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    for (const place of places) {
      await this.page.mouse.move(place.x, place.y, { steps: 2 });
      await this.settle();
      await each();
    }
    await this.page.mouse.up();
    await this.settle();
  }

  /** Drags a slider through shares of its length. */
  async slide(name, shares, each) {
    const slider = this.role("slider", name);
    await this.drag(await Promise.all(shares.map((share) => within(slider, share))), each);
  }

  async checkWords() {
    const words = await this.run(({ shadowRoot }) => {
      const parts = [...shadowRoot.querySelectorAll("input, [aria-label]")];
      return [shadowRoot.textContent, ...parts.flatMap((part) => [part.value, part.ariaLabel])].join(" ");
    });
    assert.doesNotMatch(words, /NaN|Infinity|undefined|\[object/);
  }

  /** A plot's pixels, as text that is the same only for the same picture. */
  picture(plot) {
    return this.canvas(plot).evaluate(async (canvas) => {
      const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(canvas.toDataURL()));
      return new Uint8Array(digest).join();
    });
  }

  pictures = () => Promise.all(PLOTS.map((plot) => this.picture(plot)));

  /** The places on the page where a plot has one of the theme's colours, at full strength. */
  inked(plot, ink = "accent") {
    return this.canvas(plot).evaluate((canvas, ink) => {
      const swatch = new OffscreenCanvas(1, 1).getContext("2d");
      swatch.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${ink}`);
      swatch.fillRect(0, 0, 1, 1);
      const colour = swatch.getImageData(0, 0, 1, 1).data;
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data, width } = copy.getImageData(0, 0, canvas.width, canvas.height);
      const { x, y } = canvas.getBoundingClientRect();
      const places = [];
      for (let at = 0; at < data.length / 4; at++) {
        if (colour.every((part, channel) => Math.abs(part - data[4 * at + channel]) < 24))
          places.push({
            x: x + (at % width) / devicePixelRatio,
            y: y + Math.floor(at / width) / devicePixelRatio,
          });
      }
      return places;
    }, ink);
  }

  /** The ellipses that the contour's pixels show. */
  async rings() {
    await this.run((lab) => {
      for (const ink of ["accent", "ink", "muted"])
        lab.style.setProperty(`--descent-lab-${ink}`, "transparent");
      return new Promise((resolve) =>
        lab.shadowRoot.addEventListener("transitionend", resolve, { once: true }),
      );
    });
    await this.settle();
    return fitEllipses(await this.canvas("contour").evaluate(bandEdges));
  }
}

export const PLOTS = ["contour", "fit", "loss"];

/** A place on the page, by shares of an element's width and height. */
export async function within(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + across * width, y: y + down * height };
}

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Runs in the page. For each two flat colours that meet, other than the background, the points where they do. */
function bandEdges(canvas) {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  const edges = new Map();
  const scan = (length, place) => {
    const colour = (at) => pixels[place(at)[1] * width + place(at)[0]];
    let last = null;
    for (let at = 2; at < length; at++) {
      const here = colour(at);
      if (here !== colour(at - 1) || here !== colour(at - 2)) continue;
      const meets = last && last.colour !== here && at - 2 - last.at <= 5 * devicePixelRatio;
      if (meets && ![here, last.colour].includes(pixels[0])) {
        const pair = [here, last.colour].sort().join();
        if (!edges.has(pair)) edges.set(pair, []);
        edges.get(pair).push(place((at - 2 + last.at) / 2));
      }
      last = { at, colour: here };
    }
  };
  for (let y = 0; y < height; y++) scan(width, (x) => [x, y]);
  for (let x = 0; x < width; x++) scan(height, (y) => [x, y]);
  return [...edges.values()].filter((points) => points.length >= 100 * devicePixelRatio);
}

/**
 * Fits x² + y² + a(x² − y²) + 2bxy + cx + dy = level, with one level a ring, by least squares. `stretch` is length
 * over width, `tilt` the long axis's angle with y up, and `error` the median distance of a point from its ring.
 */
function fitEllipses(rings) {
  assert.ok(rings.length >= 3, `only ${rings.length} contours are drawn`);
  const rows = rings.flatMap((points) => {
    const raw = points.map(([x, y]) => [x * x - y * y, 2 * x * y, x, y, -x * x - y * y]);
    const means = raw[0].map((_, at) => mean(raw.map((row) => row[at])));
    return raw.map((row) => row.map((value, at) => value - means[at]));
  });
  const fit = leastSquares({ x: rows.map((row) => row.slice(0, 4)), y: rows.map((row) => row[4]) });
  const [a, b, c, d] = fit;
  const errors = rings.flat().map(([x, y], at) => {
    const slope = Math.hypot(2 * (1 + a) * x + 2 * b * y + c, 2 * (1 - a) * y + 2 * b * x + d);
    return Math.abs(dot(fit, rows[at]) - rows[at][4]) / slope;
  });
  const skew = Math.hypot(a, b);
  return {
    stretch: Math.sqrt((1 + skew) / (1 - skew)),
    tilt: Math.atan2(b, -a) / 2,
    error: errors.sort((p, q) => p - q)[errors.length >> 1],
  };
}

/** Numbers, or lists of them, agree to a share of their size (or of 1, if they are smaller). */
export function close(actual, expected, tolerance = 1e-9) {
  const [found, wanted] = [[actual].flat(), [expected].flat()];
  const agrees = (value, at) =>
    typeof found[at] === "number" && Math.abs(found[at] - value) <= tolerance * Math.max(1, Math.abs(value));
  assert.ok(
    found.length === wanted.length && wanted.every(agrees),
    `${found} is not within ${tolerance} of ${wanted}`,
  );
}

/** The numbers in a text, as the page prints them. */
export const numbersIn = (text) =>
  (text.match(/(?:− ?)?\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []).map((word) =>
    Number(word.replace("−", "-").replace(/[, ]/g, "")),
  );

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const dot = (a, b) => sum(a.map((value, at) => value * b[at]));

const [names, ...cells] = readFileSync(join(root, "data/houses.csv"), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(","));

/** The columns of the first screen's table. */
export const houses = Object.fromEntries(
  names.map((name, at) => [name, cells.map((row) => Number(row[at]))]),
);

/** Price against some columns, after a column of ones. */
export const priceBy = (...columns) => ({
  x: houses.price.map((_, row) => [1, ...columns.map((column) => column[row])]),
  y: houses.price,
});

export const bySize = priceBy(houses.size);

/** `lost` is 1 for the sample deviation. */
export function standardise(values, lost = 0) {
  const centre = mean(values);
  const deviation = Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - lost));
  return { centre, deviation, values: values.map((value) => (value - centre) / deviation) };
}

export const residuals = ({ x, y }, theta) => x.map((row, at) => dot(theta, row) - y[at]);
export const halfMse = (data, theta) => mean(residuals(data, theta).map((r) => r * r)) / 2;

export function gradient(data, theta) {
  const errors = residuals(data, theta);
  return theta.map((_, at) => mean(data.x.map((row, index) => row[at] * errors[index])));
}

export function descend(data, start, rate, steps) {
  let theta = start;
  for (let step = 0; step < steps; step++)
    theta = gradient(data, theta).map((slope, at) => theta[at] - rate * slope);
  return theta;
}

/** By Gauss–Jordan elimination on the normal equations. */
export function leastSquares({ x, y }) {
  const columns = x[0].map((_, at) => x.map((row) => row[at]));
  let rows = columns.map((column) => [...columns, y].map((other) => dot(column, other)));
  for (const pivot of columns.keys()) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    rows = rows.map((row, at) =>
      at === pivot ? unit : row.map((value, to) => value - row[pivot] * unit[to]),
    );
  }
  return rows.map((row) => row.at(-1));
}

/** For one feature and an intercept: the eigenvalues of XᵀX / n, and the angle of the valley's floor. */
export function bowl(feature) {
  const [first, second] = [mean(feature), mean(feature.map((value) => value * value))];
  const spread = Math.hypot((second - 1) / 2, first);
  const [steep, flat] = [(1 + second) / 2 + spread, (1 + second) / 2 - spread];
  return {
    steep,
    flat,
    stretch: Math.sqrt(steep / flat),
    limit: 2 / steep,
    tilt: Math.atan((flat - 1) / first),
  };
}
