import type { More } from "../languages.js";
import { n } from "./numbers.js";

export const compare: More["compare"] = {
  keep: "이 실행 남겨 두기",
  keepHelp: "이후의 실행이 그 위에 그려집니다.",
  clear: "지우기",
  classics: "바로 비교하기",
  presets: { scaling: "스케일링 전후", rates: "학습률", batches: "배치 크기", optimizers: "옵티마이저" },
  table: "실행 목록",
  run: "실행",
  verdict: "판정",
  steps: "필요한 스텝",
  touched: "처리한 행",
  loss: "마지막 J",
  forecast: (count) => `≈ ${n.count(count)}`,
  remove: (name) => `${name} 삭제`,
};
