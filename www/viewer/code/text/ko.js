import { grouped } from "../../../base/text/names.js";

/** @type {typeof import("./en.js").default} */
export default {
  code: "코드",
  language: "프로그래밍 언어",
  copyCode: "코드 복사",
  lines: "코드 목록입니다. 위아래 방향키로 줄을 고르고 Enter를 누르면 그 줄까지 실행합니다.",
  hint: "줄을 누르면 그 줄까지 실행합니다.",
  noStep: "이번 실행에는 그 줄에서 멈추는 단계가 없습니다.",
  wrong: "일부러 틀리게 짠 코드이니 제출하지 마세요.",
  showChange: "바뀐 줄 보기",
  added: "추가:",
  removed: "삭제:",
  state: "상태",
  variables: "변수 목록입니다. 위아래 방향키로 좌표를 하나씩 가리킵니다.",
  pointHint: "좌표를 가리키면 그 칸이 표시됩니다.",
  more: (count) => `${grouped(count)}개 더`,
};
