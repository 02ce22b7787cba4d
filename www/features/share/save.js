// Hands a file to the user.

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only after the user has answered its question.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {import("../../core/trace.js").Trace} trace
 * @param {number[]} steps
 * @param {string} extension
 */
export function fileName({ strategy, mistake }, steps, extension) {
  return `puzzle-fill-${mistake ?? strategy}-${steps.join("-")}.${extension}`;
}
