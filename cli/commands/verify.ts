import { readFileSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { GAME_FILE_FORMAT, type GameFile, gameFileSchema } from "@/lib/contracts/game-file";
import { type DiceVerdict, verifyDice } from "@/lib/dice/verify";
import { type RecheckVerdict, recheckGame } from "@/lib/engine/recheck";
import { parseSetup } from "@/lib/engine/setup";
import { outcomeOf, winnersIn } from "@/lib/games/outcome";
import { inEnglish } from "@/lib/server/i18n/translator";

const LARGEST_FILE = 200 * 1024 * 1024;

function readJson(path: string): unknown {
  const stats = statSync(path);
  if (stats.isDirectory() || stats.size > LARGEST_FILE) throw new Error(`${path} is not an exported game.`);
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${path} is not an exported game: it is not JSON, or it is cut off.`);
  }
}

function readGameFile(path: string): GameFile {
  const json = readJson(path);
  const parsed = gameFileSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const { format, version } = Object(json) as { format?: unknown; version?: unknown };
  if (format !== GAME_FILE_FORMAT) throw new Error(`${path} is not an exported game. Download one from its replay.`);
  if (Number(version) > 1) throw new Error(`${path} was made by a newer release. Upgrade to verify it.`);
  const [issue] = parsed.error.issues;
  throw new Error(`${path} is damaged at ${issue?.path.join(".")}: ${issue?.message}`);
}

function diceProblem(found: DiceVerdict): string | null {
  switch (found.verdict) {
    case "fair":
      return null;
    case "sealed":
      return "The moves follow the rules, but the dice can't be checked until the game is over. Download it again then.";
    case "wrong-seed":
      return "The seed is not the one that the game committed to before it began.";
    case "wrong-roll":
      return `Move ${found.seq} doesn't have the dice that the seed gives, which are ${found.expected.join(" and ")}.`;
  }
}

function moveProblem(found: RecheckVerdict): string | null {
  switch (found.verdict) {
    case "lawful":
      return null;
    case "missing-move":
      return `Move ${found.seq} is missing or out of order.`;
    case "out-of-turn":
      return `Move ${found.seq} was made out of turn.`;
    case "impossible-throw":
      return `Move ${found.seq} has a throw that these rules don't allow.`;
    case "wrong-move":
      return `Move ${found.seq} doesn't follow the rules: it should go from ${found.from} to ${found.to}.`;
    case "wrong-events":
      return `Move ${found.seq} ends on the right square, but its events, which a replay shows, are not what happened.`;
    case "wrong-result":
      return "The recorded result is not where the moves lead.";
  }
}

/** Names are quoted as JSON, so that a file can't send control codes to the terminal. */
function resultOf(file: GameFile): string {
  const { seats, resignations, arrivals = [], cutShort } = file;
  const named = (numbers: number[]): string =>
    new Intl.ListFormat("en").format(numbers.map((seat) => `${JSON.stringify(seats[seat]?.name)} (seat ${seat})`));
  const outcome = outcomeOf(file, seats);
  const endings = {
    won: `${named(winnersIn(outcome))} won.`,
    "everyone-home": "Everyone is home.",
    "well-played": "It ended before everyone was home.",
    "called-off": "The game was called off. Nobody won.",
  };
  const sentences = [
    cutShort && `${cutShort === "time" ? "Time ran out" : "The host finished the game"}, so places go by square.`,
    outcome && endings[outcome.kind],
    arrivals.length > 0 && `${named(arrivals.map(({ seat }) => seat))} joined late.`,
    resignations.length > 0 && `${named(resignations.map(({ seat }) => seat))} resigned.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function verify(path: string): void {
  const file = readGameFile(path);
  const setup = parseSetup(file);
  if (!setup.ok) throw new Error(`Not verified. ${inEnglish(setup.error)}`);
  const dice = verifyDice(file);
  const misstated = file.outcome !== undefined && !isDeepStrictEqual(file.outcome, outcomeOf(file, file.seats));
  const moves =
    moveProblem(recheckGame(setup.value, file)) ?? (misstated ? moveProblem({ verdict: "wrong-result" }) : null);
  const problem = dice.verdict === "sealed" ? (moves ?? diceProblem(dice)) : (diceProblem(dice) ?? moves);
  if (problem) throw new Error(`Not verified. ${problem}`);
  console.log(`Verified ${file.moves.length} moves: every roll comes from the seed, and every move follows the rules.`);
  console.log(resultOf(file));
  console.log("A file alone can't prove the players' names, or that anyone resigned: the dice don't depend on those.");
  if (file.cutShort) console.log("Nor can it prove that the game stopped at this move, and not at a later one.");
  console.log(`The seed matches this commitment, which players were shown at the start:\n${file.fairness.commitment}`);
}
