// What is worth running before each commit: the rules, the games area, the model test and the docs. It needs no build.
import { succeeds } from "./run.mjs";
import { install } from "./steps.mjs";

const pure = "engine dice games circles classes decks files boards device contracts i18n client".split(" ");
const wanted = [
  ...pure.map((folder) => `lib/${folder}/`),
  ...["components/", "lib/server/games/", "test/model/", "test/docs", "test/languages"],
];

await install();
const vitest = ["node_modules/vitest/vitest.mjs", "run", "--project=source", "--project=model", ...wanted];
process.exitCode = (await succeeds([process.execPath, ...vitest], { NODE_ENV: "test" })) ? 0 : 1;
