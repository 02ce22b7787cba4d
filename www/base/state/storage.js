// Browser storage that never throws. Where it is blocked, values last until the page closes.

/** @type {Map<string, string>} */
const fallback = new Map();
const PREFIX = "puzzle-fill:";

/** @param {string} key */
function read(key) {
  try {
    return fallback.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export const storage = {
  /**
   * The stored JSON value, or `undefined`. The caller checks its version and its fields.
   * @param {string} key
   * @returns {any}
   */
  get(key) {
    try {
      return JSON.parse(read(key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  },

  /**
   * Stores a value as JSON, and tells whether it will outlive the page.
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      fallback.delete(key);
      return true;
    } catch {
      fallback.set(key, JSON.stringify(value));
      return false;
    }
  },
};
