import type { More } from "../languages.js";

export const exported: More["exported"] = {
  plots: { contour: "등고선", fit: "회귀 그래프", loss: "손실 곡선" },
  nth: (title, number) => `${title} ${number}`,
  run: "모든 스텝",
  program: "NumPy 프로그램",
  data: "사용 중인 데이터",
  as: (title, format) => `${title}: ${format}`,
  needsData: (file) =>
    `표가 너무 커서 프로그램에 넣지 못했습니다. 프로그램이 ${file} 파일을 읽으므로 “사용 중인 데이터”를 같은 폴더에 저장하세요.`,
  noPicture: "브라우저가 PNG 파일을 만들지 못했습니다.",
  writing: "파일을 쓰는 중",
  columns: {
    step: "스텝",
    touched: "처리한 행 수",
    loss: (loss) => `손실 (${loss})`,
    ofRun: (heading, run) => `${heading} [${run}]`,
  },
  remarks: {
    about: "Descent Lab이 실행한 그대로의 경사하강법입니다. Python 3와 NumPy가 필요합니다.",
    data: "데이터.",
    dataFile: "데이터. Descent Lab에서 “사용 중인 데이터”로 내보낸 파일입니다.",
    skipped: "값이 없는 항이 하나라도 있는 행은 제외합니다.",
    terms: "X에는 항마다 열이 하나씩 있고, y는 예측 대상입니다.",
    scaling: "특성 스케일링. 새로운 행에도 같은 값을 빼고 같은 값으로 나누어야 합니다.",
    uncentred: "특성 스케일링. 값을 빼면 절편이 생기므로 나누기만 합니다.",
    whitening: "백색화: 각 항에서 앞의 항들과 겹치는 부분을 없앱니다.",
    ones: "1로 채운 열을 붙이면 첫 번째 파라미터가 절편이 됩니다.",
    model: "모델, 손실, 그리고 각 파라미터에 대한 손실의 그래디언트.",
    ownUnits: "같은 모델을 데이터의 원래 단위로 나타낸 것.",
    random: "실험실이 쓰는 난수(0부터 2³² − 1까지). np.random을 써도 되지만 배치가 똑같지는 않습니다.",
    batches: "에포크마다 각 미니배치에 들어가는 행.",
    start: "시작점.",
    scaledStart: "데이터의 원래 단위에서 스케일링 후의 단위로 옮긴 시작점.",
    descent: "스텝마다 그래디언트 전체를 먼저 구한 다음, 모든 파라미터를 동시에 갱신합니다.",
    overflow: "이 실행은 발산하므로, 오버플로가 일어나기 전에 멈춥니다.",
  },
};
