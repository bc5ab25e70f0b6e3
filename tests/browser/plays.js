/**
 * How each step of each built-in lesson is played, and what its text claims about the run.
 * A task has `hints`, a wrong move for each of its hints, and `solve`. `before` checks the run as the step opens,
 * and `after` once the task is done or the prediction made. They get the run's last report, and a way to try others.
 */
import assert from "node:assert/strict";
import {
  bowl,
  bySize,
  close,
  dot,
  halfMse,
  houses,
  leastSquares,
  mean,
  priceBy,
  standardise,
} from "./helpers.js";

const best = leastSquares(bySize);
const lowest = (...names) => {
  const data = priceBy(...names.map((name) => houses[name]));
  return halfMse(data, leastSquares(data));
};
const minus = (a, b) => a.map((value, at) => value - b[at]);
const length = (vector) => Math.hypot(...vector);
const cosine = (a, b) => dot(a, b) / length(a) / length(b);
const stretch = ({ condition }) => Math.sqrt(condition);
const between = (value, low, high) =>
  assert.ok(value > low && value < high, `${value} is not in ${low}…${high}`);
const falls = (values) => values.slice(1).every((value, at) => value < values[at]);
const losses = (path) => path.map(({ loss }) => loss);
const strides = (path) => path.slice(1).map(({ theta }, at) => minus(theta, path[at].theta));
const correlation = (a, b) => dot(standardise(a).values, standardise(b).values) / a.length;
const rate = (value) => (student) => student.type(value);
const start =
  (...values) =>
  (student) =>
    student.start(...values);
const pick = (value) => (student) => student.pick(value);
const scale = (student) => student.scale(true);
const feature = (name) => (student) => student.feature(name);
const terms = (x) => (student) => student.lab.configure({ x });
const steps = (count) => (student) => student.step(count);
const toEnd = (student) => student.scrubToEnd();

/** The fewest steps in which any of 60 rates up to the limit converges. */
async function fewestSteps({ rateLimit }, { tried }) {
  const runs = await tried(
    ...Array.from({ length: 60 }, (_, at) => ({ rate: rateLimit * (1 - (at + 1) ** 2 / 3700) })),
  );
  return Math.min(...runs.map(({ convergedAt }) => convergedAt ?? Number.POSITIVE_INFINITY));
}

