import type { Text } from "../languages.js";
import { controls } from "./controls.js";
import { counted, n } from "./numbers.js";

export const runs: Text["runs"] = {
  optimizers: {
    gd: "기본 경사하강법",
    momentum: "모멘텀",
    nesterov: "네스테로프",
    adagrad: "AdaGrad",
    rmsprop: "RMSProp",
    adam: "Adam",
  },
  scalings: {
    none: "스케일링 전",
    center: "중심화",
    standard: "스케일링 후",
    "standard-sample": "표준화 (n − 1)",
    range: "평균 정규화",
    minmax: "최소–최대",
    whiten: "백색화",
  },
  verdicts: {
    converged: "수렴",
    slow: "느림",
    noisy: "흔들림",
    oscillating: "진동",
    diverged: "발산",
    stuck: "갇힘",
  },
  differs: {
    optimizer: (run) => runs.optimizers[run.optimizer],
    scaling: (run) => runs.scalings[run.scaling],
    batch: (run) => (run.batch === "all" ? "전체 배치" : `배치 ${n.count(run.batch)}`),
    model: (run) => controls.models[run.model],
    x: (run) => (run.x.length > 3 ? `항 ${run.x.length}개` : run.x.join(" + ")),
    intercept: (run) => (run.intercept ? "절편 있음" : "절편 없음"),
    loss: (run) => ({ "half-mse": "½ MSE", mse: "MSE", rmse: "RMSE", "half-sse": "½ SSE" })[run.loss],
    rate: (run, symbol) => `${symbol} = ${n.short(Number(run.rate), 6)}`,
    momentum: (run) => `모멘텀 ${n.short(run.momentum, 6)}`,
    decay: (run) => (run.decay ? `감쇠 ${n.short(run.decay)}` : "감쇠 없음"),
    order: (run) => ({ shuffle: "섞음", fixed: "순서대로", random: "복원 추출" })[run.order],
    seed: (run) => `시드 ${run.seed}`,
    start: ({ start }) => `${start === "zero" ? "0" : n.point(start)}에서 시작`,
    steps: (run) => counted(run.steps, "스텝"),
  },
  current: "현재 실행",
  kept: "남겨 둔 실행",
};
