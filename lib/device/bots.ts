import { mapResult, type Result } from "@/lib/contracts/result";
import type { Chooser } from "@/lib/engine/apply";
import type { Setup } from "@/lib/engine/move";
import { WORK_CAP, withBudget } from "@/lib/odds/budget";
import { playableModel } from "@/lib/odds/playable";
import type { Random } from "@/lib/odds/random";
import { chooserFor, randomChooser } from "@/lib/odds/strategy";

export type Bots = Record<"easy" | "hard", Chooser>;

/** How bots choose in a game, or why it could never be finished: the same check as a server makes. */
export function botsFor(setup: Setup, players: number, random: Random): Result<Bots> {
  const model = withBudget(WORK_CAP, (budget) => playableModel(setup, players, budget));
  return mapResult(model, ({ strategy }) => ({
    easy: randomChooser(setup, random),
    hard: chooserFor(setup, strategy),
  }));
}