export const PLAYS = {
  line: {
    byHand: {
      hints: {
        falling: start(250, -20),
        high: start(250, 60),
        low: start(0, 60),
        flat: start(130, 30),
        steep: start(-100, 190),
      },
      solve: start(10, 115),
      after: (run) => close(run.loss, halfMse(bySize, [10, 115])),
    },
    loss: {
      before: (run) => close(run.loss, halfMse(bySize, [150, 0])),
      after(run) {
        close(run.coefficients, best, 1e-3);
        close(run.best.loss, lowest("size"));
        assert.ok(run.best.loss > 0);
      },
    },
    tilt: {
      before: (run) => close(run.coefficients, best, 1e-3),
      after({ coefficients: [intercept, slope] }) {
        assert.ok(slope > best[1] && intercept < best[0]);
        close(intercept, mean(houses.price) - slope * mean(houses.size), 0.01);
      },
    },
    contours: {
      hints: { floor: start(215, -30) },
      solve: start(20, 105),
      after: (run) => close(run.loss, halfMse(bySize, [20, 105])),
    },
    descent: {
      hints: { onTheWay: steps(2) },
      solve: toEnd,
      after: async (_, { path }) => assert.ok(falls(losses(await path()))),
    },
  },

  gradient: {
    update: {
      hints: { past: steps(2) },
      solve: steps(-1),
      async after(_, { path }) {
        const [from, to] = await path();
        assert.ok(to.theta[0] > from.theta[0] && to.loss < from.loss);
      },
    },
    shrinking: {
      async after(run, { path }) {
        assert.equal(run.step, 12);
        assert.ok(falls(strides(await path()).map(length)));
      },
    },
    direction: {
      async after(run, { path, tried }) {
        const [from] = await path();
        const step = minus(run.theta, from.theta);
        assert.ok(
          cosine(step, minus(run.best.coefficients, from.theta)) < Math.cos(0.4),
          "it misses by over 20°",
        );
        // A little to either side of the start, square to the step, the loss is the same.
        const aside = (way) => ({
          steps: 0,
          start: [from.theta[0] - way * step[1], from.theta[1] + way * step[0]],
        });
        const [left, right] = await tried(aside(1e-5), aside(-1e-5));
        close(left.loss, right.loss);
      },
    },
    byHand: {
      before: async (_, { path }) => close((await path())[0].theta, [0, 0]),
      hints: { over: rate(0.8), under: rate(0.2) },
      solve: rate(0.5),
      after: (run) => close(run.theta[0], 3.5, 0.03),
    },
    arrive: {
      hints: { onTheWay: steps(3) },
      solve: toEnd,
      after: (run) => assert.equal(run.verdict, "converged"),
    },
  },

  rate: {
    crawl: {
      async after(run, { path }) {
        const [first, second] = await path();
        const gone = ({ coefficients }) =>
          (coefficients[1] - first.coefficients[1]) / (best[1] - first.coefficients[1]);
        close([gone(second), stretch(run), run.step], [0.01, 1, 100]);
        close(gone(run), 0.63, 0.005);
      },
    },
    rise: {
      async after(run, { path, tried }) {
        assert.ok(falls(losses(await path()).reverse()));
        const [one, bouncing] = await tried({ rate: 1 }, { rate: 1.8, steps: 100 });
        assert.deepEqual([run.verdict, one.convergedAt, bouncing.verdict], ["diverged", 1, "converged"]);
      },
    },
    tune: { hints: { diverges: rate(3), overshoots: rate(1.9), crawls: rate(0.1) }, solve: rate(0.6) },
    late: {
      before: async (run, { path }) => assert.ok(run.step === 5 && falls(losses(await path()))),
      async after(run, { path }) {
        const [first, ...later] = losses(await path());
        assert.ok(run.verdict === "diverged" && run.loss > first && Math.min(...later) < 0.9 * first);
        close(run.rateLimit, bowl(houses.size).limit);
      },
    },
    cure: {
      before: (run) => assert.ok(run.loss > 1e9),
      hints: { edge: rate(0.622), crawls: rate(0.1), diverges: rate(1) },
      solve: rate(0.5),
      after: async (run, tools) => assert.ok((await fewestSteps(run, tools)) > 100),
    },
  },

  scaling: {
    shape: {
      async after(run, { path }) {
        close(stretch(run), 10);
        const [first, second] = strides(await path());
        assert.ok(
          first[1] * second[1] < 0 && first[2] * second[2] > 0,
          "it zig-zags in the slope of x1 alone",
        );
      },
    },
    struggle: {
      hints: { diverges: rate(0.03), edge: rate(0.0199), crawls: rate(0.01) },
      solve: rate(0.018),
      after: async (run, tools) => assert.ok((await fewestSteps(run, tools)) > 300),
    },
    scale: {
      hints: { unscaled: rate(0.018), oldRate: scale, tooFar: rate(1.9) },
      solve: rate(0.7),
      after: (run) => close(stretch(run), 1),
    },
    mean: {
      before: (run) => close(stretch(run), bowl(houses.size).stretch),
      async after(run, { tried }) {
        close(stretch(run), 1 / standardise(houses.size).deviation);
        close(stretch((await tried({ scaling: "standard" }))[0]), 1);
      },
    },
    sameLine: {
      after({ compare: [scaled], ...raw }) {
        for (const run of [raw, scaled]) close(run.coefficients, best, 0.02);
        assert.ok(scaled.convergedAt > 0 && scaled.convergedAt < raw.convergedAt);
      },
    },
  },

  features: {
    add: {
      hints: {
        reshaped: terms("size, sqrt(size)"),
        noSize: terms("bedrooms, age"),
        echo: terms("size, bedrooms"),
        many: feature("age"),
      },
      solve: feature("bedrooms"),
      after(run) {
        close(run.best.loss, lowest("size", "age"));
        for (const rooms of ["bedrooms", "bathrooms"])
          assert.ok(lowest("size", rooms) > 700 && correlation(houses.size, houses[rooms]) > 0.5);
        assert.ok(lowest("age", "bathrooms") > 700 && lowest("age", "bedrooms") > 700);
      },
    },
    stretched: { after: (run) => close(run.condition, 1.9 / 0.1) },
    correlation: {
      hints: { negative: rate(-0.5), positive: rate(0.5) },
      solve: rate(0),
      after: (run) => close(run.condition, 1),
    },
    slopes: {
      before: async (run, { path }) => between(run.loss / (await path())[0].loss, 0.005, 0.015),
      after: (run) =>
        assert.ok(run.step === 30 && length(minus(run.coefficients, run.best.coefficients)) > 3),
    },
    whiten: {
      hints: { off: pick("none"), alone: pick("range") },
      solve: pick("whiten"),
      after: (run) => close(run.condition, 1),
    },
  },

  polynomial: {
    bend: {
      hints: { other: terms("size, sqrt(size)"), more: terms("size, size^2") },
      solve: pick("3"),
      after: (run) => assert.equal(run.terms.length, 3),
    },
    raw: {
      after(run) {
        assert.ok(run.step === 1000 && run.loss > 100 * run.best.loss);
        between(run.rate / run.rateLimit, 0.75, 1);
        // What each term adds to the price of the largest house.
        const [intercept, size, square, cube] = run.coefficients.map((value, power) => value * 1000 ** power);
        assert.ok(Math.max(intercept, size, square) < cube / 1000);
      },
    },
    scale: {
      before: (run) => assert.ok(run.loss > 1e4),
      hints: { unscaled: rate(1e-17), oldRate: scale, edge: rate(0.6858) },
      solve: rate(0.5),
    },
    still: {
      async after(run, { tried }) {
        const [long, round] = await tried({ steps: 20000 }, { scaling: "whiten" });
        between(long.convergedAt, 2000, 10000);
        between(round.convergedAt, 10, 14);
        assert.ok(stretch(run) > 10);
      },
    },
    whiten: {
      hints: { off: pick("none"), unscaled: pick("center"), alone: pick("range") },
      solve: pick("whiten"),
      after: async (run, { tried }) =>
        close(run.best.coefficients, (await tried({ scaling: "none" }))[0].best.coefficients),
    },
  },

  batches: {
    look: { hints: { onTheWay: steps(2) }, solve: steps(3) },
    jitter: {
      async after(run, { path, tried }) {
        const late = losses((await path()).slice(100));
        assert.ok(run.verdict === "noisy" && !falls(late) && Math.max(...late) < 2 * run.best.loss);
        assert.equal((await tried({ batch: "all" }))[0].verdict, "converged");
      },
    },
    size: { hints: { costly: rate(60), short: rate(39), small: rate(8) }, solve: rate(16) },
    race: {
      async after({ compare: [exact], ...rough }, { path }) {
        assert.deepEqual([exact.step, rough.step, exact.rate], [1, Math.ceil(rough.rows / 32), rough.rate]);
        assert.ok(rough.loss < 1.05 * rough.best.loss && exact.loss > 0.8 * (await path())[0].loss);
      },
    },
    decay: { hints: { strong: rate(1), weak: rate(0.02) }, solve: rate(0.2) },
  },

  losses: {
    sameFit: {
      after(run) {
        assert.equal(run.compare.length, 3);
        for (const { coefficients } of [run, ...run.compare]) close(coefficients, best, 0.01);
      },
    },
    double: {
      async after(run, { path, tried }) {
        const [{ theta }] = await path();
        close(
          minus(run.compare[0].theta, theta),
          minus(run.theta, theta).map((part) => 2 * part),
        );
        close((await tried({ loss: "mse", rate: run.rate / 2 }))[0].theta, run.theta);
      },
    },
    sum: {
      before: (run) => assert.equal(run.verdict, "diverged"),
      hints: { high: rate(0.1), low: rate(0.001) },
      solve: rate(0.5 / 80),
      after: (run) => close(run.rateLimit, 2 / houses.size.length),
    },
    cycle: {
      async after(run, { path }) {
        const [first, second, third] = (await path()).slice(-3);
        close([...first.theta, first.loss], [...third.theta, second.loss], 1e-6);
        assert.ok(length(minus(first.theta, second.theta)) > 50 && run.rate > 1.5 * run.rateLimit);
      },
    },
    rmse: {
      async before(run, { path }) {
        const points = await path();
        assert.ok(strides(points).every((stride) => length(stride) < run.rate));
        assert.ok((best[1] - points[0].coefficients[1]) * standardise(houses.size).deviation > 100);
      },
      hints: { high: rate(120), near: rate(20), low: rate(3) },
      solve: rate(47),
      after: async (_, { tried }) => assert.equal((await tried({ loss: "mse" }))[0].verdict, "diverged"),
    },
  },

  valleys: {
    convex: {
      after(run) {
        assert.equal(run.compare.length, 2);
        for (const { coefficients } of [run, ...run.compare]) close(coefficients, best, 0.001);
      },
    },
    stuck: {
      async after(run, { path }) {
        assert.ok(run.verdict === "stuck" && run.loss > 2 * run.best.loss);
        assert.ok(losses(await path()).every((loss, at, all) => at === 0 || loss < all[at - 1] + 1e-12));
      },
    },
    longer: {
      before: (run) => assert.equal(run.step, 400),
      async after(run, { tried }) {
        assert.deepEqual([run.step, run.verdict], [40000, "stuck"]);
        close(run.loss, (await tried({ steps: 400 }))[0].loss, 1e-6);
      },
    },
    restart: {
      hints: { height: start(1, 3.1), high: start(2, 4.5), ridge: start(2, 2.7) },
      solve: start(2, 1.8),
      after: (run) => assert.equal(run.verdict, "converged"),
    },
    noise: {
      before: (run) => assert.equal(run.verdict, "stuck"),
      hints: { calm: rate(20), wild: rate(1) },
      solve: rate(2),
      async after(run, { tried }) {
        close(run.coefficients[1], run.best.coefficients[1], 0.1);
        const wild = losses(await tried(...[200, 400, 600, 800, 1000].map((steps) => ({ batch: 1, steps }))));
        assert.ok(
          Math.min(...wild) < 0.7 && wild.at(-1) > 1,
          "single rows find the deep valley, and leave it",
        );
      },
    },
  },

  momentum: {
    roll: {
      after({ compare: [heavy], ...plain }) {
        assert.ok(
          heavy.convergedAt > 0 && heavy.convergedAt < plain.convergedAt && heavy.rate === plain.rate,
        );
        close(heavy.rateLimit, 1.9 * plain.rateLimit);
      },
    },
    tune: { hints: { much: rate(0.97), little: rate(0.3) }, solve: rate(0.75) },
    adam: {
      async after(run, { tried }) {
        const [mild, plain] = await tried(
          { ratio: 10, compare: [] },
          { optimizer: "gd", rate: 0.00016, steps: 30000 },
        );
        for (const { convergedAt } of [run, mild]) between(convergedAt, 135, 145);
        close([stretch(mild), stretch(run), plain.convergedAt], [10, 100, 25000], 0.01);
      },
    },
    finale: {
      async before(_, { tried }) {
        const all = ["gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam"].map((optimizer) => ({
          optimizer,
        }));
        for (const { convergedAt } of await tried(...all)) assert.ok(!convergedAt || convergedAt >= 20);
      },
      hints: { stretched: pick("adam"), partly: pick("center"), fancy: pick("standard") },
      solve: pick("gd"),
    },
  },
};
