import type { Text } from "../languages.js";

const [size, price] = ["면적 size (1,000 ft²)", "가격 price (천 달러)"];

export const data: Text["data"] = {
  names: {
    houses: "주택 가격",
    ames: "에임스 전체 거래 (원래 단위)",
    penguins: "펭귄",
    textbook: "스케일이 다른 두 특성",
    pair: "상관된 두 특성",
    line: "노이즈가 섞인 직선",
    curve: "증가하는 곡선",
    powers: "면적 1,000까지의 3차식",
    wave: "물결 (비볼록)",
    own: "내 표",
  },
  credits: {
    houses: "아이오와주 에임스의 거래",
    ames: "아이오와주 에임스의 거래",
    penguins: "파머 기지 LTER",
  },
  // The column's own name stays, since the equation and the terms use it.
  units: {
    houses: { size, price, age: "연식 age (년)" },
    curve: { size, price },
    powers: { size: "면적 size (m²)", price },
  },
  real: "실제 데이터",
  made: "설명용으로 만든 데이터",
};
