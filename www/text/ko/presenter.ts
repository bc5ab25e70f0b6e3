import type { More } from "../languages.js";

export const presenter: More["presenter"] = {
  bar: "발표 중",
  plots: { all: "전체", contour: "등고선", fit: "회귀", loss: "손실" },
  enlarge: "표시할 그래프",
  keys: "스텝: Page Down, Page Up\n재생: 스페이스 또는 F5\n스케일링: S 또는 B\n그래프: 0 ~ 3",
  leave: "나가기",
};
