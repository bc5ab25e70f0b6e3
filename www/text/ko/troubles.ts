import type { Back, Trouble } from "../../engine/refusal.js";
import type { Expected, Form, Limit } from "../../generated/lab.js";
import { either, n } from "./numbers.js";

const limits: Record<Limit, string> = {
  rows: "행 수",
  columns: "열 수",
  terms: "항(x) 수",
  power: "항(x)의 차수",
  steps: "스텝 수",
  cells: "행 수 × 항(x) 수",
  history: "모든 실행을 합친 스텝 수 × 파라미터 수",
  runs: "비교할 실행(compare) 수",
};

const whole = (count: number) => count.toLocaleString("ko");

function form(form: Form): string[] {
  switch (form.kind) {
    case "word":
      return [];
    case "words":
      return ["all", "none"];
    case "whole":
      return [`${form.least} 이상 ${whole(form.most)} 이하의 정수`];
    case "between":
      return [`${n.short(form.least)} 이상 ${n.short(form.most)} 이하의 수`];
    case "positive":
      return ["양수"];
    case "fraction":
      return ["0 이상 1 미만의 수"];
    case "numbers":
      return ["숫자 목록"];
    case "pair":
      return ["서로 다른 두 파라미터의 번호(예: 0,2)"];
    case "name":
      return ["열 이름"];
    case "runs":
      return ["실행 목록(예: rate=0.1; rate=0.3&batch=8)"];
    case "names":
      return ["항 목록"];
  }
}

function accepted(expected: Expected): string {
  const words =
    expected.form.kind === "words" ? [`${expected.words.join(", ")} 중에서 고른 목록`] : expected.words;
  return either([...form(expected.form), ...words]);
}

const cameBack: Record<Back, string> = {
  scenario: " 설정과 데이터를 그대로 둔 채 다시 시작했습니다.",
  firstScreen: " 첫 화면으로 돌아왔습니다. 불러온 표가 있다면 ‘데이터’ 메뉴에 그대로 있습니다.",
  nothing: " 다시 시작하지 못했습니다. 페이지를 새로 고치세요.",
};

const meant = (nearest: string | null) => (nearest ? ` 혹시 “${nearest}”인가요?` : "");

