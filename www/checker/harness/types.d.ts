// What the Python and JavaScript harnesses answer, in the page and on the command line alike.

/**
 * Why code can't be judged. `detail` is the language's own error for `syntax-error` and `load-error`
 * (the top level failed), the module for `missing-import`, and the value for `not-an-integer`.
 */
export type Problem = {
  kind: "cannot-run";
  code: "syntax-error" | "load-error" | "missing-solution" | "missing-import" | "not-an-integer";
  detail: string;
  line?: number;
};

export type Result =
  | { kind: "answer"; value: number }
  | { kind: "crashed"; message: string; line?: number }
  | { kind: "timeout"; line?: number }
  | Problem;

export type Outcome = Result & { output: string; ms: number };

/** JavaScript made ready to run. `skipped` has the first line of each leftover test. */
export type Prepared = { script: string; skipped: number[]; problem?: Problem };
