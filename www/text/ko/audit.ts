import type { Loss, Scaling, Slip } from "../../generated/tools.js";
import type { More } from "../languages.js";
import { counted, n } from "./numbers.js";

const LOSSES: Record<Loss, string> = {
  "half-mse": "½ 평균제곱오차를 써서 그래디언트에 2가 곱해지지 않습니다",
  mse: "½ 없는 평균제곱오차를 써서 그래디언트에 2가 곱해집니다",
  rmse: "평균제곱오차의 제곱근을 씁니다",
  "half-sse": "행에 대해 평균을 내지 않고 합만 구합니다",
};

const SCALINGS: Record<Scaling, string> = {
  none: "특성을 스케일링하지 않습니다",
  center: "각 특성에서 평균만 빼고 나누지는 않습니다",
  standard: "NumPy처럼 n으로 나눈 표준편차로 표준화합니다",
  "standard-sample": "Octave, R, pandas처럼 n − 1로 나눈 표준편차로 표준화합니다",
  range: "각 특성에서 평균을 뺀 뒤 범위로 나눕니다",
  minmax: "각 특성을 0부터 1까지로 맞춥니다",
  whiten: "특성을 백색화합니다",
};

/** What a program with this cause does. */
function does(cause: Slip): string {
  switch (cause.kind) {
    case "loss":
      return LOSSES[cause.loss];
    case "scaling":
      return SCALINGS[cause.scaling];
    case "sumOfSquares":
      return "½도 평균도 없이 오차제곱합을 그대로 씁니다";
    case "halvedGradient":
      return "미분하면 없어져야 할 ½이 그래디언트에 남아 있습니다";
    case "oneByOne":
      return "파라미터를 같은 그래디언트로 동시에 갱신하지 않고 하나씩 차례로 갱신합니다";
    case "flippedSign":
      return "부호가 뒤집혀서 손실이 커지는 쪽으로 움직입니다";
    case "droppedFirstRow":
      return "첫 행이 빠져 있습니다(열 이름으로 읽었을 수 있습니다)";
    case "skippedFirstRow":
      return "행에 대한 합을 둘째 행부터 구합니다";
    case "droppedLastBatch":
      return "에포크마다 크기가 모자란 마지막 배치를 버립니다";
    case "unshuffled":
      return "행을 표의 순서대로 씁니다";
    case "fullBatch":
      return "스텝마다 모든 행을 씁니다";
    case "zeroStart":
      return "0에서 시작합니다";
    case "unconvertedStart":
      return "데이터의 원래 단위로 된 시작점을 스케일링 후의 파라미터로 그대로 씁니다";
    case "offByOne":
      return `한 스텝 ${cause.extra > 0 ? "더" : "덜"} 실행합니다`;
    case "steps":
      return `${counted(cause.steps, "스텝")} 뒤에 멈춥니다`;
    case "solved":
      return "최적해까지 끝까지 갑니다";
    case "ownUnits":
      return "스케일링 후의 파라미터가 아니라 원래 단위의 계수를 출력합니다";
    case "interceptLast":
      return "절편을 맨 뒤에 둡니다";
  }
}

export const audit: More["audit"] = {
  prompt: (symbols, steps) =>
    `내 프로그램이 ${counted(steps, "스텝")} 뒤에 출력한 ${symbols} 값을 붙여 넣으세요`,
  compare: "비교",
  clear: "지우기",
  searching: "흔한 원인을 시험하는 중",
  stale: "그사이 설정이 바뀌었습니다. 다시 비교하세요.",
  count: (found, expected, names) =>
    `붙여 넣은 숫자는 ${counted(found, "개")}인데 모델의 파라미터는 ${counted(expected, "개")}입니다: ${names}.`,
  tooLong: (most) => `${counted(most, "자")}를 넘습니다. 파라미터만 붙여 넣으세요.`,
  yours: "내 값",
  ours: (step) => `스텝 ${n.count(step)}`,

  matches: "일치합니다.",
  toDigits: (step) => `주어진 자릿수까지 실험실의 스텝 ${n.count(step)} 값과 같습니다.`,
  hides: (count) =>
    `흔한 실수 가운데 ${counted(count, "가지")}는 이 자릿수로는 드러나지 않습니다. 확실히 하려면 자릿수를 더 출력하거나 몇 스텝만 실행해 비교하세요.`,
  explained: "다릅니다.",
  one: "프로그램이 다음과 같으면 이 값이 나옵니다.",
  several: "이 자릿수로는 다음 경우를 구별할 수 없습니다. 어느 쪽이든 이 값이 나옵니다.",
  vague: "자릿수가 적어 판단할 수 없습니다.",
  vagueAgrees: "실험실의 값과 맞지만, 다른 많은 경우와도 맞습니다. 자릿수를 더 출력하세요.",
  vagueDiffers: "실험실의 값과 다르지만, 엉뚱한 원인이 우연히 맞을 수 있습니다. 자릿수를 더 출력하세요.",
  overflowed: "내 값에 오버플로가 일어났습니다.",
  overflowsToo: "실험실도 마찬가지입니다. 이 설정에는 학습률이 너무 큽니다.",
  overflowsAlone:
    "실험실은 그렇지 않습니다. 오버플로 뒤에는 비교할 숫자가 남지 않으니 몇 스텝만 실행해 비교하세요.",
  overflowing: "프로그램이 다음과 같아도 오버플로가 일어납니다.",
  unexplained: "시험한 어떤 경우에도 이 값은 나오지 않습니다.",
  tried:
    "흔한 원인을 하나씩, 또 둘씩 묶어 실행해 보았습니다. 데이터, 학습률, 시작점을 확인하고 한 스텝만 실행해 비교하세요.",
  close: (digits) =>
    `실험실의 값과 유효숫자 ${counted(digits, "자리")}까지 같습니다. 32비트 부동소수점을 쓰거나 데이터를 다르게 반올림하면 그만큼 차이 날 수 있습니다.`,
  shuffled: "행을 섞는 순서는 실험실과 같을 수 없으니, 양쪽 모두 표의 순서대로 쓰세요.",
  causes: (causes) => causes.map(does).join(". 그리고 "),
  doTheSame: "실험실도 똑같이 하기",
};
