/** @type {typeof import("./en.js").default} */
export default {
  title: "내 코드 검사",
  lead: "채점 결과에는 ‘실패’만 나옵니다. 여기서는 내 풀이가 틀리는 가장 작은 반례를 찾아 드립니다.",
  languages: "언어",
  tabs: { python: "Python", javascript: "JavaScript", other: "Java, C++ 등" },

  editor: (language) => `내 ${language} 풀이`,
  empty: (signature) => `제출하는 코드 전체를 그대로 붙여 넣으세요.\n\n${signature}`,
  keys: "Ctrl+Enter로 실행합니다. 편집기에서 나가려면 Esc 다음 Tab을 누르세요.",
  sample: "틀린 풀이 예시 넣기",
  earlier: "이전 코드",
  replaced: "코드를 바꿨습니다. 쓰던 코드는 보관해 두었습니다.",
  undo: "되돌리기",
  notSaved: "이 브라우저에 코드를 저장할 수 없어, 새로 고침하면 사라집니다.",
  looksLike: {
    python: "Python 코드로 보입니다.",
    javascript: "JavaScript 코드로 보입니다.",
    other: "이 페이지에서 실행할 수 없는 언어로 보입니다.",
  },
  moveTo: (tab) => `${tab} 탭으로 가기`,
  pastedOther:
    "붙여 넣은 코드는 이 페이지에서 실행할 수 없습니다. 아래 순서대로 프로그래머스에서 검사하세요.",
  needsServer: "Python은 용량이 커서 이 파일에 담지 못했습니다. 서버로 연 페이지가 필요합니다.",
  needsServerHow: "프로젝트 폴더에서 npm start를 실행하거나, 프로그래머스에서 검사하세요.",
  useJudge: "프로그래머스에서 검사하기",

  run: "검사하기",
  runAgain: "다시 검사",
  retry: "다시 시도",
  cancel: "취소",
  limits: "제한 시간",
  puzzleSeconds: "퍼즐 하나 (초)",
  totalSeconds: "검사 전체 (초)",
  badLimit: (least, most) => `${least}부터 ${most}까지의 수를 입력하세요.`,

  result: "결과",
  howTitle: "이렇게 검사합니다",
  how: [
    "회전, 거울상, 같은 모양의 반복, 가장자리, 빽빽한 50×50까지 수백 개의 퍼즐로 풀이를 실행합니다.",
    "틀리는 퍼즐이 나오면 더 줄일 수 없을 때까지 줄입니다.",
    "그 반례와 짐작되는 원인을 보여 드립니다. 한 단계씩 따라가 볼 수도 있습니다.",
  ],
  privacy: "코드는 이 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다.",
  pythonSize: (megabytes) => `처음 검사할 때 Python을 내려받습니다(최대 ${megabytes} MB).`,
  progress: "진행 상황",
  downloading: "Python을 내려받는 중…",
  megabytes: (loaded, total) => `${loaded} / ${total} MB`,
  starting: (language) => `${language} 준비 중…`,
  checking: "검사 중…",
  stale: "이 결과가 나온 뒤에 코드가 바뀌었습니다.",
  headings: {
    passed: "반례를 찾지 못했습니다",
    partly: "지금까지는 반례가 없습니다",
    wrong: "오답",
    crashed: "런타임 에러",
    timeout: "시간 초과",
    cancelled: "검사를 취소했습니다",
  },
  cancelled: (cases) =>
    cases === 0
      ? "끝까지 실행한 퍼즐이 없어 판정할 수 없습니다."
      : `퍼즐 ${cases}개까지는 틀리지 않았지만, 검사를 마치지는 못했습니다.`,
  fixed: "지난번에 틀린 퍼즐은 이제 맞힙니다.",
  skipped: (lines) => `${lines.join(", ")}번째 줄의 테스트 코드는 빼고 실행했습니다. 제출하기 전에 지우세요.`,

  picture: (size) => `${size}×${size} 반례`,
  expected: "정답",
  got: "내 답",
  noAnswer: "없음",
  facts: "이 퍼즐에서는",
  suspect: "짐작되는 원인",
  suspects: "가능한 원인",
  traits: "틀린 퍼즐의 공통점",
  stepThrough: "한 단계씩 보기",
  stepBeside: "이 실수와 나란히 보기",
  copyCase: "테스트 케이스로 복사",
  printed: "내 코드가 출력한 내용",
  goToLine: (line) => `${line}번째 줄로 가기`,
  stoppedAt: "시간이 다 됐을 때 이 줄을 실행하고 있었습니다.",

  problems: {
    "no-code": ["아직 코드가 없습니다", "편집기에 풀이를 붙여 넣거나 예시를 넣어 보세요."],
    "syntax-error": ["문법 오류", "코드를 읽을 수 없어 퍼즐을 하나도 실행하지 못했습니다."],
    "load-error": ["solution 바깥에서 난 오류", "solution을 호출하기 전에 오류가 났습니다."],
    "missing-solution": [
      "solution 함수가 없습니다",
      "game_board와 table을 받는 solution 함수가 클래스나 다른 함수의 바깥에 있어야 합니다.",
    ],
    "not-an-integer": [
      "답이 정수가 아닙니다",
      "채점기는 기본 정수만 받습니다. 어떤 경우에도 정수를 return하는지 확인하세요. solution이 돌려준 값은 다음과 같습니다.",
    ],
    "missing-import": [
      "여기에는 없는 모듈입니다",
      "풀이가 틀렸다는 뜻은 아닙니다. 아래 모듈을 빼고 쓰거나, 프로그래머스에서 검사하세요.",
    ],
    "download-failed": [
      "Python을 내려받지 못했습니다",
      "연결을 확인하고 다시 시도하세요. 코드는 그대로 있습니다.",
    ],
    "no-sandbox": [
      "이 브라우저에서 코드를 실행하지 못했습니다",
      "다시 시도하거나 최신 Chrome, Edge, Firefox에서 열어 보세요. 코드는 그대로 있습니다.",
    ],
    unexpected: [
      "검사 도중 문제가 생겼습니다",
      "풀이가 아니라 이 페이지의 문제입니다. 코드는 그대로 있습니다.",
    ],
  },

  judge: {
    intro:
      "설치할 것은 없습니다. 프로그래머스에서 아래 테스트 케이스로 코드를 실행하고, 그 결과를 가져오세요.",
    open: "프로그래머스에서 테스트 케이스 창 열기",
    openHow: "내 코드가 있는 문제 화면에서 ‘테스트 케이스 추가하기’를 누르세요.",
    link: "새 탭에서 문제 열기",
    add: (count) => `케이스 ${count}개 추가하기`,
    addHow:
      "값을 하나씩 복사해 이름이 같은 입력란에 붙여 넣으세요. 흔한 실수 열두 가지가 드러나는 케이스입니다.",
    case: (number) => `케이스 ${number}`,
    copy: (field, number) => `케이스 ${number}의 ${field} 복사`,
    run: "실행하고 결과 붙여 넣기",
    runHow: "‘코드 실행’을 누른 뒤, ‘실행 결과’ 아래의 내용을 모두 복사해 오세요.",
    output: "프로그래머스의 실행 결과",
    clear: "지우기",
    unread: "테스트를 읽지 못했습니다",
    unreadHow: "‘입력값’ 줄이 빠지지 않게 ‘테스트 1’부터 끝까지 복사하세요.",
    wrong: (wrong, answered) =>
      `테스트 ${answered}개 중 ${wrong}개를 틀렸습니다. 가장 작은 반례부터 보여 드립니다.`,
    test: (number) => `테스트 ${number}`,
    failing: "틀린 테스트",
    passed: (count) =>
      `테스트 ${count}개를 모두 맞혔습니다. 정답이라는 증명은 아닙니다. 아래 명령으로는 수백 개의 퍼즐을 검사할 수 있습니다.`,
    unanswered: "답이 없는 테스트가 있습니다",
    unansweredHow: "런타임 에러나 시간 초과가 났거나, 결과가 덜 복사됐을 수 있습니다.",
    noAnswers: (numbers) => `테스트 ${numbers.join(", ")}의 답이 실행 결과에 없습니다.`,
    missing: (numbers) =>
      `케이스 ${numbers.join(", ")}의 답이 아직 없습니다. 모두 실행하면 진단이 더 정확해집니다.`,
    outside: (numbers) => `문제의 제한 사항을 벗어나 제외한 테스트: ${numbers.join(", ")}`,
    command: "내 컴퓨터에서 전체 검사하기",
    commandHow:
      ".java, .cpp, .py, .js 파일을 검사합니다. Node와 Rust, 해당 언어의 컴파일러가 필요하고 코드는 내 계정 권한으로 실행됩니다. 이 프로젝트를 clone한 폴더에서 실행하세요.",
    copyCommand: "명령 복사",
  },
};
