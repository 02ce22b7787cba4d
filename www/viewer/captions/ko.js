// What happened and why, for every kind of event, in Korean.

import { ordinal } from "../../base/text/korean.js";
import { say } from "../../base/text/sentence.js";
import { cell, col, FORMULA, MATRIX_FORMULA, row, same, wrong } from "./context.js";

/** @import { Captions, Context, Lines } from "./context.js" */

/** @type {Record<import("../../core/types.js").Phase, Lines>} */
const PHASES = {
  "find-holes": [
    say`game_board를 한 행씩 훑으며 빈칸을 찾습니다.`,
    say`상하좌우로 이어진 0 덩어리가 빈칸 하나입니다.`,
  ],
  "find-pieces": [
    say`table을 한 행씩 훑으며 조각을 찾습니다.`,
    say`상하좌우로 이어진 1 덩어리가 조각 하나입니다.`,
  ],
  "turn-table": [
    say`라벨을 붙인 테이블을 돌려 복사본 세 개를 만듭니다.`,
    say`테이블 네 개에 모든 조각의 네 방향이 다 들어 있습니다.`,
  ],
  match: [
    say`빈칸을 하나씩 골라 남은 조각을 차례로 대 봅니다.`,
    say`맞는 조각은 어차피 다 같은 모양이니, 처음 맞는 것을 바로 놓아도 됩니다.`,
  ],
  round: [
    say`새 라운드입니다. 보드를 돌린 뒤 남은 빈칸을 모두 확인합니다.`,
    say`네 라운드를 거치면 빈칸마다 네 방향을 모두 확인하게 됩니다.`,
  ],
  "key-pieces": [
    say`조각마다 키를 구하고, 키별로 개수를 셉니다.`,
    say`키는 모양을 어떻게 돌려도 변하지 않습니다.`,
  ],
  "look-up": [
    say`빈칸마다 키를 구하고, 그 키의 조각이 있는지 찾습니다.`,
    say`조각을 일일이 대 볼 필요 없이 키로 한 번만 찾으면 됩니다.`,
  ],
};

const TIES = say`실수: 행 + 열로 정렬하면 합이 같은 칸끼리는 원래 순서가 그대로 남습니다.`;

/** @type {(count: number, onward: string, back: string) => string} */
const way = (count, onward, back) => `${count < 0 ? back : onward} ${Math.abs(count)}칸`;

/** @param {Context} c */
const moved = ({ followed: f }) =>
  f && !same(f.before, f.after)
    ? say`${f.mark} 칸은 ${cell(f.before)}에서 ${cell(f.after)}{으로/로} 갑니다. `
    : [];

/** @param {Context} c */
const reordered = ({ followed: f }) =>
  f && f.places[0] !== f.places[1]
    ? say`${f.mark} 칸은 ${ordinal(f.places[0])}에서 ${ordinal(f.places[1])}로 갑니다. `
    : [];

/** @type {Captions["events"]["compared"]} */
function fitted(e, c) {
  if (c.mistake === "direction-path")
    return [
      say`${c.piece}{과/와} ${c.hole}의 방향 목록이 같아서 같은 모양으로 판단합니다.`,
      c.miss
        ? say`실수: 실제로는 ${wrong(c.miss.at)}에서 어긋나는 다른 모양입니다.`
        : say`이번에는 모양도 정말 같습니다.`,
    ];
  if (c.pieceSize < c.holeSize)
    return [
      say`${c.piece}의 모든 칸이 ${c.hole} 안에 들어가서 맞는다고 판단합니다.`,
      say`실수: 조각 옆에 틈이 ${c.holeSize - c.pieceSize}칸 남습니다.`,
    ];
  const what = say`두 ${c.strategy === "rotate-matrix" ? "배열" : "목록"}이 같으니 ${c.piece}{은/는} ${c.hole}에 꼭 맞습니다.`;
  if (e.turns >= 4) return [what, say`실수: 뒤집은 모양인데, 규칙상 조각은 뒤집을 수 없습니다.`];
  if (c.strategy === "rotate-matrix") return [what, say`크기도 같고, 모든 자리의 0과 1도 같습니다.`];
  return [
    what,
    e.turns
      ? say`${e.turns}번 회전하고 그때마다 정규화했더니 좌표가 모두 일치합니다.`
      : say`둘 다 정규화해 두었으니 == 한 번이면 같은 모양인지 알 수 있습니다.`,
  ];
}

