// 빈칸 is always a whole hole. One empty cell is "0인 칸".

import { cellName as at, holeName, pieceName } from "../../../base/text/names.js";
import { plain, say } from "../../../base/text/sentence.js";
import { heading } from "./en.js";

/** A template tag that chooses the particle after each value. @type {(strings: TemplateStringsArray, ...values: (string | number)[]) => string} */
export const ko = (strings, ...values) => plain(say(strings, ...values));

/** @type {typeof import("./en.js").default} */
export default {
  chapters: {
    rules: "규칙",
    flood: "BFS·DFS",
    align: "정규화",
    turn: "회전",
    match: "짝 맞추기",
    whole: "전체 흐름",
  },
  chaptersOfLesson: "단원",
  exercisesOfChapter: "연습",
  done: "완료",
  progress: (done, all) => `연습 ${all}개 중 ${done}개 완료`,
  reset: "처음부터 다시",
  confirmReset: "진도를 지우고 처음부터 다시 시작할까요?",
  inCode: "코드로 보면",
  again: "다시",
  next: "다음",
  nextQuestion: "다음 문제",
  skip: "건너뛰기",
  stepBack: "뒤로",
  stepOn: "한 단계",
  predict: "예측",
  goOn: "계속",
  verdict: { right: "정답입니다.", wrong: "아쉽네요." },
  chooseCell: "그림에서 칸을 눌러 답하세요.",
  fits: "놓을 수 있다",
  fitsNot: "놓을 수 없다",
  shape: "모양",
  key: "키",
  hole: (id) => `빈칸 ${holeName(id)}`,
  piece: (id) => `조각 ${pieceName(id)}`,
  turns: (turns) => `${turns * 90}도`,
  inBin: (count) => `조각 ${count}개`,
  cell: {
    wall: "벽",
    cell: "0인 칸",
    waiting: "방문 처리 후 대기 중",
    visited: "탐색을 마친 칸",
    hole: "이미 찾은 빈칸",
    current: "현재 칸",
  },
  flood: {
    order: "탐색 방향 순서",
    queue: "큐 (왼쪽이 앞)",
    stack: "스택 (오른쪽이 맨 위)",
    collected: "모은 칸",
    empty: "비어 있음",
  },
  lists: { before: "지금", shift: "평행이동 후", sort: "정렬 후", turn: "회전 후" },
  exercises: {
    fill: heading(
      "빈칸 채우기",
      "조각은 회전할 수 있고 한 번만 씁니다. 조각 하나로 빈칸 하나를 꼭 맞게 채울 때, 최대 몇 칸을 채울 수 있을까요?",
    ),
    mirror: heading(
      "회전은 되고, 뒤집기는 안 됩니다",
      "예제 2는 조각도 빈칸도 네 칸인데 답이 0입니다. 왜 그럴까요?",
    ),
    neighbours: heading(
      "좌표와 상하좌우",
      "코드가 받는 것은 0과 1로 된 2차원 배열뿐입니다. 좌표는 (행, 열) 순서이고 0부터 셉니다.",
    ),
    queue: heading(
      "큐와 방문 처리",
      "BFS로 이어진 칸을 모두 모으면 빈칸 하나가 나옵니다. 같은 칸이 큐에 두 번 들어가지 않도록 넣을 때 방문 처리를 합니다.",
    ),
    bfs: heading(
      "BFS 따라 하기",
      "큐 맨 앞의 칸을 꺼내고, 상하좌우에서 아직 방문하지 않은 0인 칸을 차례로 큐에 넣습니다.",
    ),
    dfs: heading(
      "DFS 따라 하기",
      "DFS는 큐 대신 재귀를 씁니다. 갈 수 있는 칸이 보이면 바로 들어가고, 막히면 되돌아옵니다.",
    ),
    race: heading(
      "BFS와 DFS 비교",
      "같은 빈칸을 두 방법으로 탐색했습니다. 칸을 눌러 벽을 세우거나 없애 보세요.",
    ),
    shift: heading(
      "정규화 ① 원점으로 평행이동",
      "모양이 같아도 위치가 다르면 좌표가 다릅니다. 그래서 비교하기 전에 원점으로 옮기고 정렬하는데, 이것을 정규화라고 합니다.",
    ),
    sort: heading(
      "정규화 ② 좌표 정렬",
      "좌표는 탐색한 순서대로 담겨 있습니다. 정렬해 두어야 어떤 순서로 찾았든 같은 목록이 됩니다.",
    ),
    compare: heading(
      "좌표 목록 비교",
      "정규화를 마치면 같은 모양은 좌표 목록도 똑같습니다. 이제 두 목록이 같은지만 보면 됩니다.",
    ),
    workbench: heading(
      "조각 회전해 보기",
      "모든 좌표를 (r,c) → (c,−r)로 바꾸면 시계 방향으로 90도 회전합니다. 회전한 뒤에는 꼭 다시 정규화합니다.",
    ),
    turn: heading(
      "좌표 직접 회전하기",
      "행과 열을 맞바꾸고 뒤쪽 값의 부호를 바꾸면 (r,c) → (c,−r)입니다. 음수는 정규화하면 없어집니다.",
    ),
    grid: heading(
      "2차원 배열 회전",
      "높이가 h인 배열은 회전한 뒤 열에 h−1만 더하면 됩니다. 둘을 합친 공식이 (r,c) → (c, h−1−r)입니다.",
    ),
    pour: heading(
      "큐로 배열 회전하기",
      "공식이 기억나지 않아도 됩니다. 한 행씩 큐에 넣었다가 한 열씩 꺼내 채우면 똑같이 회전합니다.",
    ),
    greedy: heading(
      "그리디로 충분한 이유",
      "회전해서 같아지는 모양은 같은 종류입니다. 맞는 조각을 보이는 대로 놓아도 나중에 손해 보는 일이 없을까요?",
    ),
    key: heading(
      "모양을 키로 만들기",
      "네 방향을 각각 정규화한 뒤 사전순으로 가장 앞서는 것을 키로 삼습니다. 같은 종류는 키도 같습니다.",
    ),
    bins: heading(
      "해시로 바로 찾기",
      "키별로 조각 개수를 세어 두면, 조각을 일일이 대 보지 않고 빈칸의 키로 바로 찾을 수 있습니다.",
    ),
    recipe: heading(
      "풀이 순서 정리",
      "풀이에 필요한 것은 모두 손으로 해 봤습니다. 이제 순서대로 이어 봅시다.",
    ),
  },
  fill: {
    ask: (most) => `조각을 끌어다 놓거나, 조각과 빈칸을 차례로 누르세요. ${most}칸을 채워 볼까요?`,
    turn: "회전",
    filled: "채운 칸",
    pickFirst: "먼저 테이블에서 조각을 고르세요.",
    holding: (piece) => ko`조각 ${pieceName(piece)}{을/를} 집었습니다. 회전하거나 놓을 빈칸을 누르세요.`,
    rulings: {
      fits: () => "빈칸에 꼭 맞습니다.",
      gap: (cells) => `${cells}에 틈이 남습니다. 빈칸은 조각 하나로 다 채워야 합니다.`,
      wall: (cells) => `${cells}에서 벽에 걸립니다. 회전하거나 다른 빈칸에 놓아 보세요.`,
      outside: () => "조각이 보드 밖으로 나갑니다. 회전하거나 다른 빈칸에 놓아 보세요.",
      overlap: (cells) => `${cells}에는 이미 다른 조각이 있습니다.`,
    },
    solved: (most) => `답은 ${most}입니다. 남은 조각은 두 빈칸 어디에도 맞지 않습니다.`,
  },
  mirror: {
    ask: "조각을 90도씩 회전해 보세요. 빈칸에 맞는 방향이 있나요?",
    askWhat: "네 방향 모두 맞지 않습니다. 어떻게 해야 맞을까요?",
    turn: "회전",
    choices: { turn: "한 번 더 회전한다", flip: "뒤집는다" },
    sticksOut: (turns) => `${turns ? `${turns * 90}도 회전해도` : "그대로 놓으면"} 벽에 걸립니다.`,
    roundAgain: "네 번 회전하면 제자리입니다. 이미 해 본 방향입니다.",
    flipped:
      "좌우를 뒤집어야 맞는 모양이라 회전만으로는 안 됩니다. 문제에서 뒤집기를 금지하므로 답은 0입니다.",
  },
  neighbours: {
    askCell: (cell) => `${at(cell)} 칸을 눌러 보세요.`,
    askNeighbours: (cell) => `이번에는 ${at(cell)}의 상하좌우에서 0인 칸을 모두 누르세요.`,
    located: ([row, col]) => `${row}행 ${col}열, 코드로는 game_board[${row}][${col}]입니다.`,
    elsewhere: (cell, [row, col]) =>
      `거기는 ${at(cell)}입니다. 행이 먼저이니 ${row}행까지 내려간 다음 ${col}열로 가세요.`,
    found: (cell) => `${at(cell)} 칸은 맞습니다. 하나 더 있습니다.`,
    solved: "이렇게 상하좌우로 이어진 0 덩어리가 빈칸 하나입니다.",
    wall: (cell) => ko`${at(cell)}{은/는} 벽(1)입니다.`,
    apart: (cell, target) =>
      ko`${at(cell)}{은/는} ${at(target)}의 상하좌우가 아닙니다. 대각선도 이어진 것으로 치지 않습니다.`,
  },
  queue: {
    ask: "한 단계씩 넘기면서 큐가 어떻게 바뀌는지 보세요.",
    started: (cell) =>
      ko`배열을 훑다가 0인 칸 ${at(cell)}{을/를} 만났습니다. 방문 처리(•)하고 큐에 넣습니다.`,
    queued: (cell) =>
      ko`옆 칸 ${at(cell)}{은/는} 0이고 아직 방문하지 않았습니다. 방문 처리하고 큐 맨 뒤에 넣습니다.`,
    visited: (cell) => ko`큐 맨 앞의 ${at(cell)}{을/를} 꺼내 좌표 목록에 담고, 상하좌우를 살펴봅니다.`,
    found: (cell, size) =>
      `${at(cell)}에서 더 갈 곳이 없고 큐도 비었습니다. 이 ${size}칸이 빈칸 하나입니다. 조각은 0 대신 1을 따라가면 됩니다.`,
  },
  race: {
    ask: "두 방법의 결과는 어떻게 다를까요?",
    names: ["BFS: 가까운 칸부터", "DFS: 한 길로 끝까지"],
    choices: { cells: "모으는 칸이 다르다", order: "순서만 다르다" },
    nth: (place) => `${place}번째 방문`,
    right: "그러니 손에 익은 쪽을 쓰세요. 다만 좌표가 담기는 순서는 탐색 방법에 따라 달라집니다.",
    wrong: (size) => `색칠된 칸을 보세요. 둘 다 똑같은 ${size}칸입니다.`,
  },
  workbench: {
    askDraw: "원하는 모양을 그리고 회전해 보세요.",
    askFollow: "따라가 볼 칸을 누르거나, 조각을 끌어서 직접 회전해 보세요.",
    name: "모양 그리기",
    moves: ["회전", "평행이동", "정렬"],
    drawing: "칸을 누르면 칠해지고, 다시 누르면 지워집니다.",
    apart: "한 칸 이상 칠하고, 칠한 칸은 모두 상하좌우로 이어 주세요.",
    full: "조각은 최대 여섯 칸입니다. 먼저 한 칸을 지우세요.",
    turned: "(0,0)을 중심으로 회전했습니다. 아래쪽은 왼쪽이 되고, 오른쪽은 아래쪽이 됩니다.",
    shifted: (origin) => ko`모든 좌표에서 행과 열의 최솟값 ${at(origin)}{을/를} 빼서 원점으로 옮겼습니다.`,
    sorted: (turns) =>
      `정렬까지 하면 정규화 끝입니다. 지금까지 ${turns * 90}도 회전했습니다. 더 해 봐도 좋습니다.`,
    fullCircle: "네 번 회전하니 처음 모양으로 돌아왔습니다. 그래서 네 방향만 확인하면 됩니다.",
  },
  pour: {
    ask: "한 단계씩 넘기면서 테이블을 큐로 옮겨 보세요.",
    askColumn: "모두 큐에 넣었습니다. 가장 먼저 나오는 맨 윗줄은 몇 열에 채워야 할까요?",
    columns: { 0: "0열", 1: "1열", 2: "2열" },
    out: (row) => `${row}행을 왼쪽부터 큐에 넣습니다.`,
    in: (col) => `앞의 세 칸을 꺼내 ${col}열을 위에서부터 채웁니다.`,
    wrong: "시계 방향으로 회전하면 맨 윗줄이 맨 오른쪽으로 갑니다.",
    solved: "r행이 N−1−r열로 갔습니다. 공식으로 회전한 것과 똑같습니다.",
  },
  greedy: {
    ask: "조각을 아무 순서로나 모두 눌러 보세요. 맞는 빈칸이 있으면 바로 들어갑니다.",
    askOrder: (filled) => `${filled}칸을 채웠습니다. 순서를 바꾸면 더 채울 수 있을까요?`,
    choices: { more: "더 채울 수도 있다", same: "더 채울 수 없다" },
    placed: (piece) => ko`조각 ${pieceName(piece)}{이/가} 같은 종류의 빈칸에 들어갔습니다.`,
    leftOver: (piece) => ko`조각 ${pieceName(piece)}{은/는} 맞는 빈칸이 없어서 남습니다.`,
    wrong: (filled) =>
      `반대 순서로 놓아도 ${filled}칸입니다. 같은 빈칸에 맞는 조각끼리는 모양이 같아서 어느 것을 넣든 상관없습니다.`,
    right:
      "조각은 같은 종류의 빈칸에만 맞고, 그 안에서는 어느 것을 써도 같습니다. 백트래킹 없이 맞으면 바로 놓으면 됩니다.",
    columns: ["종류", "빈칸", "조각", "채운 칸"],
    total: "합계",
  },
  recipe: {
    ask: (step) => `풀이를 순서대로 골라 보세요. ${step}단계는 무엇일까요?`,
    askWrite: "이게 풀이의 전부입니다. 이제 직접 짜 볼 차례입니다.",
    steps: [
      "BFS나 DFS로 빈칸(0)과 조각(1)의 좌표를 모은다.",
      "모양마다 원점으로 옮기고 정렬한다(정규화).",
      "빈칸마다 칸 수가 같고 아직 안 쓴 조각을 고른다.",
      "회전하고 다시 정규화하면서 네 방향을 비교한다.",
      "맞으면 조각을 사용 처리하고 칸 수를 답에 더한다.",
    ],
    tooEarly: [
      "좌표부터 모아야 정규화할 수 있습니다.",
      "먼저 모든 모양을 비교할 수 있는 꼴로 만들어야 합니다.",
      "비교할 빈칸과 조각부터 골라야 합니다.",
      "아직 맞는 조각을 찾지 않았습니다.",
    ],
    solved: "50×50에서는 모든 조각을 일일이 대 봐도 시간이 넉넉합니다. 가장 이해가 잘 되는 방법으로 짜세요.",
    explore: "전체 코드 살펴보기",
    check: "내 코드 검사하기",
  },
};
