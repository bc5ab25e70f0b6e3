import type { Advice, Cause, Cure, Stretch } from "../../generated/lab.js";
import type { Facts } from "../en/verdict.js";
import type { Text } from "../languages.js";
import { counted, n } from "./numbers.js";

const steps = (count: number) => counted(count, "스텝");

function distance({ gap, finalLoss }: Advice, { convex }: Facts): string {
  const lowest = convex ? "최솟값" : "찾은 최솟값";
  if (gap === null) return `손실이 ${n.short(finalLoss)}입니다(최솟값은 0)`;
  return gap < 2
    ? `손실이 ${lowest}보다 ${n.short(100 * gap, 2)}% 큽니다`
    : `손실이 ${lowest}의 ${n.short(1 + gap, 2)}배입니다`;
}

function headline(advice: Advice, facts: Facts): string {
  switch (advice.verdict) {
    case "converged":
      if (!advice.convergedAt) return "이미 도착해 있습니다.";
      return `${advice.zigzag ? "지그재그로 " : ""}${steps(advice.convergedAt)} 만에 수렴합니다.`;
    case "slow": {
      if (advice.cause.kind === "nearEnough") return `끝에서 ${distance(advice, facts)}.`;
      const needs =
        advice.needs !== null && advice.needs > facts.steps ? ` ${steps(advice.needs)}이 필요합니다.` : "";
      return `${steps(facts.steps)} 뒤에도 ${distance(advice, facts)}.${needs}`;
    }
    case "noisy":
      if (advice.cause.kind === "nearEnough") return `끝에서 ${distance(advice, facts)}.`;
      return `멈추지 않고 계속 흔들리며, ${distance(advice, facts)}.`;
    case "oscillating":
      return advice.cause.kind === "rateTooLow" ? "움직이지 않습니다." : "수렴하지 않고 계속 진동합니다.";
    case "diverged":
      return "발산합니다.";
    case "stuck":
      return advice.cause.kind === "saddle"
        ? "시작점에 갇혔습니다."
        : `지역 최솟값에 갇혀, ${distance(advice, facts)}.`;
  }
}

/** A clause that ends in “because”. */
function stretch(why: Stretch, { terms, scaled }: Facts): string {
  const name = (term: number | null) => terms[term ?? -1];
  switch (why.kind) {
    case "offset":
      return `${name(why.term)}의 평균(${n.short(why.mean)})이 0이 아니어서 절편과 기울기가 서로 얽히기`;
    case "unequal":
      return why.narrow === null
        ? `${name(why.wide)}의 변동 폭이 절편 항(1)의 약 ${n.short(why.times, 2)}배이기`
        : why.wide === null
          ? `${name(why.narrow)}의 변동 폭이 절편 항(1)의 ${n.short(1 / why.times, 2)}배에 그치기`
          : `${name(why.wide)}의 변동 폭이 ${name(why.narrow)}의 ${n.short(why.times, 2)}배이기`;
    case "range":
      return `범위로 나누면 표준편차가 절편 항(1)의 ${n.short(why.deviation, 2)}배에 그치기`;
    case "correlated": {
      const pair = `${name(why.first)} 항과 ${name(why.second)} 항`;
      const correlation = `상관계수 ${n.correlation(why.correlation)}`;
      return scaled
        ? `${pair}의 상관관계(${correlation})는 각각 스케일링해도 없어지지 않기`
        : `${pair}이 함께 움직이기(${correlation})`;
    }
  }
}

const WHY_SAFE =
  "선형 회귀는 손실이 매끄럽고 볼록한 그릇 하나라서 학습률만 안정적이면 안전하지만, 이 손실에는 골짜기가 여러 개입니다.";