/** @type {Captions["events"]["compared"]} */
function missed(e, c) {
  const { miss } = c;
  const entry = ordinal(e.matched + 1);
  if (c.mistake === "direction-path")
    return [say`${c.piece}{과/와} ${c.hole}의 방향 목록이 ${entry} 항목에서 다릅니다.`];
  if (!miss) return [say`${c.piece}{과/와} ${c.hole}{은/는} ${entry} 항목에서 다릅니다.`];
  if (c.strategy === "rotate-matrix")
    return [
      say`${wrong(miss.at)}의 값이 ${c.piece}{은/는} ${miss.side === "table" ? 1 : 0}, ${c.hole}{은/는} ${miss.side === "table" ? 0 : 1}이라 맞지 않습니다.`,
      say`한 행씩 비교하다가 하나라도 다르면 바로 멈춥니다.`,
    ];
  if (miss.why === "order")
    return [
      say`${c.piece}{과/와} ${c.hole}의 목록이 ${entry} 좌표 ${wrong(miss.at)}에서 다릅니다.`,
      say`실수: 양쪽에 다 있는 칸인데 목록 안의 순서가 다릅니다.`,
    ];
  const what =
    miss.why === "uncovered"
      ? say`${c.piece}{은/는} ${c.hole}의 ${wrong(miss.at)}{을/를} 덮지 못해 맞지 않습니다.`
      : say`${c.piece}의 ${miss.mark} ${wrong(miss.at)}{이/가} ${c.hole} 밖으로 삐져나옵니다.`;
  if (e.turns > 0 && c.mistake === "no-realign")
    return [what, say`실수: 돌린 뒤에 원점으로 다시 평행이동하지 않았습니다.`];
  if (e.turns > 0 && c.mistake === "square-padding")
    return [what, say`실수: 정사각형 배열의 0만 있는 줄까지 함께 돌았습니다.`];
  const next =
    c.strategy === "rotate-board" || e.turns % 4 === 3 ? "이 조각은 넘어갑니다" : "조각을 돌려 봐야 합니다";
  return [what, say`${e.turns ? "다시 정규화해도 " : ""}두 목록의 ${entry} 좌표가 다르니 ${next}.`];
}

