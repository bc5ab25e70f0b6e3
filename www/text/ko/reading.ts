import type { Bound, Flaw, Format, Note } from "../../generated/reader.js";
import type { More } from "../languages.js";
import { counted } from "./numbers.js";

const WANTED = "CSV, TSV, 일반 텍스트, .xlsx 파일을 읽을 수 있습니다.";
const COPY = "안에 있는 표를 복사해서 여기에 붙여 넣으세요.";

const formats: Record<Format, string> = {
  image: `이 파일은 표가 아니라 이미지입니다. ${WANTED}`,
  pdf: `이 파일은 표가 아니라 PDF입니다. ${COPY}`,
  oldWorkbook:
    "예전 형식의 오피스 파일(.xls)이거나 암호가 걸린 통합 문서입니다. 암호 없이 .xlsx 또는 CSV 형식으로 저장하세요.",
  otherWorkbook:
    "이 형식의 통합 문서(.ods, .xlsb, .numbers)는 읽을 수 없습니다. .xlsx 또는 CSV 형식으로 저장하세요.",
  document: `이 파일은 표가 아니라 문서입니다. ${COPY}`,
  archive: "압축 파일입니다. 압축을 풀고 안에 있는 표를 여세요.",
  markup: "표가 아니라 웹 페이지나 XML입니다. 링크에서 받았다면 원본 파일의 링크를 쓰세요.",
  json: `표가 아니라 JSON입니다. ${WANTED}`,
  binary: `이 파일에는 텍스트가 아닌 이진 데이터가 들어 있습니다. ${WANTED} 그런 파일이 맞다면 UTF-8로 다시 저장하세요.`,
};

function bound(bound: Bound, most: number): string {
  const [count, size] = [most.toLocaleString("ko"), `${most / 1e6} MB`];
  return {
    bytes: `파일 크기의 한도는 ${size}인데 이 파일은 더 큽니다.`,
    unzipped: `압축을 푼 크기의 한도는 ${size}인데 이 통합 문서는 더 큽니다. 시트를 CSV로 저장하세요.`,
    rows: `행 수의 한도는 ${count}개인데 이 표는 더 많습니다.`,
    columns: `열 수의 한도는 ${count}개인데 이 표는 더 많습니다.`,
    cells: `셀 수(행 × 열)의 한도는 ${count}개인데 이 표는 더 많습니다.`,
    rowBytes: `한 행의 한도는 ${size}인데 이 파일에는 더 긴 행이 있습니다.`,
  }[bound];
}

function flaw(flaw: Flaw): string {
  switch (flaw.kind) {
    case "empty":
      return "내용이 비어 있어 읽을 표가 없습니다.";
    case "notATable":
      return formats[flaw.format];
    case "pastBound":
      return bound(flaw.bound, flaw.most);
    case "damagedWorkbook":
      return "통합 문서가 손상되어 읽을 수 없습니다. 다시 내려받거나 스프레드시트에서 다시 저장하세요.";
    case "unknownSheet":
      return `통합 문서에 “${flaw.name}” 시트가 없습니다. 있는 시트는 ${flaw.sheets.map((name) => `“${name}”`).join(", ")}입니다.`;
    case "openQuote":
      return `${flaw.line}번째 줄에서 셀을 여는 큰따옴표(")가 닫히지 않았습니다. 닫거나 지우세요.`;
    case "unevenRows":
      return `${flaw.line}번째 줄에는 셀이 ${counted(flaw.found, "개")}인데 표의 열은 ${counted(flaw.expected, "개")}입니다. ${
        flaw.found > flaw.expected
          ? "모든 열에 이름을 붙이고, 구분 기호가 들어 있는 셀은 큰따옴표로 묶으세요."
          : "값이 없는 곳에는 NA라고 쓰세요."
      }`;
    case "oneColumn":
      return "열이 하나뿐입니다. 회귀에는 숫자 열이 두 개 필요합니다. 쉼표, 세미콜론, 탭 또는 공백으로 열을 구분하세요.";
    case "noRows":
      return "텍스트 한 줄만 있고 데이터 행이 없습니다.";
    case "tooFewNumbers":
      return `회귀에는 숫자 열이 두 개 필요한데 이 표에는 ${flaw.numeric === null ? "하나도 없습니다" : `“${flaw.numeric}” 열뿐입니다`}.${flaw.example === null ? "" : ` “${flaw.example}” 같은 셀은 숫자가 아닙니다.`}`;
  }
}

function note(note: Note): string {
  if (note.kind === "percent") return `“${note.column}” 열은 백분율이며, 12%는 12로 읽습니다.`;
  const { count, first } = note;
  const line = `${first.line}번째 줄(“${first.text}”)`;
  const these = `${line}${count > 1 ? ` 외 ${counted(count - 1, "줄")}` : ""}은`;
  switch (note.kind) {
    case "titles":
      return `${these} 데이터보다 위에 있어서 제외했습니다.`;
    case "comments":
      return `${these} 주석이어서 제외했습니다.`;
    case "footer":
      return `${these} 합계나 비고여서 제외했습니다.`;
    case "secondTable":
      return `${line}에서 시작하는 다른 표는 제외했습니다.`;
    case "uneven":
      return `${these} 셀 개수가 맞지 않아 모든 값을 결측값으로 처리합니다.`;
    case "short":
      return `${these} 일찍 끝나서 뒤쪽 값을 결측값으로 처리합니다.`;
    case "strays":
      return count > 1
        ? `“${note.column}” 열의 셀 ${counted(count, "개")}는 숫자로 읽을 수 없어 결측값으로 처리합니다. 처음 나오는 곳은 ${line}입니다.`
        : `“${note.column}” 열의 ${line}은 숫자로 읽을 수 없어 결측값으로 처리합니다.`;
  }
}

export const reading: More["reading"] = {
  flaw,
  note,
  unreadable: "파일을 열지 못했습니다. 폴더이거나, 고른 뒤에 옮겨졌거나 바뀌었을 수 있습니다.",
};
