/**
 * Runs exported NumPy programs with Python, and compares what they print with the lab's reports.
 * If all agree, it writes those that the native tests pin to programs/.
 *
 * Run it with `node tests/cases/programs.js`, after a build; it needs NumPy.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../../scripts/shell.js";

const LOSSES = ["half-mse", "mse", "rmse", "half-sse"];
const SCALINGS = ["none", "center", "standard", "standard-sample", "range", "minmax", "whiten"];
const OPTIMIZERS = ["gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam"];
const NOTATIONS = ["theta", "wb", "beta"];
const ORDERS = ["shuffle", "fixed", "random"];
const NAMES = ["<img src=x onerror=alert(1)>", "</script>", "=1+1", '"""', "back\\", "집값", "a\u202e\0b", "#{x}'"];
const TOLERANCE = 1e-9;

const numbers = (name, ...values) => ({ name, numbers: Float64Array.from(values) });
const TABLES = {
  awkward: [
    numbers("a", 1, 2, 4, 5, 7, 8, 11, Number.NaN),
    numbers("b", 7, 3, 8, -1, 4, 9, 2, 5),
    numbers("sum", 8, 5, 12, 4, 11, 17, 13, 1),
    numbers("flat", ...Array(8).fill(0.1)),
    numbers("exact", 3, 5, 9, 11, 15, 17, 23, 0),
    numbers("y", 4.5, 6, 11, 7.5, 15, 19.5, 20, 3),
    { name: "kind", levels: ["-a \"b\"", "plain"], codes: Uint8Array.of(0, 1, 1, 0, 255, 0, 1, 1) },
  ],
  few: named(12),
  many: named(200),
};

function named(rows) {
  return NAMES.map((name, at) => numbers(name, ...Array.from({ length: rows }, (_, row) => Math.sin(row * (at + 1)))));
}

/** Every combination of the listed values. */
const each = (lists, fixed = {}) =>
  Object.entries(lists).reduce(
    (all, [key, values]) => all.flatMap((rest) => values.map((value) => ({ ...rest, [key]: value }))),
    [fixed],
  );

const three = { x: "size,bedrooms,age", start: "zero", steps: 60 };
const awkward = { table: "awkward", y: "y", steps: 40 };
const pinned = JSON.parse(readFileSync(join(root, "tests/cases/programs.json")));
const CASES = [
  ...each({ loss: LOSSES, scaling: SCALINGS }),
  ...each({ loss: LOSSES, scaling: SCALINGS, intercept: [true, false], notation: NOTATIONS }, three),
  ...each({ optimizer: OPTIMIZERS, notation: NOTATIONS, decay: [0, 0.05], batch: ["all", 7] }, { ...three, scaling: "standard" }),
  ...each({ order: ORDERS, loss: LOSSES, batch: [1, 12, 79], seed: [1, 2 ** 32 - 1] }, { scaling: "standard", steps: 200 }),
  ...each({ scaling: SCALINGS, intercept: [true, false], x: ["a,b,sum", "a,flat,b", "flat"] }, awkward),
  ...each({ scaling: SCALINGS }, { ...awkward, x: "a,b,sum", start: "1,2,-1,0.5" }),
  ...each({ scaling: SCALINGS, x: [["a^2", "a^3", "sqrt(b)", "log(b)", "a*b", "a*kind=plain"], ["kind=-a \"b\""]] }, awkward),
  ...each({ y: ["log(y)", "kind=plain"] }, { ...awkward, x: "a" }),
  { ...awkward, x: "a", y: "exact", loss: "rmse", start: "1,2", rate: 0.1 },
  ...each({ table: ["few", "many"] }, { x: NAMES.slice(1), y: NAMES[0], steps: 30 }),
  ...each({ data: ["ames", "penguins", "textbook", "line", "curve", "powers", "pair"], scaling: ["none", "whiten"] }),
  { data: "penguins", x: "flipper_length_mm,sex=male,species=Gentoo", scaling: "standard", batch: 32 },
  ...each({ scaling: SCALINGS, loss: LOSSES, batch: ["all", 5] }, { data: "wave", steps: 50 }),
  ...each({ optimizer: OPTIMIZERS }, { data: "wave", steps: 50 }),
  { rate: 5 },
  { steps: 0 },
  { x: "size,age", compare: "x=size; scaling=standard; scaling=whiten&loss=mse&batch=8; batch=4&order=fixed; steps=5" },
  { ...awkward, x: "b", compare: "x=a,b; x=log(b)&intercept=false; x=b&optimizer=adam" },
  { data: "penguins", scaling: "standard", compare: "x=bill_depth_mm,sex=male" },
  { data: "wave", steps: 50, compare: "model=linear; batch=5" },
  ...Object.entries(pinned).map(([pin, link]) => ({ pin, ...Object.fromEntries(new URLSearchParams(link)) })),
];

