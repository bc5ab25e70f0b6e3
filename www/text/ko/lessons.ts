import type { More } from "../languages.js";
import { either, n } from "./numbers.js";

export const lessons: More["lessons"] = {
  lesson: "레슨",
  numbered: (ordinal, title) => `${ordinal}. ${title}`,
  stepOf: (part, parts) => `${parts}단계 중 ${part}단계`,
  task: "해 보기:",
  prediction: "나의 예상",
  predictFirst: "먼저 예상해 보세요. 고르면 결과가 나타납니다.",
  notYet: "바꿀 때마다 결과를 바로 확인해 드립니다.",
  right: "맞습니다.",
  wrong: "아쉽습니다.",
  rightAnswer: "정답",
  done: "성공입니다.",
  hint: "힌트:",
  strayed: "이 단계에 필요한 설정이 바뀌었습니다. ‘초기화’를 누르면 되돌아갑니다.",
  back: "이전 단계",
  next: "다음",
  skip: "건너뛰기",
  nextLesson: "다음 레슨",
  finish: "마치기",
  restart: "초기화",
  all: "레슨 목록",
  fullLab: "전체 실험실",
  fullLabHelp: "지금 상태를 전체 실험실에서 살펴본 뒤 돌아올 수 있습니다",
  resume: "레슨으로 돌아가기",
  leave: "닫기",
  close: "레슨 닫기",

  menuHelp: "레슨마다 5분쯤 걸립니다. 모두 실험실에서 직접 실행되며, 앞의 레슨을 바탕으로 합니다.",
  closeMenu: "목록 닫기",
  finished: "마침",

  noLesson: (asked, names) => `“${asked}” 레슨은 없습니다. ${either([...names, "none"])} 중 하나여야 합니다.`,
  noStep: (asked, name, steps) => `“${asked}” 단계는 없습니다. ${name}.1부터 ${name}.${steps}까지 있습니다.`,
  noOwn: "lesson 값이 “own”이지만, 이 페이지에는 직접 만든 레슨이 없습니다.",

  flaws: {
    at: (step, field, cause) =>
      `레슨${step === null ? "" : ` ${step}단계`}${field && `의 “${field}”`}: ${cause}`,
    notJson: (reason) => `레슨이 올바른 JSON이 아닙니다. (${reason})`,
    tooLong: (most) => `레슨은 ${n.count(most)}자를 넘을 수 없습니다.`,
    missing: "이 항목이 빠져 있습니다.",
    object: "{ }로 묶은 객체여야 합니다.",
    list: (least, most) => `항목이 ${least}개에서 ${most}개인 목록이어야 합니다.`,
    text: (most) => `1자에서 ${n.count(most)}자 사이의 글이어야 합니다.`,
    number: "숫자여야 합니다.",
    unknown: (word, known) => `“${word}” 대신 ${either(known)} 중 하나를 써야 합니다.`,
    fact: (name) => `실행 결과에 “${name}” 값은 없습니다.`,
    comparison: (text) => `“${text}” 대신 “convergedAt < 20” 같은 비교식을 써야 합니다.`,
    unordered: (name) => `“${name}” 값은 숫자가 아니므로 = 또는 !=로만 비교할 수 있습니다.`,
    numeric: (name, word, known) =>
      `“${name}” 값은 “${word}” 대신 ${either(["숫자", ...known])} 값과 비교해야 합니다.`,
    range: "min은 max보다 작고, step은 0보다 커야 합니다.",
    noneRight: "선택지 하나에는 “right”: true가 있어야 합니다.",
    both: "한 단계에는 예상과 과제 중 하나만 넣을 수 있습니다.",
  },
};
