import type { More } from "../languages.js";
import { n } from "./numbers.js";

export const compare: More["compare"] = {
  keep: "이 실행 남겨 두기",
  keepHelp: "이후의 실행이 그 위에 그려집니다.",
  clear: "지우기",
  classics: "예시",
  presets: { scaling: "스케일링 전후", rates: "학습률", batches: "배치 크기", optimizers: "옵티마이저" },
  restore: "남겨 둔 실행 되살리기",
  justKept: "이 실행을 남겨 두었습니다.",
  changeSomething: "설정을 바꾸면 새 실행이 그 위에 그려집니다.",
  bySteps: (best, worst) =>
    `${best[0]}에서는 ${n.count(best[1])}스텝 만에 수렴하고, ${worst[0]}에서는 ${n.count(worst[1])}스텝이 걸립니다.`,
  byWork: (best, worst) =>
    `손실을 99% 내려가기까지 ${best[0]}에서는 ${n.count(best[1])}행을, ${worst[0]}에서는 ${n.count(worst[1])}행을 처리합니다.`,
  byLoss: (best, worst) =>
    `마지막 손실이 ${best[0]}에서는 ${n.steady(best[1])}, ${worst[0]}에서는 ${n.steady(worst[1])}입니다.`,
  level: "실행들의 결과가 거의 같습니다.",
  diverging: (names) => `${names.join(" 및 ")}에서는 발산합니다.`,
  because: (name, cause) => `${name}에서는 ${cause}`,
  table: "실행 목록",
  run: "실행",
  verdict: "판정",
  steps: "필요한 스텝",
  touched: "처리한 행",
  near: "99%까지의 행",
  loss: "마지막 J",
  forecast: (count) => `≈ ${n.count(count)}`,
  remove: (name) => `${name} 삭제`,
};
