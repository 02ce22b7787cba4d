// The words of the two help dialogs.

const en = {
  ruleSentences: [
    "Fill the holes of game_board (joined 0s) with the pieces on the table (joined 1s), using each piece at most once, turned as you like but never flipped.",
    "A piece must fill one whole hole exactly, and the answer is the most cells that can be filled.",
  ],
  tryRules: "Try it by hand",
  problemLink: "The problem on Programmers",
  keyList: [
    ["Space", "Play or pause"],
    ["← →", "One step back or forward, at the size chosen in Options"],
    ["Page Up / Down", "The same, for a presenter's clicker"],
    ["Shift + ← →", "One shape back or forward"],
    ["Home / End", "Go to the start or the end"],
    ["[ ]", "Slower or faster"],
    ["+ − 0", "Zoom in, out, or show all (on the picture)"],
    ["W A S D", "Move the view (on the picture)"],
    ["↑ ↓", "Follow another cell through a turn (on the picture)"],
    ["Esc", "Leave Projector"],
    ["Ctrl + V", "Load a pasted puzzle"],
  ],
};

/** @type {typeof en} */
const ko = {
  ruleSentences: [
    "game_board의 빈칸(이어진 0)을 table의 조각(이어진 1)으로 채우되, 조각은 한 번씩만 쓰고 돌릴 수는 있어도 뒤집을 수는 없습니다.",
    "조각 하나가 빈칸 하나를 빈틈없이 채워야 하며, 이렇게 채울 수 있는 칸 수의 최댓값이 답입니다.",
  ],
  tryRules: "직접 해 보기",
  problemLink: "프로그래머스에서 문제 보기",
  keyList: [
    ["Space", "재생, 일시정지"],
    ["← →", "이동 단위만큼 이전, 다음"],
    ["Page Up / Down", "위와 같음(발표용 리모컨)"],
    ["Shift + ← →", "모양 하나씩 이전, 다음"],
    ["Home / End", "처음으로, 끝으로"],
    ["[ ]", "느리게, 빠르게"],
    ["+ − 0", "확대, 축소, 전체 보기(그림에서)"],
    ["W A S D", "화면 옮기기(그림에서)"],
    ["↑ ↓", "회전할 때 따라갈 칸 바꾸기(그림에서)"],
    ["Esc", "발표 모드 끝내기"],
    ["Ctrl + V", "퍼즐 붙여넣기"],
  ],
};

export const HELP = { en, ko };
