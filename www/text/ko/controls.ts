import type { Text } from "../languages.js";
import { counted, n } from "./numbers.js";

export const controls: Text["controls"] = {
  title: "Descent Lab",
  loading: "불러오는 중…",
  settings: "설정",
  dismiss: "닫기",
  cancel: "취소",
  stages: {
    waiting: "파일을 기다리는 중",
    reading: "표를 읽는 중",
    generating: "데이터를 만드는 중",
    surveying: "행을 살펴보는 중",
    solving: "정확한 해를 구하는 중",
    scaling: "스케일링하는 중",
    descending: "경사하강법 실행 중",
  },

  data: "데이터",
  rowCount: (rows) => counted(rows, "행"),
  yourOwn: "직접:",
  openFile: "열기",
  openFileHelp: "CSV, 텍스트, 엑셀 파일 열기",
  paste: "붙여넣기",
  draw: "그리기",
  columns: "열 선택",
  undo: "실행 취소",
  redo: "다시 실행",
  drop: "표 파일을 여기에 놓으세요: CSV, 텍스트, 엑셀",
  lessons: "레슨",
  share: "공유",
  present: "발표",
  language: "언어",
  comparePanel: "실행 비교",

  scaling: "특성 스케일링",
  off: "끄기",
  on: "켜기",
  unscaled: (term) => (term ? `${term} 값을 그대로 씁니다` : "모든 항을 그대로 씁니다"),
  whitened: "상관을 없앤 뒤 표준화합니다",
  scaledAll: (terms) => `항 ${terms}개를 각각 스케일링합니다`,

  rate: "학습률",
  rateField: "학습률 직접 입력",
  auto: "자동",
  autoHelp: "안정적인 학습률을 알아서 고릅니다",
  autoMoved: (from, to) => `${n.short(from)}에서 자동으로 ${to < from ? "낮췄습니다" : "높였습니다"}`,
  fastest: (rate) => `가장 빠름 ${n.short(rate, 2)}`,
  limit: (limit, cycles, fullBatch) =>
    `${fullBatch ? "전체 배치는 " : ""}${limit} 초과 시 ${cycles ? "진동" : "발산"}`,

  batch: "배치 크기",
  batchField: "배치 크기 직접 입력",
  all: "전체",
  ofRows: (rows) => `/ ${n.count(rows)}`,
  batchValue: (size, rows) => `${size === rows ? "전체 " : ""}${counted(size, "행")}`,
  stochastic: "1 (확률적)",
  fullBatch: "전체 배치",

  transport: "재생 조작",
  restart: "처음으로",
  back: "한 스텝 뒤로",
  play: "재생",
  pause: "일시정지",
  forward: "한 스텝",
  scrubber: "재생 위치",
  step: "스텝",
  stepField: "현재 스텝",
  ofSteps: (last) => `/ ${n.count(last)}`,
  speed: "재생 속도",

  runPanel: "시작점, 스텝 수, 정확한 값",
  atStep: (step) => `스텝 ${n.count(step)}`,

  modelPanel: "모델과 특성",
  models: { linear: "선형", sine: "a · sin(b · x)" },

  shapePanel: "데이터 모양 바꾸기",
  shape: {
    rows: "행 수",
    noise: "노이즈",
    dataseed: "데이터 시드",
    correlation: "상관계수",
    ratio: "스케일 비율",
  },

  lossPanel: "옵티마이저, 손실 함수 등",
  losses: {
    "half-mse": "½ 평균제곱오차",
    mse: "평균제곱오차",
    rmse: "평균제곱근오차",
    "half-sse": "½ 오차제곱합",
  },

  workings: "이번 스텝의 계산 과정",
  auditPanel: "내 코드와 비교",
  predictPanel: "예측",
};
