import type { Progress } from "@/db/backup/format";

/** Says nothing about quick work. On a terminal it redraws one line; in a log it adds one now and then. */
export function progressLine(label: string): Progress {
  const { stderr } = process;
  const everyMs = stderr.isTTY ? 250 : 2000;
  let lastAt: number | undefined;
  let shown = false;
  return (done, total) => {
    const finished = done === total;
    lastAt ??= performance.now();
    if (finished ? !shown : performance.now() - lastAt < everyMs) return;
    lastAt = performance.now();
    shown = true;
    const text = `${label}: ${Math.floor((100 * done) / total)}% of ${total.toLocaleString("en")} rows`;
    stderr.write(stderr.isTTY ? `\r${text}${finished ? "\n" : ""}` : `${text}\n`);
  };
}
