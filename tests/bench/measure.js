// Timing, and the Markdown in which figures are printed.

/** The milliseconds that a call takes. */
export function time(call) {
  const start = performance.now();
  call();
  return performance.now() - start;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const median = (values) => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];

/** The median time of several calls, in milliseconds. */
export const medianTime = (count, call) => median(Array.from({ length: count }, () => time(call)));

/** The processor time of a call, averaged over a tenth of a second. Other programs add little to it. */
export function processorTime(call) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  let calls = 0;
  for (; performance.now() - start < 100; calls++) call();
  const { user, system } = process.cpuUsage(used);
  return (user + system) / 1000 / calls;
}

/** The best of five such tries. */
export const steadyTime = (call) => Math.min(...Array.from({ length: 5 }, () => processorTime(call)));

const threeDigits = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const count = (value) => value.toLocaleString("en");
export const ratio = (value) => `${value.toFixed(1)}×`;
export const verdict = (met) => (met ? "met" : "**missed**");

export function duration(milliseconds) {
  if (milliseconds >= 1000) return `${threeDigits(milliseconds / 1000)} s`;
  if (milliseconds >= 1) return `${threeDigits(milliseconds)} ms`;
  if (milliseconds >= 0.001) return `${threeDigits(milliseconds * 1e3)} µs`;
  return `${threeDigits(milliseconds * 1e6)} ns`;
}

export function bytes(value) {
  return Math.abs(value) >= 1e6 ? `${threeDigits(value / 1e6)} MB` : `${threeDigits(value / 1e3)} kB`;
}

export function table(head, rows) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
