// Korean ordinals, and particles, which depend on how the word before them ends when it is read aloud.

const RIEUL = 8;
/** The final consonant of each digit's and letter's Korean name: 영, 일, 삼, 육, 칠, 팔, 엘, 엠, 엔, 알. @type {Record<string, number>} */
const FINALS = { 0: 21, 1: RIEUL, 3: 16, 6: 1, 7: RIEUL, 8: RIEUL, L: RIEUL, M: 16, N: 4, R: RIEUL };

/** @param {string} word */
function finalConsonant(word) {
  const last = /[\dA-Z가-힣](?=[^\dA-Z가-힣]*$)/.exec(word.toUpperCase())?.[0] ?? "";
  return last >= "가" ? (last.charCodeAt(0) - 0xac00) % 28 : (FINALS[last] ?? 0);
}

/**
 * The particle alone: `particle(3, "이/가")` is "이".
 * @param {string | number} word
 * @param {string} pair The form after a consonant, then the form after a vowel: 은/는, 과/와, 으로/로.
 */
export function particle(word, pair) {
  const [afterConsonant, afterVowel] = pair.split("/");
  const final = finalConsonant(String(word));
  return final === 0 || (final === RIEUL && afterConsonant.startsWith("으")) ? afterVowel : afterConsonant;
}

const ORDINALS = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];

/**
 * Small places are written in words, since “1번째” reads badly in a sentence.
 * @param {number} place Counted from 1.
 */
export const ordinal = (place) => (ORDINALS[place - 1] ? `${ORDINALS[place - 1]} 번째` : `${place}번째`);