/** @type {Captions["events"]} */
const events = {
  began: (e) => PHASES[e.phase],
  started: (e, c) => [
    say`${cell(e.at)}에서 아직 방문하지 않은 ${e.side === "board" ? 0 : 1}{을/를} 만났으니, 여기서 ${c.shape}{이/가} 시작됩니다.`,
    c.strategy === "rotate-table"
      ? say`이어진 칸마다 라벨 ${c.label}{을/를} 적습니다. 0과 1은 이미 쓰고 있어서 라벨은 2부터 붙입니다.`
      : say`이 칸에서 퍼져 나가며 상하좌우로 이어진 칸을 모두 모읍니다.`,
  ],
  queued: (e, c) => [
    same(e.at, e.from)
      ? say`시작 칸 ${cell(e.at)}{을/를} 큐에 넣습니다.`
      : say`${cell(e.at)}{은/는} ${cell(e.from)}의 이웃이고 아직 방문 전이라 큐에 넣습니다.`,
    c.mistake === "late-visited"
      ? say`실수: 아직 방문 처리를 하지 않아서 다른 이웃이 또 넣을 수 있습니다.`
      : say`넣을 때 바로 방문 처리를 해야 같은 칸이 두 번 들어가지 않습니다.`,
  ],
  visited(e, c) {
    if (c.traversal === "dfs") {
      const what = same(e.at, e.from)
        ? say`DFS가 ${c.shape}의 첫 칸 ${cell(e.at)}에 들어갑니다.`
        : say`${cell(e.from)}에서 ${cell(e.at)}{으로/로} 들어가 이 칸을 ${c.shape}에 담습니다.`;
      return [what, say`이웃을 ${c.arrows} 순서로 보다가 새 칸을 만나면 곧바로 따라 들어갑니다.`];
    }
    if (c.repeated)
      return [
        say`${wrong(e.at)}{이/가} 큐에서 또 나와 ${c.shape}에 두 번 담깁니다.`,
        say`실수: 방문 처리를 하기 전에 두 이웃이 이 칸을 각각 넣었습니다.`,
      ];
    return [
      say`큐 맨 앞의 ${cell(e.at)}{을/를} 꺼내 ${c.shape}에 담습니다.`,
      say`이제 이 칸의 이웃을 ${c.arrows} 순서로 확인합니다.`,
    ];
  },
  "stepped-back": (e) =>
    same(e.at, e.to)
      ? [say`첫 칸 ${cell(e.at)}에서도 더 갈 곳이 없으니 DFS가 끝납니다.`, say`스택이 비었습니다.`]
      : [
          say`${cell(e.at)}에서 더 갈 곳이 없어서 ${cell(e.to)}{으로/로} 되돌아갑니다.`,
          say`재귀 호출 하나가 끝나고 돌아오는 순간입니다.`,
        ],
  found(e, c) {
    const what = say`더 갈 곳이 없으니 ${e.size}칸짜리 ${c.shape}{을/를} 다 찾았습니다.`;
    if (c.mistake === "box-neighbour")
      return [what, say`실수: 모양을 감싸는 직사각형을 그대로 잘라 내서, 그 안의 다른 칸도 딸려 옵니다.`];
    if (c.mistake === "joined-key")
      return [what, say`실수: (1,10)과 (11,0)이 둘 다 “110”으로 방문 처리되어 칸을 빠뜨릴 수 있습니다.`];
    return [
      what,
      c.strategy === "rotate-table"
        ? say`이 칸 수를 라벨 ${c.label}{과/와} 함께 기록해 둡니다.`
        : say`아직은 같은 모양이라도 위치와 찾은 순서에 따라 목록이 다릅니다.`,
    ];
  },
  "matrix-cut": (e, c) => [
    say`${c.shape}{을/를} 여백 없이 잘라 내 ${row(e.rows)}×${col(e.cols)} 배열로 만듭니다.`,
    say`이 모양의 칸만 1로 적습니다. 원래 어디에 있었는지는 이제 상관없습니다.`,
  ],
  shifted: ({ origin }, c) =>
    c.strategy === "rotate-board"
      ? [
          say`${c.shape}의 모든 좌표에서 첫 칸 (${row(origin[0])},${col(origin[1])}){을/를} 뺍니다.`,
          say`${moved(c)}상대 좌표라서 열이 음수일 수도 있습니다.`,
        ]
      : [
          say`${c.shape}{을/를} 원점으로 옮깁니다. ${row("행의 최솟값")} ${row(origin[0])}{과/와} ${col("열의 최솟값")} ${col(origin[1])}{을/를} 뺍니다.`,
          say`${moved(c)}원래 어디에 있었는지는 이제 상관없습니다.`,
        ],
  sorted: (_, c) => [
    say`찾은 순서가 달라도 비교할 수 있게 ${c.shape}의 목록을 ${row("행")}, ${col("열")} 순으로 정렬합니다.`,
    c.mistake === "sort-ties" ? TIES : say`${reordered(c)}이렇게 옮기고 정렬하는 것이 정규화입니다.`,
  ],
  "path-stored": (_, c) => [
    say`${c.shape}{을/를} DFS가 움직인 방향으로 저장합니다: ${c.path || "이동 없음"}`,
    say`실수: 되돌아간 것은 기록하지 않아서, 모양이 달라도 목록이 같을 수 있습니다.`,
  ],
  dropped: (e, c) => [
    say`${c.piece}{은/는} ${c.pieceOf(e.twin)}{과/와} 목록이 같아서 사라집니다.`,
    say`실수: set에는 같은 모양이 하나만 남습니다.`,
  ],
  chosen: (_, c) =>
    c.strategy === "canonical"
      ? [say`지금 목록에서 출발해 ${c.shape}의 키를 구합니다.`, say`이 목록이 네 가지 형태 중 첫 번째입니다.`]
      : [
          say`${c.holeSize}칸짜리 ${c.hole}에 들어갈 조각을 찾습니다.`,
          say`모양이 완전히 같아야 빈틈이 남지 않습니다.`,
        ],
  skipped: (_, c) => [
    say`${c.piece}{은/는} ${c.pieceSize}칸, ${c.hole}{은/는} ${c.holeSize}칸이라 건너뜁니다.`,
    say`빈칸마다 남은 조각을 차례로 대 봅니다. 아무리 돌려도 칸 수는 달라지지 않습니다.`,
  ],
  "boxes-compared": (e, { piece, hole, boxes }) => [
    e.same
      ? say`${piece}{과/와} ${hole}{은/는} 높이와 너비가 같습니다.`
      : boxes
        ? say`${piece}{은/는} ${boxes.piece}, ${hole}{은/는} ${boxes.hole}{이라/라} 같을 수 없습니다.`
        : say`${piece}{과/와} ${hole}{은/는} 높이나 너비가 다릅니다.`,
    e.same
      ? say`크기가 같아야 범위를 벗어나지 않고 값을 비교할 수 있습니다.`
      : say`회전하면 높이와 너비가 서로 바뀝니다.`,
  ],
  compared: (e, c) => (e.fits ? fitted : missed)(e, c),
  "piece-turned"(_, c) {
    const what = say`${c.piece}{을/를} 시계 방향으로 돌립니다.`;
    if (c.mistake === "square-padding")
      return [what, say`실수: 0만 있는 줄까지 정사각형 배열을 통째로 돌립니다.`];
    if (!c.followed) return [what, FORMULA];
    const [down, across] = c.followed.before;
    return [
      say`${what} ${c.followed.mark}의 ${row(way(down, "아래", "위"))}은 ${row(way(down, "왼쪽", "오른쪽"))}이, ${col(way(across, "오른쪽", "왼쪽"))}은 ${col(way(across, "아래", "위"))}이 됩니다.`,
      c.mistake === "no-realign"
        ? say`실수: 조각이 원점에서 벗어났는데 다시 옮기지 않습니다.`
        : say`왼쪽은 음수이므로 ${FORMULA}입니다. 다음 단계에서 조각을 원점으로 다시 옮깁니다.`,
    ];
  },
  "row-turned": (e, { piece, turning: t }) =>
    t
      ? [
          say`${piece}{을/를} 시계 방향으로 돌립니다. ${row(`${e.row}행`)}은 ${row(`${t.col}열`)}이 되고, ${col("왼쪽부터")} 읽어 ${col("위에서부터")} 적습니다.`,
          say`행이 열이 되니 높이와 너비가 서로 바뀝니다(${row(t.before.rows)}×${col(t.before.cols)} → ${col(t.after.rows)}×${row(t.after.cols)}). ${MATRIX_FORMULA}`,
        ]
      : [say`${piece}{을/를} 시계 방향으로 돌립니다. ${row(`${e.row}행`)}이 열이 됩니다.`, MATRIX_FORMULA],
  "piece-flipped": (_, c) => [
    say`어떻게 돌려도 맞지 않자 ${c.piece}{을/를} 뒤집습니다.`,
    say`실수: 조각은 돌릴 수만 있고 뒤집을 수는 없습니다.`,
  ],
  "piece-shifted": (_, c) => [
    c.origin
      ? say`${c.piece}{을/를} 원점으로 다시 옮깁니다. ${row("행의 최솟값")} ${row(c.origin[0])}{과/와} ${col("열의 최솟값")} ${col(c.origin[1])}{을/를} 뺍니다.`
      : say`${c.piece}{을/를} 원점으로 다시 옮깁니다.`,
    say`${moved(c)}이제 ${c.hole}{과/와} 겹쳐 볼 수 있습니다.`,
  ],
  "piece-sorted": (_, c) => [
    say`${c.piece}의 목록을 ${row("행")}, ${col("열")} 순으로 다시 정렬합니다.`,
    c.mistake === "sort-ties"
      ? TIES
      : say`${reordered(c)}목록은 앞에서부터 하나씩 비교하므로 순서가 중요합니다.`,
  ],
  "poured-out": (e) => [
    say`테이블의 ${row(`${e.row}행`)}을 ${col("왼쪽부터")} 차례로 큐에 넣습니다.`,
    say`세 복사본 중 ${ordinal(e.turns)}를 만드는 중입니다. 큐에는 값이 ${e.waiting}개 있습니다.`,
  ],
  "poured-in": (e) => [
    e.col
      ? say`${row("가장 먼저 넣은 행")}을 꺼내 ${row(`${e.col}열`)}을 ${col("위에서부터")} 채웁니다.`
      : say`${row("마지막 행")}이 ${row("0열")}이 되면서 ${e.turns * 90}° 돌린 테이블이 완성됩니다.`,
    say`위쪽 행부터 넣고 오른쪽 열부터 채우면 시계 방향으로 한 번 돈 것과 같습니다.`,
  ],
  "table-chosen": (e, c) => [
    e.turns
      ? say`${c.hole}에 맞는 조각이 없었으니 ${e.turns}번 돌린 테이블을 봅니다.`
      : say`${c.hole}에 맞는 조각을 돌리지 않은 테이블에서 먼저 찾습니다.`,
    say`테이블을 한 행씩 훑으며 남은 조각을 만나는 순서대로 확인합니다.`,
  ],
  "walk-started": (e, c) => [
    say`${c.piece}{과/와} ${c.hole}의 칸 수가 같으니 각각의 첫 칸에 커서를 놓습니다.`,
    say`한 커서가 ${cell(e.at)}에서부터 조각을 따라가고, 다른 커서도 똑같이 움직입니다.`,
  ],
  probed: (e, c) =>
    e.hit
      ? [
          say`${c.piece}의 ${cell(e.at)}{과/와} 짝이 되는 칸이 ${c.hole}에 있으니 계속 갑니다.`,
          say`빈칸의 첫 칸에서 똑같이 움직인 자리에 라벨 ${c.label}{이/가} 있습니다.`,
        ]
      : [
          say`${c.piece}의 ${wrong(e.at)}{과/와} 짝이 되는 칸이 ${c.hole}에 없어서 멈춥니다.`,
          say`빈칸의 첫 칸에서 똑같이 움직인 자리에 라벨 ${c.label}{이/가} 없습니다.`,
        ],
  "board-turned": (e) => [
    say`보드 전체를 시계 방향으로 돌립니다(네 번 중 ${ordinal(e.turns)}).`,
    say`${row("맨 윗줄")}이 ${row("맨 오른쪽 열")}이 됩니다. 조각은 그대로 두고, 빈칸만 처음부터 다시 찾습니다.`,
  ],
  postponed: (_, c) => [
    say`지금 방향으로는 ${c.hole}에 맞는 조각이 없습니다.`,
    say`보드를 한 번 더 돌린 뒤에 다시 확인합니다.`,
  ],
  formed: (e, c) => [
    say`${c.shape}{을/를} 회전, 평행이동, 정렬해서 ${ordinal(e.turns + 1)} 형태를 만듭니다.`,
    say`어느 방향에서 시작해도 똑같은 네 가지 형태가 나옵니다.`,
  ],
  keyed: (e, c) => [
    say`네 목록 중 ${ordinal(e.turns + 1)}가 가장 앞서니 이것이 ${c.shape}의 키입니다.`,
    say`앞에서부터 하나씩 사전순으로 비교합니다.`,
  ],
  binned: (e, c) => [
    say`${c.piece}{을/를} 키가 같은 통에 넣습니다. 이 통의 조각은 이제 ${e.count}개입니다.`,
    say`개수를 세기 때문에 같은 모양이 여러 개여도 빠지지 않습니다.`,
  ],
  "looked-up": (e, c) => [
    say`${c.hole}{과/와} 키가 같은 통에 조각이 ${e.count ? `${e.count}개 있습니다` : "없습니다"}.`,
    e.count
      ? say`키가 같으면 돌렸을 때 꼭 겹치는 모양입니다.`
      : say`다른 통은 키가 다르니 볼 필요가 없습니다.`,
  ],
  placed: (e, c) => [
    say`${c.piece}{을/를} ${c.hole}에 놓아 ${e.size}칸을 채웁니다.`,
    c.mistake === "reuse-piece"
      ? say`실수: 조각이 테이블에도 남아 있어 또 쓰일 수 있습니다.`
      : c.strategy === "rotate-board"
        ? say`보드에 칠해 두었으니 다음 라운드에서는 이 빈칸을 찾지 않습니다.`
        : say`이미 쓴 조각은 다시 대 보지 않습니다.`,
  ],
  "left-empty": (_, c) => [say`${c.hole}에는 놓을 조각을 찾지 못해 비워 둡니다.`, c.reason],
  finished: (e, c) => [
    say`모든 빈칸을 확인했습니다. 답은 ${e.filled}입니다.`,
    c.mistake
      ? say`이 실수가 있는 코드가 반환하는 값입니다. ${c.right === undefined ? "" : c.right === e.filled ? "이 퍼즐에서는 우연히 맞았습니다." : { text: `정답은 ${c.right}입니다.`, role: "miss" }}`
      : say`조각을 어떻게 골라도 이보다 많이 채울 수는 없습니다.`,
  ],
};

