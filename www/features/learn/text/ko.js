import { pieceName } from "../../../base/text/names.js";
import { at } from "../cells.js";
import { ko } from "./questions.ko.js";

/** @type {typeof import("./en.js").default} */
export default {
  chapters: ["규칙", "BFS·DFS", "같은 모양", "회전", "짝 맞추기", "연산량"],
  chaptersOfLesson: "단원",
  exercisesOfChapter: "연습",
  done: "완료",
  progress: (done, all) => `연습 ${all}개 중 ${done}개를 마쳤습니다.`,
  reset: "처음부터 다시",
  confirmReset: "진도를 지우고 처음부터 다시 시작할까요?",
  inCode: "코드로 보면",
  again: "다시",
  next: "다음",
  nextQuestion: "다음 문제",
  skip: "건너뛰기",
  stepBack: "뒤로",
  stepOn: "한 단계",
  exercises: {
    fill: {
      title: "빈칸 채우기",
      intro:
        "조각은 돌릴 수 있고, 한 번만 쓰며, 빈칸 하나를 남김없이 채워야 합니다. 최대 몇 칸을 채울 수 있는지가 답입니다.",
    },
    mirror: {
      title: "뒤집기는 안 됩니다",
      intro: "예제 2는 조각도 빈칸도 네 칸입니다. 그런데 답은 0입니다.",
    },
    neighbours: {
      title: "칸과 이웃",
      intro:
        "프로그램에는 0과 1만 보입니다. 칸은 (행, 열)로 나타내고 0부터 셉니다. 먼저 아래로, 그다음 오른쪽으로 세세요.",
    },
    queue: {
      title: "큐와 방문 표시",
      intro:
        "이어진 칸을 모두 모으는 일이 탐색(플러드 필)입니다. BFS는 칸을 큐에 줄 세우고, 같은 칸이 두 번 들어가지 않게 방문 표시를 합니다.",
    },
    bfs: {
      title: "BFS가 되어 보기",
      intro: "큐의 맨 앞 칸을 꺼낸 뒤, 비어 있고 방문 표시가 없는 이웃을 정해진 순서대로 큐에 넣습니다.",
    },
    dfs: {
      title: "DFS가 되어 보기",
      intro: "DFS에는 큐가 없습니다. 갈 수 있는 첫 이웃으로 곧장 들어가고, 막혔을 때만 되돌아옵니다.",
    },
    race: {
      title: "BFS와 DFS",
      intro: "같은 빈칸을 두 방법으로 탐색했습니다. 칸을 눌러 벽을 세우거나 허물면 둘 다 다시 탐색합니다.",
    },
    shift: {
      title: "원점으로 평행이동",
      intro:
        "같은 모양도 놓인 자리가 다르면 좌표 목록이 다릅니다. 그래서 먼저 원점으로 옮겨 위치를 맞춥니다.",
    },
    sort: {
      title: "칸 정렬하기",
      intro: "칸은 탐색하며 찾은 순서대로 담겨 있습니다. 정렬하면 어떤 순서로 찾았든 같은 목록이 됩니다.",
    },
    compare: {
      title: "목록 비교하기",
      intro: "평행이동과 정렬을 마치면 같은 모양은 같은 목록이 됩니다. 프로그램은 목록만 비교하면 됩니다.",
    },
    workbench: {
      title: "회전 작업대",
      intro:
        "모든 칸에 (r,c) → (c,−r)을 적용하면 시계 방향으로 한 번 돕니다. 그다음 다시 평행이동하고 정렬합니다.",
    },
    turn: {
      title: "직접 돌려 보기",
      intro:
        "두 수를 맞바꾸고 뒤쪽 수의 부호를 바꿉니다: (r,c) → (c,−r). 평행이동 전에는 열이 음수여도 괜찮습니다.",
    },
    grid: {
      title: "격자 전체 돌리기",
      intro:
        "N×N 격자는 늘 N−1열만큼 평행이동하므로, 회전과 평행이동이 식 하나로 합쳐집니다: (r,c) → (c, N−1−r). Python에서는 zip으로도 됩니다.",
    },
    pour: {
      title: "큐로 돌리기",
      intro: "식 없이도 똑같이 돌릴 수 있습니다. 한 행씩 큐에 넣었다가 한 열씩 꺼내 채웁니다.",
    },
    greedy: {
      title: "그리디로 충분한 이유",
      intro:
        "돌려서 같아지는 것끼리 모으면 ‘같은 모양 묶음’이 됩니다. 아무렇게나 놓다가 다른 조각의 자리를 빼앗으면 손해를 볼까요?",
    },
    key: {
      title: "묶음마다 키 하나",
      intro:
        "회전, 평행이동, 정렬로 목록 네 개를 만들고 가장 작은 것만 남깁니다. 이것이 그 모양의 표준형 키입니다.",
    },
    bins: {
      title: "키로 찾기",
      intro:
        "조각을 키별 통에 세어 둡니다. 그러면 조각을 하나하나 볼 필요 없이 빈칸마다 통 하나만 열어 보면 됩니다.",
    },
    cheapest: {
      title: "네 가지 방법, 하나의 답",
      intro: "칸 하나를 보거나 옮기거나 비교하는 일, 조각 하나를 살펴보는 일을 각각 연산 한 번으로 셉니다.",
    },
    growth: {
      title: "연산량은 어떻게 늘어날까요",
      intro:
        "빈칸마다 조각을 모두 대 보면 연산이 빈칸 수 × 조각 수에 비례합니다. 키를 쓰면 칸 수에만 비례합니다.",
    },
    recipe: { title: "하나로 엮기", intro: "풀이의 모든 부분을 손으로 해 보았습니다." },
  },
  fill: {
    ask: (most) => `조각을 끌어다 놓거나, 눌러서 집어 돌린 뒤 빈칸을 고르세요. ${most}칸을 채울 수 있을까요?`,
    turn: "돌리기",
    filled: "채운 칸",
    pickFirst: "먼저 테이블에서 조각을 고르세요.",
    holding: (piece, turns) =>
      ko`조각 ${pieceName(piece)}{을/를} ${turns ? `${turns}번 돌렸습니다` : "집었습니다"}. 돌리거나 빈칸을 고르세요.`,
    rulings: {
      fits: () => "빈칸을 남김없이 채웠습니다.",
      gap: (cells) => `조각 옆 ${cells}에 틈이 남습니다. 조각은 빈칸 하나를 전부 채워야 합니다.`,
      wall: (cells) => `${cells}에서 벽에 걸립니다. 돌려 보거나 다른 빈칸에 놓아 보세요.`,
      outside: () => "조각이 게임 보드 밖으로 나갑니다. 돌려 보거나 다른 빈칸에 놓아 보세요.",
      overlap: (cells) => `${cells}에는 이미 다른 조각이 있습니다.`,
    },
    solved: (most) => `${most}칸, 이것이 답입니다. 마지막 조각은 남은 두 빈칸 어디에도 맞지 않습니다.`,
  },
  mirror: {
    ask: "빈칸 위에서 조각을 돌려 보세요. 맞는 방향이 있을까요?",
    askWhat: "네 방향 모두 맞지 않았습니다. 어떻게 해야 맞을까요?",
    turn: "돌리기",
    choices: { turn: "한 번 더 돌린다", flip: "뒤집는다" },
    sticksOut: (turns, cell) =>
      ko`${turns ? `${turns}번 돌리면` : "그대로 놓으면"} ${at(cell)}{이/가} 벽에 걸립니다.`,
    roundAgain: "네 번 돌리면 제자리입니다. 이미 해 본 방향입니다.",
    flipped:
      "이 조각은 빈칸을 뒤집은 모양(거울상)이라 아무리 돌려도 맞지 않습니다. 뒤집기는 금지이므로 답은 0입니다.",
  },
  neighbours: {
    askCell: (cell) => `${at(cell)} 칸을 고르세요.`,
    askNeighbours: (cell) => ko`이제 ${at(cell)}{과/와} 변으로 이어진, 비어 있는 칸(0)을 모두 고르세요.`,
    located: ([row, col]) => `${row}행 ${col}열, 곧 game_board[${row}][${col}]입니다.`,
    elsewhere: (cell, [row, col]) =>
      `그 칸은 ${at(cell)}입니다. ${row}행까지 내려간 다음 ${col}열까지 오른쪽으로 가세요.`,
    found: (cell, left) =>
      left
        ? ko`${at(cell)}{은/는} 이웃입니다. ${left}개 더 있습니다.`
        : "비어 있는 칸이 변으로 이어지면 빈칸 하나가 됩니다.",
    wall: (cell) => ko`${at(cell)}{은/는} 벽(1)입니다.`,
    apart: (cell, target) =>
      ko`${at(cell)}{은/는} ${at(target)}{과/와} 변이 닿지 않습니다. 상하좌우만 이웃이고 대각선은 아닙니다.`,
  },
  queue: {
    ask: "한 단계씩 넘기면서 큐를 지켜보세요.",
    started: (cell) =>
      ko`한 행씩 훑다가 비어 있는 ${at(cell)}{을/를} 만났습니다. 방문 표시(•)를 하고 큐에 넣습니다.`,
    queued: (cell) =>
      ko`이웃 ${at(cell)}{은/는} 비어 있고 표시도 없습니다. 방문 표시를 하고 큐의 맨 뒤에 넣습니다.`,
    visited: (cell) =>
      ko`큐의 맨 앞에서 ${at(cell)}{을/를} 꺼내 목록에 담습니다. 이제 이 칸의 이웃을 살핍니다.`,
    found: (cell, size) =>
      `${at(cell)}에는 새 이웃이 없고 큐도 비었으니, 이 ${size}칸이 빈칸 하나입니다. 조각도 1을 따라 똑같이 찾습니다.`,
  },
  race: {
    ask: "둘은 무엇이 다를까요?",
    names: ["BFS: 가까운 곳부터", "DFS: 깊은 곳부터"],
    choices: { cells: "모으는 칸이 다르다", order: "순서만 다르다" },
    nth: (place) => `${place}번째 방문`,
    right: "그러니 편한 쪽을 쓰세요. 다만 목록의 순서가 탐색 방법에 따라 달라진다는 점은 기억하세요.",
    wrong: (size) => `색칠된 칸을 보세요. 둘 다 똑같은 ${size}칸을 모읍니다.`,
  },
  workbench: {
    askDraw: "오른쪽 절반에 원하는 모양을 그린 뒤 돌려 보세요.",
    askFollow: "칸을 가리키면 그 칸을 따라갑니다.",
    name: "작업대",
    redraw: "고치기",
    moves: ["회전", "평행이동", "정렬"],
    columns: ["(r,c)", "(c,−r)", "평행이동", "정렬"],
    drawing: "칸을 눌러 모양에 더하거나 뺄 수 있습니다.",
    apart: "모양은 한 칸 이상이어야 하고, 모든 칸이 변으로 이어져야 합니다.",
    refusals: {
      left: "0~3열에 그리세요. 왼쪽 절반은 돌린 모양이 놓일 자리입니다.",
      full: "조각은 최대 여섯 칸입니다. 먼저 한 칸을 빼세요.",
    },
    turned: (name, from, to) => `${name} 칸: ${at(from)} → ${at(to)}. 모양 전체가 (0,0)을 축으로 돌았습니다.`,
    shifted: (name, origin, to) =>
      ko`가장 작은 행과 열인 ${at(origin)}{을/를} 빼면 원점으로 돌아옵니다. ${name} 칸은 이제 ${at(to)}입니다.`,
    sorted: (turns) => `정렬까지 마치면 비교할 수 있습니다. ${turns}번 돌렸습니다. 더 돌려 봐도 좋습니다.`,
    fullCircle: "네 번 돌리면 처음 그린 모양으로 돌아옵니다. 그래서 네 방향만 보면 충분합니다.",
  },
  pour: {
    ask: "한 단계씩 테이블을 큐에 부어 보세요.",
    askColumn: "맨 윗줄 a b c가 가장 먼저 나옵니다. 어느 열을 채워야 할까요?",
    queue: "큐",
    copy: "돌린 결과",
    column: (col) => `${col}열`,
    out: (row) => `${row}행을 왼쪽부터 큐에 넣습니다.`,
    in: (col) => `앞의 세 칸을 꺼내 ${col}열을 위에서부터 채웁니다.`,
    wrong: "시계 방향으로 돌리면 위쪽 변이 오른쪽 변으로 갑니다.",
    solved: "r행이 N−1−r열이 되었습니다. 식으로 돌린 것과 똑같습니다.",
  },
  greedy: {
    ask: "조각을 아무 순서로나 고르세요. 맞는 빈칸이 있으면 바로 들어갑니다.",
    askOrder: (filled) => `이 순서로는 ${filled}칸을 채웠습니다. 순서를 바꾸면 더 채울 수 있을까요?`,
    choices: { more: "더 채울 수도 있다", same: "더 채울 수 없다" },
    tally: (filled, left) => `채운 칸 ${filled} · 남은 조각 ${left}개`,
    placed: (piece) => ko`조각 ${pieceName(piece)}{이/가} 같은 모양의 빈칸에 들어갔습니다.`,
    leftOver: (piece) =>
      ko`조각 ${pieceName(piece)}{과/와} 같은 모양의 빈칸이 남아 있지 않아 이 조각은 쓰지 못합니다.`,
    wrong: (filled) =>
      `순서를 거꾸로 해서 놓아 보았습니다. 역시 ${filled}칸입니다. 한 빈칸을 놓고 다투는 조각은 모양이 같아서 어느 것을 넣든 똑같습니다.`,
    right:
      "조각은 자기 묶음의 빈칸에만 맞고, 묶음 안에서는 어느 것이든 같습니다. 맞으면 바로 놓으세요. 백트래킹은 필요 없습니다.",
    columns: ["묶음", "빈칸", "조각", "채우는 칸"],
    total: "순서와 상관없이",
  },
  cost: {
    ask: (size) => `이 ${size}×${size} 퍼즐을 가장 적은 연산으로 푸는 방법은 무엇일까요?`,
    methods: {
      "rotate-piece": "빈칸마다 크기가 같은 조각을 돌려 가며 대 봅니다.",
      "rotate-table": "테이블 네 개를 만들고 조각과 빈칸을 나란히 따라갑니다.",
      "rotate-board": "보드를 네 번 돌리고 그때마다 빈칸을 새로 찾습니다.",
      canonical: "모양마다 키를 만들고 빈칸의 키로 조각을 찾습니다.",
    },
    works: { flood: "탐색", reshape: "변환", compare: "비교" },
    right: (answer) => `네 방법 모두 답은 ${answer}이지만, 연산은 이 방법이 가장 적습니다.`,
    wrong: (times) => `그 방법의 연산량은 가장 적은 방법의 ${times}배입니다.`,
    askGrowth: (size) => `N을 문제의 최대 크기인 ${size}까지 올려 보세요.`,
    atSize: (size, least, most) => `N = ${size}일 때 연산은 방법에 따라 ${least}~${most}번입니다.`,
    grown: (most) =>
      `연산이 가장 많은 방법도 여기서는 ${most}번뿐입니다. 그러니 가장 잘 이해되는 방법으로 짜세요.`,
    plot: "격자 한 변의 길이 N에 따른 방법별 연산 횟수",
    axis: "격자 한 변의 길이 N",
    showTable: "표로 보기",
    showPlot: "그래프로 보기",
  },
  recipe: {
    ask: (step) => `풀이의 순서를 맞춰 보세요. ${step}단계는 무엇일까요?`,
    askWrite: "이것이 풀이의 전부입니다. 이제 직접 짜 보세요.",
    steps: [
      { does: "빈칸(0)과 조각(1)을 탐색으로 모읍니다.", code: "flood", needs: "" },
      {
        does: "모양마다 원점으로 평행이동하고 정렬합니다.",
        code: "align",
        needs: "모양을 찾기 전에는 평행이동할 목록이 없습니다.",
      },
      {
        does: "빈칸마다 크기가 같고 아직 안 쓴 조각을 고릅니다.",
        code: "for hole",
        needs: "먼저 모든 모양을 비교할 수 있는 목록으로 만들어야 합니다.",
      },
      {
        does: "비교하고, 다르면 회전·평행이동·정렬합니다. 네 방향까지 봅니다.",
        code: "fits",
        needs: "비교하려면 목록으로 정리된 빈칸 하나와 조각 하나가 있어야 합니다.",
      },
      {
        does: "맞으면 조각을 썼다고 표시하고 칸 수를 더합니다.",
        code: "used",
        needs: "아직 맞는 조각을 찾지 않았습니다.",
      },
    ],
    solved: "전체 코드가 실행되는 모습을 살펴보세요. 직접 짠 코드를 검사하면 반례가 있는지 찾아 드립니다.",
    explore: "전체 코드 실행 살펴보기",
    check: "내가 짠 코드 검사하기",
  },
};
