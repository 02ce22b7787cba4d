// The messages between runner.js and worker.js. Each request gets one reply, and they never overlap.

import type { Job, Outcome } from "../../checker/harness/types.js";

export type Request =
  | { call: "start-javascript"; run: string }
  | { call: "start-python"; modules: Record<string, string>; files: Record<string, Uint8Array<ArrayBuffer>> }
  | { call: "perform"; job: Job | { source: string } };

/** A `spent` worker can't be trusted with another puzzle. */
export type Ran = Outcome & { spent?: boolean };

export type Message = { printed: string } | { part: unknown } | { reply: unknown } | { failure: string };

export type Engine = (job: Job) => Ran | Promise<Ran>;