function cause(cause: Cause, facts: Facts): string {
  const rate = `학습률(${n.short(facts.rate, 9)})이`;
  switch (cause.kind) {
    case "sound":
      return "";
    case "startsAtBest":
      return "시작점이 곧 최적해여서 그래디언트가 0입니다.";
    case "round":
      return cause.exact
        ? "등고선이 원이어서 모든 스텝이 최적해를 똑바로 향합니다."
        : "등고선이 원에 가까워서 스텝마다 최적해 쪽으로 갑니다.";
    case "flat":
      return "최적해 가운데 시작점에서 가장 가까운 곳에 멈춥니다.";
    case "optimizer":
      return cause.optimizer === "momentum" || cause.optimizer === "nesterov"
        ? "모멘텀은 같은 방향의 스텝은 쌓고 번갈아 바뀌는 스텝은 상쇄하지만, 최저점을 지나쳤다가 되돌아옵니다."
        : "파라미터마다 스텝을 그래디언트의 크기로 나누므로, 보폭은 경사보다 학습률로 정해집니다.";
    case "nearEnough":
      return "수렴한 것이나 다름없고, 남은 것은 미니배치의 노이즈뿐입니다.";
    case "steadier":
      return "학습률이 작아서 느리지만 안정적입니다. 더 크면 빨리 다가가는 대신 더 먼 곳에서 끝납니다.";
    case "escaped":
      return "하지만 미니배치의 노이즈 덕에 처음의 골짜기를 벗어나 가장 깊은 골짜기에 들어갔습니다.";
    case "oneParameter":
      return "파라미터가 하나이면 스텝마다 접선을 따라 내려가고, 접선이 완만해질수록 조금씩 움직입니다.";
    case "stretched":
      return `등고선의 길이가 ${facts.scaled ? "여전히 " : ""}폭의 ${n.short(cause.ratio, 2)}배입니다. ${stretch(cause.why, facts)} 때문입니다.`;
    case "aboveLimit":
      return `${rate} 이 데이터의 한계(${n.beside(cause.limit, facts.rate)})보다 커서, 스텝마다 최저점을 점점 더 멀리 지나칩니다.`;
    case "atLimit":
      return `${rate} 정확히 한계와 같아서, 스텝마다 골짜기를 건너뛰어 같은 높이에 닿습니다.`;
    case "nearLimit":
      return `${rate} 한계(${n.beside(cause.limit, facts.rate)})에 너무 가까워서, 스텝마다 골짜기를 건너뛰어 거의 같은 높이에 닿습니다.`;
    case "rateTooHigh":
      return `여기서는 ${rate} 너무 커서 스텝이 최저점을 지나칩니다.`;
    case "rateTooLow":
      return `${rate} 너무 작아서 스텝마다 아주 조금만 움직입니다.`;
    case "rateTooHighForBatch":
      return `${counted(cause.batch, "행")}짜리 미니배치에는 ${rate} 너무 큽니다. 배치의 손실 곡면은 전체보다 가파를 수 있습니다.`;
    case "batchNoise":
      return `${counted(cause.batch, "행")}짜리 미니배치마다 최저점이 달라서, 경로를 저마다 자기 쪽으로 끌어당깁니다.`;
    case "shortLastBatch":
      return `에포크의 마지막 배치가 ${counted(cause.size, "행")}뿐이어서 그때마다 경로가 튑니다.`;
    case "decayTooStrong":
      return "학습률 감쇠 때문에 도착하기도 전에 스텝이 작아집니다.";
    case "rmseCycle":
      return `RMSE의 그래디언트는 오차가 줄어도 작아지지 않아서, ${
        cause.limit > 0
          ? `학습률이 ${n.beside(cause.limit, facts.rate)}보다 크면`
          : "오차 없이 맞는 데이터에서는 학습률이 얼마이든"
      } 결국 두 점 사이를 오갑니다.`;
    case "fewSteps":
      return "잘 가고 있으니 스텝 수만 늘리면 됩니다.";
    case "localMinimum":
      return `${WHY_SAFE} 시작점을 옮기면 다른 곳에 도착합니다.`;
    case "saddle":
      return "a와 b가 모두 0인 곳은 최저점이 아닌데도 그래디언트가 0입니다. ";
    case "luckyStart":
      return `가장 깊은 골짜기를 찾았지만, 시작점이 다르면 못 찾을 수도 있습니다. ${WHY_SAFE}`;
  }
}

/** The link, and what comes of following it. */
function remedy({ change, needs }: Cure, facts: Facts): [string, string] {
  const then = needs === null ? "" : `(${steps(needs)}이면 수렴)`;
  switch (change.kind) {
    case "rate":
      return [`학습률 ${n.short(change.rate)} 쓰기`, then];
    case "scaling": {
      const verb = change.scaling === "whiten" ? "백색화하" : facts.scaled ? "표준화하" : "특성 스케일링 켜";
      if (change.rate !== null) return [`${verb}고 학습률 ${n.short(change.rate)} 쓰기`, then];
      return [`${verb}기`, change.steady && needs !== null ? `(같은 학습률로 ${steps(needs)})` : then];
    }
    case "steps":
      return [`${steps(change.steps)} 실행하기`, ""];
    case "start":
      return [`(${change.start.map((part) => n.short(part)).join(", ")})에서 시작하기`, ""];
    case "decay":
      return [`학습률 감쇠 ${change.decay > 0 ? "켜기" : "끄기"}`, then];
    case "batch":
      return [
        `배치 크기 ${n.count(change.batch)} 쓰기`,
        facts.convex ? "" : "(노이즈 덕에 빠져나올 수 있음)",
      ];
  }
}

const FLAT = "손실 곡면에 평평한 방향이 생기고, 똑같이 좋은 해가 무수히 많습니다.";

export const verdict: Text["verdict"] = {
  headline,
  cause,
  cure(cure, facts, index) {
    return [index === 0 ? " 해결책: " : " 또는 ", ...remedy(cure, facts)];
  },
  skipped({ name, undefined: outside, count, rows }) {
    const why = outside ? "정의되지 않는" : "없는";
    return `${name} 값이 ${why} 행 ${counted(count, "개")}를 제외했습니다(${rows.join(", ")}${count > rows.length ? ", …" : ""}번 행).`;
  },
  constant: (terms) => `${terms.join(", ")} 항은 값이 일정해서 손실 곡면에 평평한 방향이 생깁니다.`,
  collinear: (terms) =>
    `${terms.length > 4 ? `${terms.slice(0, 3).join(", ")} 외 ${terms.length - 3}개` : terms.join(", ")} 항이 앞의 항들과 선형 종속이어서 ${FLAT}`,
  fewRows: (rows, parameters) =>
    `${counted(rows, "행")}으로는 파라미터 ${parameters}개를 정할 수 없어서 ${FLAT}`,
  uncentred: "절편이 없으면 스케일링은 나누기만 합니다. 값을 빼면 절편이 생기기 때문입니다.",
  overflowed: (step) => `스텝 ${n.count(step)} 이후에는 오버플로가 일어납니다.`,
};