async function module(name) {
  const factory = (await import(`../../www/generated/${name}-factory.js`)).default;
  const compiled = await WebAssembly.compile(readFileSync(join(root, `dist/${name}_bg.wasm`)));
  const glue = factory();
  glue.initSync({ module: compiled });
  return glue;
}

const [{ Engine }, { Workshop }] = await Promise.all([module("lab"), module("tools")]);
const words = await build({ entryPoints: [join(root, "www/text/en/exports.ts")], bundle: true, format: "esm", write: false });
const { exported } = await import(`data:text/javascript,${encodeURIComponent(words.outputFiles[0].text)}`);

function complete(columns, settings) {
  const engine = new Engine();
  for (const name of ["ames", "penguins"]) engine.provide(name, readFileSync(join(root, `data/${name}.csv`), "utf8"));
  for (const column of columns) engine.stage(column);
  engine.begin(settings);
  while (!engine.work());
  return engine;
}

/** Writes a case's program and data to `folder`. */
function write({ table, pin, ...settings }, folder) {
  const engine = complete(TABLES[table] ?? [], settings);
  const [workshop, columns] = [new Workshop(), []];
  while (engine.column(columns.length)) columns.push(engine.column(columns.length));
  for (const column of columns) workshop.stage(column);
  workshop.begin(engine.scenario());
  while (workshop.work() !== undefined);
  const labels = workshop.outlines().map((_, at) => `run ${at + 1}`);
  const { text } = workshop.program(labels, engine.step(), "data.csv", exported.remarks);
  workshop.beginDataSheet();
  const blocks = [];
  for (let block = workshop.block(); block; block = workshop.block()) blocks.push(block);
  mkdirSync(folder);
  writeFileSync(join(folder, "program.py"), text);
  writeFileSync(join(folder, "data.csv"), Buffer.concat(blocks));
  return { text, engine };
}

/** The greatest difference between what a run printed and its reports, as a share of their size. */
function error(printed, reportAt) {
  const steps = printed.split("step ").slice(1);
  assert.ok(steps.length > 0, "nothing is printed");
  const errors = steps.map((text) => {
    const [step, ...lines] = text.trim().split("\n");
    const report = reportAt(Number(step));
    assert.equal(report.step, Number(step));
    const found = { theta: [] };
    for (const [name, value] of lines.map((line) => line.trim().split(" = "))) {
      const key = ["loss", "coefficients"].includes(name) ? name : "theta";
      found[key] = [...(found[key] ?? []), ...[JSON.parse(value)].flat()];
    }
    found.coefficients ??= found.theta;
    return ["theta", "loss", "coefficients"].map((key) => {
      const wanted = [report[key]].flat();
      assert.equal(found[key].length, wanted.length);
      const size = Math.max(1e-3, ...wanted.map(Math.abs));
      return Math.max(...wanted.map((value, at) => Math.abs(found[key][at] - value) / size));
    });
  });
  const { step, verdict } = reportAt(Number.POSITIVE_INFINITY);
  assert.ok(verdict === "diverged" || Number.parseInt(steps.at(-1), 10) === step, "the last step is not printed");
  return Math.max(...errors.flat());
}

// One interpreter runs them all, since importing NumPy takes longer than a program does.
const RUNNER = `
import os, runpy, sys
for case in range(int(sys.argv[2])):
    os.chdir(f"{sys.argv[1]}/{case}")
    runpy.run_path("program.py")
    print("=====")`;

const scratch = mkdtempSync(join(tmpdir(), "programs-"));
const written = CASES.map((settings, at) => write(settings, join(scratch, String(at))));
const outputs = execFileSync("python3", ["-c", RUNNER, scratch, String(CASES.length)], { encoding: "utf8" }).split("=====");
const errors = written.map(({ engine }, at) => {
  const printed = outputs[at].split(/^run \d+$/m).filter((text) => text.trim());
  const reports = (step) => [engine.report(step), ...(engine.report(step).compare ?? [])];
  return Math.max(...reports(0).map((_, run) => error(printed[run], (step) => reports(step)[run])));
});
const wrong = CASES.map((settings, at) => ({ at, error: errors[at], settings })).filter(({ error }) => !(error <= TOLERANCE));
assert.equal(wrong.length, 0, `In ${scratch}:\n${wrong.map((item) => JSON.stringify(item)).join("\n")}`);
rmSync(scratch, { recursive: true });
for (const [at, { pin }] of CASES.entries())
  if (pin) writeFileSync(join(root, `tests/cases/programs/${pin}.py`), written[at].text);
console.log(`${CASES.length} programs print the lab's numbers, to ${Math.max(...errors).toExponential(1)} at worst.`);
