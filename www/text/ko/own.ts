import type { More } from "../languages.js";
import { counted, n } from "./numbers.js";

export const own: More["own"] = {
  damaged:
    "이 링크에 담긴 표는 일부가 빠졌거나 바뀌어 손상되었습니다. 링크를 다시 받거나 파일로 보내 달라고 하세요.",

  preview: "읽은 내용",
  size: (rows, columns) => `${counted(rows, "행")}, ${counted(columns, "열")}`,
  choose: "예측 대상(y)과 특성(x)을 고르세요.",
  sheet: "시트",
  header: "첫 행은 열 이름",
  predict: (column) => `${column} 열 예측하기`,
  use: (column) => `${column} 열을 특성으로 쓰기`,
  kinds: { numbers: "숫자", labels: "범주", text: "텍스트", dates: "날짜", empty: "빈 열" },
  ambiguous: (column, cell, taken) => `${column} 열의 “${cell}” 셀을 읽은 값은 ${taken}입니다.`,
  otherReading: (other) => `다르게 읽기: ${other}`,
  close: "완료",

  pasteTitle: "표 붙여넣기",
  pasteHelp: "스프레드시트에서 셀을 복사해 붙여 넣거나, 한 줄에 한 행씩 입력하세요.",
  pasteExample: "면적, 가격\n1.2, 150\n2.0, 245\n2.6, 280",
  usePasted: "이 표 사용",
  cancel: "취소",

  editor: "점 편집",
  editHelp: "클릭하면 점을 추가하고, 끌면 옮기고, 더블클릭하면 삭제합니다.",
  surface: "점: 방향키로 선택한 점을 옮기고, N과 P로 다른 점을 고르고, Delete로 삭제합니다",
  row: "행",
  rowOf: (rows) => `행 번호, 1부터 ${n.count(rows)}까지`,
  add: "추가",
  remove: "삭제",
  blank: "새로 그리기",
  lastPoint: "마지막 남은 점은 삭제할 수 없습니다.",
  notANumber: (text) => `“${text}” 값은 숫자가 아닙니다.`,
  cannotEdit: (most) => `특성이 하나이고 ${counted(most, "행")} 이하일 때만 점을 편집할 수 있습니다.`,
};
