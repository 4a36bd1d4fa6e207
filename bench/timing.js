// Taking times, and printing them as Markdown.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The milliseconds that `work` takes. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * The median of each contender, which gives its own time. They take turns, so that a busy moment on the
 * machine costs them all alike. The first rounds are for warming up.
 */
export function interleave(contenders, rounds, warmUp = 3, summarise = median) {
  const times = Array.from({ length: warmUp + rounds }, () => contenders.map((run) => run())).slice(warmUp);
  return contenders.map((_, index) => summarise(times.map((round) => round[index])));
}

export function duration(ms) {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 0.1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(value.toPrecision(value < 100 ? 2 : 3))} ${unit}`;
}

export const megabytes = (bytes) => `${Math.ceil(bytes / 2 ** 20)} MB`;

export function printTable(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}
