// Says in a learner's terms why a process died.

import { OUT_OF_MEMORY } from "./memory.js";

const BAD_ACCESS = "it used memory that isn't its own. Look for an index out of range, or endless recursion";
const NO_RETURN = "it ran past the end of its code. Look for a function that ends without a return";

/** @type {Record<string, string>} */
const SIGNALS = {
  memory: OUT_OF_MEMORY,
  SIGSEGV: `Segmentation fault: ${BAD_ACCESS}.`,
  SIGBUS: `Bus error: ${BAD_ACCESS}.`,
  SIGFPE: "Arithmetic error: it divided by zero.",
  SIGILL: `Illegal instruction: ${NO_RETURN}.`,
  SIGTRAP: `Trap: ${NO_RETURN}.`,
  SIGABRT: "Aborted. Look for a write past the end of an array.",
  SIGKILL: "The system killed it, most likely for taking too much memory.",
};

/** Windows has exit statuses where others have signals. @type {Record<number, string>} */
const WINDOWS_STATUSES = {
  3221225477: "SIGSEGV",
  3221225725: "SIGSEGV",
  3221225620: "SIGFPE",
  3221225501: "SIGILL",
  3221226356: "SIGABRT",
  3221226505: "SIGABRT",
};

/**
 * @param {{ status: number | null, signal: string | null }} ending
 * @param {string} errors The last words on standard error.
 */
export function explainEnding({ status, signal }, errors) {
  if (/bad_alloc|out of memory|Fatal JavaScript invalid/i.test(errors)) return OUT_OF_MEMORY;
  const thrown =
    /throwing an instance of '(.*)'(?:\s+what\(\):\s*(.*))?|uncaught exception of type (.*)/.exec(errors);
  if (thrown) return `Uncaught exception: ${thrown.slice(1).filter(Boolean).join(": ")}`;
  const assertion = /[Aa]ssertion\b.*failed.*/.exec(errors)?.[0];
  if (assertion?.includes("size()"))
    return "Index out of range: it reached outside a vector, array or string.";
  if (assertion?.includes("empty()")) return "It took an element from an empty container.";
  if (assertion) return assertion;
  const name = signal ?? WINDOWS_STATUSES[status ?? 0];
  if (name) return SIGNALS[name] ?? `It was ended by ${name}.`;
  return `The program exited${status === null ? "" : ` with status ${status}`} before solution returned.`;
}