export function describe(trouble: Trouble): string {
  switch (trouble.kind) {
    case "inRun":
      return `compare의 ${trouble.run}번째 실행: ${describe(trouble.fault)}`;
    case "sharedSetting":
      return `${trouble.key} 설정은 모든 실행이 함께 쓰므로 실행마다 따로 정할 수 없습니다.`;
    case "notATable":
      return "load()에는 File, Blob 또는 문자열을 넘겨야 합니다.";
    case "unknownKey":
      if (trouble.key === "src")
        return "src 설정은 요소의 속성으로만 쓸 수 있습니다. 링크만으로 브라우저가 파일을 가져오는 일을 막기 위해서입니다.";
      return `“${trouble.key}” 설정은 없습니다.${meant(trouble.nearest)}`;
    case "badValue":
      return `${trouble.key} 설정에 “${trouble.value}” 값은 쓸 수 없습니다. 쓸 수 있는 값은 ${accepted(trouble.expected)}입니다.`;
    case "unknownColumn":
      return `${trouble.key} 설정에 쓴 “${trouble.name}” 열이 데이터에 없습니다.${meant(trouble.nearest)}`;
    case "notNumeric":
      return `“${trouble.name}” 열은 숫자가 아니어서 ${trouble.key} 설정에 쓸 수 없습니다.${trouble.example ? ` “${trouble.example}” 같은 항은 쓸 수 있습니다.` : ""}`;
    case "unknownLevel":
      return `“${trouble.column}” 열에는 “${trouble.level}” 값이 없습니다. 이 열의 값은 ${either(trouble.levels)}입니다.`;
    case "noTerms":
      return "모델에는 항(x)이 하나 이상 있어야 합니다.";
    case "sineTerms":
      return `사인 모델에는 항(x)이 하나만 있어야 하는데 ${trouble.found}개가 있습니다.`;
    case "startLength":
      return `start 설정에는 파라미터마다 하나씩 숫자 ${trouble.expected}개가 필요한데 ${trouble.found}개가 있습니다.`;
    case "startTooFar":
      return "start 값이 데이터에서 너무 멀어, 손실이 숫자로 나타낼 수 없을 만큼 큽니다.";
    case "noUsableRows":
      return `쓸 수 있는 행이 없습니다. 다른 항에 값이 있는 행마다 “${trouble.name}” 값이 ${trouble.undefined ? "정의되지 않습니다" : "비어 있습니다"}.`;
    case "magnitude":
      return `“${trouble.name}” 값의 크기가 ${trouble.large ? "10¹⁰⁰보다 커서" : "모두 10⁻¹⁰⁰보다 작아서"} 안전하게 제곱할 수 없습니다. 단위를 바꾸세요.`;
    case "pastLimit":
      return `${limits[trouble.limit]}의 한도는 ${whole(trouble.most)}인데 지금은 ${whole(trouble.found)}입니다.`;
    case "needsTable":
      return `“${trouble.name}” 데이터를 아직 불러오지 못했습니다.`;
    case "noOwnTable":
      return "data 설정이 “own”인데 표가 함께 오지 않았습니다. 너무 큰 표는 링크에 담기지 않으니 표를 다시 불러오세요.";
    case "tooFewNumbers":
      return "표에는 숫자 열이 두 개 이상 있어야 합니다.";
    case "damagedTable":
      return "표가 손상되었습니다. 열들이 서로 맞지 않습니다.";
    case "worded":
      return trouble.message;
    case "newerLink":
      return `이 링크의 형식(“${trouble.version}”)은 지금 버전의 실험실에서 읽을 수 없습니다.`;
    case "missingValue":
      return `예측하려면 “${trouble.name}” 값이 필요합니다.`;
    case "unreachable":
      return `${trouble.url} 파일을 가져오지 못했습니다. 네트워크가 끊겼거나, 서버가 이 페이지의 접근을 허용하지 않을 수 있습니다(CORS).`;
    case "httpStatus":
      return `${trouble.url} 파일을 가져오지 못했습니다. 서버의 응답 코드는 ${trouble.status}입니다.`;
    case "wrongContent":
      return `${trouble.url} 주소에서 받은 것은 실험실의 파일이 아닙니다. 서버가 로그인 페이지 같은 다른 내용을 보냈습니다.`;
    case "damagedFile":
      return `이 파일은 손상되었거나 중간에 잘렸습니다(${trouble.name} 부분). 파일을 새로 받으세요.`;
    case "noWasm":
      return "실험실에는 WebAssembly가 필요한데 이 브라우저에서는 꺼져 있습니다.";
    case "wasmForbidden":
      return "이 페이지의 Content-Security-Policy가 WebAssembly를 막고 있습니다. script-src에 'wasm-unsafe-eval'을 추가해야 합니다.";
    case "noSimd":
      return "이 브라우저는 실험실에 필요한 WebAssembly SIMD를 지원하지 않습니다. 브라우저를 업데이트하거나 다른 브라우저를 쓰세요.";
    case "wasmRefused":
      return `브라우저가 실험실의 WebAssembly를 실행하지 못했습니다. (${trouble.reason})`;
    case "scriptMissing":
      return `실험실의 이 부분을 불러오지 못했습니다. 페이지를 새로 고쳐 다시 시도하세요. (${trouble.reason})`;
    case "notReady":
      return "아직 실행 결과가 없습니다. ready 프로미스를 기다리세요.";
    case "crashed":
      return `실험실에 내부 오류가 생겼습니다.${trouble.back ? cameBack[trouble.back] : ""} (${trouble.reason})`;
  }
}