/** @type {Captions} */
export default {
  events,
  repeats({ repeats, earned, phase, isWholePhase }, c) {
    const kept =
      { "rotate-table": "라벨을 적고 칸 수를 셉니다", "rotate-matrix": "배열로 잘라 냅니다" }[
        String(c.strategy)
      ] ?? "정규화해 둡니다";
    if (phase.startsWith("find") && !isWholePhase)
      return [
        say`계속 훑어서 ${phase === "find-holes" ? "빈칸" : "조각"} ${repeats}개를 더 찾습니다.`,
        say`찾을 때마다 똑같이 ${kept}.`,
      ];
    if (phase === "find-pieces")
      return [
        say`table에서는 이어진 1을 모아 조각 ${repeats}개를 찾습니다.`,
        say`찾을 때마다 똑같이 ${kept}.`,
      ];
    if (phase === "key-pieces")
      return [
        say`조각 ${repeats}개의 키도 같은 방법으로 구합니다.`,
        say`키가 같은 조각은 같은 통에 모입니다.`,
      ];
    return [
      say`같은 방법으로 빈칸 ${repeats}개를 더 확인합니다.`,
      earned ? say`여기서 ${earned}칸을 더 채웁니다.` : say`놓은 조각은 없습니다.`,
    ];
  },
  parting: {
    "reuse-piece": say`실수: 이미 놓은 조각인데 사용 처리를 하지 않아서 또 꺼냈습니다.`,
    "joined-key": say`실수: 방금 한 칸을 건너뛰었습니다. (1,10)과 (11,0)처럼 이어 붙인 키가 같은 칸이 있기 때문입니다.`,
  },
  guess: [say`모든 빈칸을 확인했습니다. 답은 얼마일까요?`],
};
