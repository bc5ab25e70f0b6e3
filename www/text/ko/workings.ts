import type { More } from "../languages.js";
import { counted, n } from "./numbers.js";

export const workings: More["workings"] = {
  close: "닫기",
  predict: "예측하기",
  measure: "손실 재기",
  gradient: "그래디언트 구하기",
  update: "한 스텝 내려가기",
  row: "행",
  moreRows: (count) => `외 ${counted(count, "행")}`,
  overBatch: (size) => `이번 배치의 ${counted(size, "행")} 기준`,
  chainRule: "연쇄 법칙에 따라, 제곱근 때문에 그래디언트를 J로 나눕니다.",
  fullGradient: "전체 행:",
  scaled: "스케일링 후의 값입니다. 데이터의 원래 단위로 쓴 이번 스텝의 모델:",
  adamCount: (update) => `이번 갱신은 t = ${n.count(update)}입니다. 성분마다 따로 계산합니다.`,
  lastStep: "마지막 스텝입니다.",
  sineColumns: "G는 각 행의 예측값을 a와 b로 편미분한 값입니다.",
};
