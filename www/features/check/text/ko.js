/** @type {typeof import("./en.js").default} */
export default {
  title: "내 코드 검사",
  languages: "언어",
  empty: (signature) => `제출하는 코드 전체를 그대로 붙여 넣으세요.\n\n${signature}`,
  sample: "틀린 풀이 예시 넣기",
  earlier: "이전 코드",
  replaced: "코드를 바꿨습니다. 쓰던 코드는 보관해 두었습니다.",
  undo: "되돌리기",
  notSaved: "이 브라우저에 코드를 저장할 수 없어, 새로고침하면 사라집니다.",
  looksLike: (language) => `${language} 코드로 보입니다.`,
  moveTo: (tab) => `${tab} 탭으로 가기`,
  pastedOther:
    "붙여 넣은 코드는 이 페이지에서 실행할 수 없습니다. Java 탭의 순서대로 프로그래머스에서 검사하세요.",
  limits: "제한 시간",
  puzzleSeconds: "퍼즐 하나(초)",
  totalSeconds: "검사 전체(초)",
  badLimit: (least, most) => `${least}부터 ${most}까지의 수를 입력하세요.`,

  judge: {
    introTitle: "설치할 것은 없습니다",
    intro:
      "2단계의 테스트 케이스를 프로그래머스에 추가하고 코드를 실행하세요. 그 결과를 3단계에 붙여 넣으면 틀린 퍼즐과 짐작되는 원인이 여기에 나옵니다.",
    open: "프로그래머스에서 테스트 케이스 창 열기",
    openHow: "내 코드가 있는 문제 화면에서 ‘테스트 케이스 추가하기’를 누르세요.",
    link: "새 탭에서 문제 열기",
    add: (count) => `케이스 ${count}개 추가하기`,
    addHow:
      "버튼을 눌러 값을 하나씩 복사하고, 이름이 같은 입력란에 붙여 넣으세요. 흔한 실수 열두 가지가 드러나는 케이스입니다.",
    case: (number) => `케이스 ${number}`,
    copy: (field, number) => `케이스 ${number}의 ${field} 복사`,
    run: "실행하고 결과 붙여 넣기",
    runHow: "‘코드 실행’을 누른 뒤, ‘실행 결과’ 아래의 내용을 모두 복사해 오세요.",
    output: "프로그래머스의 실행 결과",
    copyAs: (language) => `${language} 코드로 복사`,
    clear: "지우기",
    notShown: "방금 붙여 넣은 내용은 너무 길어서 이 칸에 넣지 않았습니다. 결과는 그 내용에 대한 것입니다.",
    cut: (count) => `처음 ${count}개의 테스트만 읽었습니다.`,
    unread: "테스트를 읽지 못했습니다",
    unreadHow: "‘입력값’ 줄이 빠지지 않게 ‘테스트 1’부터 끝까지 복사하세요.",
    wrong: (wrong, answered) =>
      `테스트 ${answered}개 중 ${wrong}개를 틀렸습니다. 가장 작은 반례부터 보여 드립니다.`,
    test: (number) => `테스트 ${number}`,
    failing: "틀린 테스트",
    passed: (count) =>
      `테스트 ${count}개를 모두 맞혔습니다. 풀이가 옳다는 증명은 아닙니다. 아래 명령으로는 수백 개의 퍼즐을 검사할 수 있습니다.`,
    unanswered: "답이 없는 테스트가 있습니다",
    unansweredHow: "런타임 에러나 시간 초과가 났거나, 결과가 덜 복사됐을 수 있습니다.",
    noAnswers: (numbers) => `테스트 ${numbers.join(", ")}의 답이 실행 결과에 없습니다.`,
    missing: (numbers) =>
      `2단계의 케이스 ${numbers.join(", ")}의 답이 아직 없습니다. 케이스를 거의 다 실행해야 원인을 가려낼 수 있습니다.`,
    outside: (numbers) => `문제의 제한사항을 벗어나 제외한 테스트: ${numbers.join(", ")}`,
    command: "내 컴퓨터에서 전체 검사하기",
    commandHow:
      ".java, .cpp, .py, .js 파일을 검사합니다. Node와 Rust, 해당 언어의 컴파일러가 필요하고 코드는 내 계정 권한으로 실행됩니다. 이 프로젝트를 clone한 폴더에서 실행하세요.",
    copyCommand: "명령 복사",
  },
};
