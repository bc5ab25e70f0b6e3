/** The rival for full batches: TensorFlow.js, with the gradient written out, which is quicker than its autodiff. */
import { join } from "node:path";
import { serve } from "../scripts/serve.js";
import { root } from "../scripts/shell.js";
import { newPage } from "./site.js";

const SCRIPTS = [
  "tfjs-core/dist/tf-core.es2017.min.js",
  "tfjs-backend-cpu/dist/tf-backend-cpu.es2017.min.js",
  "tfjs-backend-wasm/dist/tf-backend-wasm.es2017.min.js",
];

/** A page that has TensorFlow.js and both backends. @param {import("./site.js").Site} site */
export async function openTensorFlow(site) {
  const { server, url } = await serve(join(root, "node_modules/@tensorflow"));
  const page = await newPage(site);
  page.on("close", () => server.close());
  server.unref();
  const body = SCRIPTS.map((script) => `<script src="${script}"></script>`).join("");
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(url);
  return page;
}

/**
 * Runs in that page: descends from zero for a span of milliseconds.
 * @param {{ backend: string, terms: number, json: string, rate: number, span: number }} job
 */
export async function descendFor({ backend, terms, json, rate, span }) {
  /** @type {typeof import("@tensorflow/tfjs-core")} */
  const tf = Reflect.get(window, "tf");
  tf.enableProdMode();
  if (!(await tf.setBackend(backend))) throw new Error(`The ${backend} backend did not start`);
  return tf.tidy(() => {
    const cells = tf.reshape(tf.tensor1d(JSON.parse(json)), [-1, terms + 1]);
    const [rows = 0] = cells.shape;
    const x = tf.concat([tf.ones([rows, 1]), tf.slice(cells, [0, 0], [rows, terms])], 1);
    const [y, transposed, gain] = [tf.slice(cells, [0, terms]), tf.transpose(x), tf.scalar(rate / rows)];
    const descend = () => {
      let [theta, steps] = [tf.zeros([terms + 1, 1]), 0];
      const began = performance.now();
      for (; performance.now() - began < span; steps++) {
        const old = theta;
        theta = tf.tidy(() => tf.sub(old, tf.mul(gain, tf.matMul(transposed, tf.sub(tf.matMul(x, old), y)))));
        old.dispose();
      }
      return { theta: [...theta.dataSync()], steps, took: performance.now() - began };
    };
    descend();
    return descend();
  });
}
