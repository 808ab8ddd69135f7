// Everything the page says, in Korean. A model wrote it, and no Korean speaker has checked it.
import { claimed, number } from "./numbers.js";

/** @import { Schemas } from "./api.js" */
/** @import { Count } from "./numbers.js" */

/** @type {(low: Count, high: Count) => string} */
const enterNumber = (low, high) => `${number(low)}부터 ${number(high)}까지의 정수를 입력하세요.`;

/** @param {Schemas["Fault"]} fault */
const compared = (fault) => `정답은 ${fault.expected}, 출력한 값은 ${claimed(fault.claimed)}입니다`;

/** @param {Schemas["Fault"]} fault */
function proof({ way, meeting }) {
  if (way) return `. 가장 빠른 경로: ${way}`;
  return meeting === undefined ? "" : `. ${meeting}에서 만날 수 있습니다`;
}

/** @type {typeof import("./english.js").english} */
export const korean = {
  title: "숨바꼭질",
  lead: "n에서 출발해 k까지 갑니다. 1초마다 x−1이나 x+1로 걷거나 2x로 순간이동할 수 있습니다. 가장 빠른 시간은 몇 초이고, 그 방법은 몇 가지일까요?",
  question: "질문",
  n: "출발점 n",
  k: "도착점 k",
  problem: "문제",
  rules: "이동 규칙 바꾸기",
  moves: "이동",
  movesHint:
    "+3, -1, *2, /3, *10+1처럼 쓰고 쉼표나 공백으로 구분합니다. 콜론 뒤는 비용이며 *2:0은 0초가 걸립니다.",
  min: "가장 작은 위치",
  max: "가장 큰 위치",
  classic: "기본 문제 또는 직접 입력한 이동",

  answer: "답",
  time: "최단 시간",
  ways: "가장 빠른 방법의 수",
  unreachable: "도달할 수 없음",
  way: "방법",
  previousWay: "이전 방법",
  nextWay: "다음 방법",
  drawing: "수직선 위에 그린 경로입니다. 아래 목록에 같은 이동이 있습니다.",
  step: "걷기",
  teleport: "순간이동",
  notToScale: "간격은 실제 비율과 다릅니다.",
  trail: "이 방법의 이동 순서",

  search: "탐색 과정 보기",
  searchHint:
    "너비 우선 탐색은 시간 순서대로 위치에 도달합니다. 칸마다 최단 시간과 그 시간에 도착하는 방법의 수가 나옵니다. 위에 보이는 방법이 지나는 위치에는 밑줄이 있습니다.",
  searchTooFar: "탐색 과정은 가장 빠른 경로의 모든 위치가 1,000,000 이하일 때 볼 수 있습니다.",
  play: "재생",
  pause: "일시 정지",
  level: "탐색 단계",
  from: "표시 시작 위치",
  cells: "위치",

  check: "내 프로그램 채점하기",
  checkHint: "이 질문에 대한 출력을 붙여 넣으세요. 가장 빠른 경로라면 어느 것이든 정답입니다.",
  printed: "출력 형식",
  printsTime: "시간 (1697)",
  printsTimeWays: "시간과 방법의 수 (12851)",
  printsTimePath: "시간과 경로 (13913)",
  printsAll: "시간, 방법의 수, 경로",
  output: "프로그램의 출력",
  correct: "✓ 맞았습니다",
  wrong: "✗ 틀렸습니다",
  fields: { time: "시간", ways: "방법의 수", path: "경로" },
  firstWrong: "처음으로 틀린 위치",

  calls: "직접 호출하기",
  callsHint: "위의 답을 받아 온 요청입니다. 전체 API:",
  copy: "복사",
  copyCurl: "curl 호출 복사",
  copyFetch: "fetch 호출 복사",
  copied: "복사했습니다.",
  callWaits: "위 질문의 답이 나오면 호출이 표시됩니다.",
  copyByHand: "브라우저가 복사를 허용하지 않습니다. 선택된 내용을 직접 복사하세요.",

  down: "서버가 꺼져 있거나 연결할 수 없습니다.",
  retry: "다시 시도",
  retrying: "다시 시도하는 중…",

  seconds: (count) => `${number(count)}초`,
  shortSeconds: (count) => `${number(count)}초`,
  wayCount: (count) => `${number(count)}가지`,
  over: (count) => `${number(count)} 초과`,
  outOf: (count) => `/ ${number(count)}`,
  times: (count) => `${number(count)}번`,
  moreMoves: (count) => `${number(count)}번 더 이동`,
  atSecond: (time, text) => `${number(time)}초: ${text}`,
  newHere: (count) => `이 범위에서 새로 ${number(count)}곳`,
  wayAt: (position, isEnd) => `${number(position)}에 ${isEnd ? "도착" : "있음"}`,
  skippedSeconds: (count) => `${number(count)}초 건너뜀`,
  skippedPositions: (count) => `위치 ${number(count)}곳 건너뜀`,
  setWall: (end) => `수직선을 ${number(end)}에서 끝내기`,
  liftWalls: "수직선 전체 쓰기",
  wallAt: (low) => `${number(low)}에서 시작하는 수직선에서의 답입니다.`,
  wallsAt: (low, high) => `${number(low)}부터 ${number(high)}까지의 수직선에서의 답입니다.`,
  unknownCells:
    "탐색이 너무 커서 전부 보여 줄 수 없습니다. 점선으로 된 칸은 알 수 없는 칸이며, 이미 도달했을 수도 있습니다.",
  attached: (count) => `첨부됨: ${number(count)}자의 출력`,
  replacesAttached: "여기에 입력하면 첨부된 출력을 대신합니다.",
  readAs: (moves) => `읽은 이동: ${moves}`,
  enterNumber,

  baekjoon: "백준",
  statement: "문제 원문",
  judgePrints: "정답 출력",
  commandHint: "수백 개의 입력으로 프로그램을 채점하고 가장 작은 반례를 찾으려면:",
  lastWay: "마지막 방법",
  numberLine: "수직선",
  scrolls: "나머지는 옆으로 스크롤하면 보입니다.",
  remove: "삭제",
  exactDivision: "나누기는 나누어떨어질 때만 할 수 있습니다.",
  targetMoves: "목표도 움직입니다. 첫 1초에 1칸, 다음 1초에 2칸처럼 점점 빨라집니다.",
  costs: (cost) => `${cost}초`,
  range: (low, high) => `${low}부터 ${high}까지`,
  goal: (n, k, moves) =>
    `${n}에서 ${k}까지 갑니다. 이동: ${moves}. 따로 적지 않은 이동은 1초가 걸립니다.`,
  between: (low, high) => `위치는 ${low}부터 ${high}까지입니다.`,
  prints: (fields, plus) =>
    `출력: 최단 시간${plus ? ` + ${plus}` : ""}` +
    `${fields.includes("ways") ? ", 가장 빠른 방법의 수" : ""}` +
    `${fields.includes("path") ? ", 가장 빠른 경로 하나" : ""}.`,
  otherwise: (text) => `갈 수 없을 때의 출력: “${text}”.`,
  oneCase: (name) => `이 페이지는 테스트 케이스 하나만 묻습니다 (${name} = 1).`,

  stepsFromOdd: "짝수는 반으로 나누기만 할 수 있습니다.",
  waysNotCounted: "가장 빠른 방법 중 하나입니다. 이 문제에서는 방법의 수를 세지 않습니다.",
  noProblems: "문제 목록을 불러오지 못했습니다.",
  noSuchProblem: (id) => `“${id}” 문제가 없어 다른 질문을 보여 줍니다. 목록에서 고르세요.`,
  unused: (parts) => `링크에서 쓰지 못한 부분: “${parts.join("”, “")}”`,
  wasSplit: (shares) => `붙여 넣은 내용을 나누었습니다: ${shares}`,
  doubts: {
    isOne: (first, second) =>
      `${first}${second}: 이동 하나로 읽었습니다. 두 개라면 “${first}, ${second}”처럼 쓰세요.`,
    areTwo: (first, second) =>
      `${first}, ${second}: 이동 두 개로 읽었습니다. 하나라면 “${first}${second}”처럼 쓰세요.`,
    mustBeTwo: (first, second) =>
      `${first}, ${second}: 이동 두 개로 읽었습니다. 한 이동에서 이어 더할 수 있는 것은 곱하기뿐입니다.`,
  },
  otherFormat: (choice) =>
    `프로그램이 “${choice}” 형식으로 출력한다면 “출력 형식”에서 그것을 고르세요.`,
  laterWays: (last) =>
    `방법이 너무 많아 셀 수 없습니다. ${number(last)}번째까지만 볼 수 있으며, 그 뒤에도 방법이 있을 수 있습니다.`,
  fewerWays: "방법의 수가 그보다 적습니다.",
  searchNeedsWay: "탐색 과정은 위에 방법이 나온 뒤에 볼 수 있습니다.",
  reached: (k) => `k = ${number(k)}에 도달함`,
  neverReached: (k) => `k = ${number(k)}에 도달할 수 없음`,
  checking: "채점 중…",
  checkWaits: "위 질문의 답이 나오면 채점합니다.",
  spacesMissing: (word) => `“${word}”에 공백이 빠졌습니다.`,
  timePlus: (plus) => `이 문제는 최소 이동 횟수 + ${plus}의 값을 출력합니다.`,
  invisible: "⟨ ⟩ 안은 보이지 않는 문자입니다. 지우세요.",
  oneNumber: "칸마다 숫자 하나를 공백 없이 입력하세요.",
  wallsHint: "가장 작은 위치와 가장 큰 위치는 “이동 규칙 바꾸기”에 있습니다.",
  plainNumbers: "괄호나 쉼표 없이 숫자만 공백으로 구분해 출력하세요.",
  tooManyWays: "방법이 너무 많아 그 수를 채점할 수 없습니다.",
  errors: {
    not_in_range: ({ min = 0, max = 0, value }) =>
      `${enterNumber(min, max)}${value ? ` 입력한 값: “${value}”` : ""}`,
    missing_value: ({ min = 0, max = 0 }) => enterNumber(min, max),
    extra_value: () => "칸마다 숫자를 하나씩 입력하세요.",
    needs_max: ({ limit = 0 }) =>
      `이렇게 긴 수직선에서는 탐색이 너무 큽니다. 가장 큰 위치를 ${number(limit)} 이하로 정하면 항상 답이 나오지만, 답이 달라질 수 있습니다.`,
    search_too_wide: () => "탐색이 너무 커서 이 질문에는 답할 수 없습니다.",
    time_too_large: () => "최단 시간이 너무 커서 이 질문에는 답할 수 없습니다.",
    bad_move: ({ value = "" }) =>
      `읽을 수 없는 이동입니다: “${value}”. +3, -1, *2, /3, *10+1처럼 쓰세요.`,
    bad_operand: ({ value }) => `“${value}”의 숫자는 1,000,000 이하여야 합니다.`,
    zero_factor: ({ value }) => `0으로 곱하거나 나눌 수 없습니다: “${value}”`,
    bad_cost: ({ value }) => `“${value}”의 비용은 1,000,000,000 이하의 정수여야 합니다.`,
    too_many_moves: () => "이동은 16개까지 쓸 수 있습니다.",
    repeated_move: ({ value }) => `같은 이동이 두 번 있습니다: “${value}”`,
    free_both_ways: ({ value }) =>
      `0초 이동은 모두 같은 방향이어야 합니다. “${value}”에 비용을 주세요.`,
    answer_too_large: () => "답이 너무 커서 보여 줄 수 없습니다.",
    request_too_large: () => "너무 길어서 보낼 수 없습니다. 한도는 4 MB입니다.",
    headers_too_large: () => "브라우저가 이 호스트에 보내는 쿠키가 너무 많습니다. 쿠키를 지우세요.",
    overloaded: () => "서버가 혼잡합니다.",
    rate_limited: () => "요청이 너무 많습니다. 잠시 기다려 주세요.",
    proxy_failed: () => "서버의 프록시에 오류가 생겼습니다. 잠시 후 다시 시도하세요.",
    unreachable: () => "서버가 꺼져 있거나 연결할 수 없습니다.",
  },
  faults: {
    too_low: compared,
    too_high: (fault) => compared(fault) + proof(fault),
    reachable: (fault) => `갈 수 있으므로 정답은 ${fault.expected}입니다${proof(fault)}`,
    unreachable: (fault, noWay) =>
      `갈 수 없으므로 정답은 “${noWay}”, 출력한 값은 ${claimed(fault.claimed)}입니다`,
    wrong_count: compared,
    has_path: ({ k }) => `${k}까지 갈 수 있으므로 경로가 있어야 합니다`,
    empty_path: ({ expected }) => `비어 있습니다. ${expected}에서 시작해야 합니다`,
    wrong_start: (fault) =>
      `${fault.expected}에서 시작해야 하는데 ${claimed(fault.claimed)}에서 시작합니다`,
    wrong_end: (fault) =>
      `${fault.expected}에서 끝나야 하는데 ${claimed(fault.claimed)}에서 끝납니다`,
    no_move: ({ from, to }) => `${from}에서 ${claimed(to)}까지 한 번에 가는 이동은 없습니다`,
    off_line: ({ from, to }) => `${from}에서 ${claimed(to)}까지 가면 범위를 벗어납니다`,
    detour: (fault) =>
      `최단 시간은 ${fault.expected}초, 출력한 경로는 ${fault.claimed}초입니다. 여기서 ${fault.from} → ${fault.to} 이동은 가장 빠른 방법에 없습니다`,
    ends_early: () => "이 값이 나오기 전에 출력이 끝납니다",
    goes_on: ({ word }) => `출력이 끝나야 하는데 더 이어집니다: “${word}”`,
    text_before: ({ word }) =>
      `끝부분은 정답과 같지만 그 앞에 다른 내용이 있습니다: “${word}”. 답만 출력하세요`,
    echoed_input: ({ word }) => `입력 “${word}”부터 출력했습니다. 답만 출력하세요`,
    missing_line: () => "이 값이 있어야 할 줄이 빠졌습니다. 출력한 줄은 맞습니다",
    leading_zero: ({ word = "" }) =>
      `글자 그대로 비교하므로 ${word} 대신 ${BigInt(word)}처럼 출력하세요`,
    not_a_number: ({ word }) => `정수가 아닙니다: “${word}”`,
  },
};
