import { availableParallelism } from "node:os";
import { Argument, Option, program } from "commander";
import { startPostgres } from "@/scripts/postgres.mjs";
import { measureArrival } from "./arrival";
import { measureBackup } from "./backup";
import { measureLesson } from "./lesson";
import { measureAnswers } from "./lesson-answers";
import { measureSoak, measureStreams } from "./memory";
import { measureCeilings, measureMoves } from "./moves";
import { measureOdds } from "./odds";
import { measureRequests } from "./requests";
import { measureScale } from "./scale";
import type { Figures, Section } from "./section";
import { measureSlowPhone } from "./slow-phone";
import { loads } from "./stall-loads";
import { measureStalls } from "./stalls";

const sections = {
  moves: measureMoves,
  ceilings: measureCeilings,
  requests: measureRequests,
  phone: measureSlowPhone,
  odds: async () => {
    const { editor, ...analysis } = measureOdds();
    return { analysis, editorAnalysis: editor };
  },
  streams: measureStreams,
  scale: measureScale,
  stalls: () => measureStalls(program.opts().load),
  backup: measureBackup,
  lesson: measureLesson,
  answers: measureAnswers,
  arrival: measureArrival,
  soak: measureSoak,
} satisfies Record<string, Section>;

const MOST_MINUTES = 60;

program
  .name("npm run bench --")
  .description("Measures the production build on a temporary PostgreSQL. docs/performance.md explains the figures.")
  .addArgument(
    new Argument("[sections...]", "what to measure")
      .choices(Object.keys(sections))
      .default([
        "moves",
        "ceilings",
        "requests",
        "phone",
        "odds",
        "streams",
        "scale",
        "stalls",
        "lesson",
        "answers",
        "arrival",
      ]),
  )
  .addOption(new Option("--load <names...>", "run only these loads of the stalls section").choices(Object.keys(loads)))
  .option("--json", "end with one line of JSON that holds every figure")
  .parse();

function rounded(figure: number): number {
  return Math.abs(figure) >= 100 ? Math.round(figure) : Number(figure.toFixed(2));
}

function print(figures: Figures): void {
  for (const [name, value] of Object.entries(figures)) {
    const parts =
      typeof value === "number"
        ? [rounded(value)]
        : Object.entries(value).map(([part, figure]) => `${part} ${rounded(figure)}`);
    console.log(`  ${name.padEnd(18)}${parts.join("   ")}`);
  }
}

// Exiting stops every server that was started, so a move that is never answered can't leave load running.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
setTimeout(() => {
  console.error(`The benchmark did not end within ${MOST_MINUTES} minutes.`);
  process.exit(1);
}, MOST_MINUTES * 60_000);

const database = await startPostgres({ fsync: true });
const all: Figures = { cores: availableParallelism() };
for (const name of program.processedArgs[0] as (keyof typeof sections)[]) {
  console.log(name);
  const figures = await sections[name](database.url);
  print(figures);
  Object.assign(all, figures);
}
if (program.opts().json)
  console.log(JSON.stringify(all, (_key, value) => (typeof value === "number" ? rounded(value) : value)));
process.exit(0);
