import { ZxcvbnFactory } from "@zxcvbn-ts/core";
import { adjacencyGraphs, dictionary } from "@zxcvbn-ts/language-common";

// The word lists take 8 MB, so this module is loaded only when someone chooses a password.

/** At the rate that sign-in allows, this many guesses take eleven days. */
const FEWEST_GUESSES = 100_000;

// The two bounds keep any check to a few milliseconds.
const estimator = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 32, l33tMaxSubstitutions: 8 });

/** Common passwords, keyboard runs, repeats, the username, and small changes to them. Spaces around it add nothing. */
export function isEasyToGuess(password: string, username: string): boolean {
  return estimator.check(password.trim(), [username]).guesses < FEWEST_GUESSES;
}
