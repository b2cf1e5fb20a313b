import { describe, expect, test } from "vitest";
import { actionsFor, apply, makeMove } from "./apply";
import { defaultChoice } from "./decisions";
import { MOST_WRONG_IN_A_ROW } from "./game";
import { makeBoard } from "./presets";
import { parseSetup } from "./setup";
import { nextInTurn, simulate } from "./simulate";
import { makeGame, makeSeat } from "./state";

const board = makeBoard(30, { 3: 10, 10: 20, 20: 5, 14: 6, 26: 30, 28: 7 });
const tactics = { nudges: 2, charms: 1 };

/** One player's throw, and then their choices: a die's index, a card or an answer. */
function play(rules, seat, dice, ...choices) {
  const setup = parseSetup({ board, rules }).value;
  const start = makeGame([{ ...makeSeat(setup.rules), ...seat }]);
  let { state, move } = apply(setup, start, 0, { kind: "roll" }, () => dice).value;
  for (const value of choices) {
    const action = actionsFor(setup, state, 0).find((legal) => (legal.die ?? legal.card ?? legal.right) === value);
    ({ state, move } = apply(setup, state, 0, action, () => dice).value);
  }
  const offered = move ? [] : actionsFor(setup, state, 0).map((legal) => legal.die ?? legal.card ?? legal.right);
  return { offered, outcome: move && [move.to, move.events.map(({ type }) => type).join(" ")], seat: state.seats[0] };
}

describe("cards", () => {
  // biome-ignore format: a table
  test.each([
    ["either nudge", {}, { position: 4 }, [3], ["none", "back", "forward"]],
    ["no nudge below 1", {}, { position: 4 }, [1], ["none", "forward"]],
    ["a charm on a snake only", {}, { position: 11 }, [3], ["none", "back", "forward", "charm"]],
    ["a charm after a bounce", { finish: "bounce" }, { position: 27, nudgesSpent: 2 }, [5], ["none", "charm"]],
    ["a nudge that brings the finish in reach", {}, { position: 27 }, [4], ["none", "back"]],
    ["nothing when a nudge is still too high", {}, { position: 27 }, [5], []],
    ["nothing when the throw finishes", {}, { position: 27 }, [3], []],
    ["a nudge past a ladder that hangs on a question", { ask: "jumps" }, { position: 24 }, [2], ["none", "back", "forward"]],
    ["nothing with no cards left", {}, { position: 11, nudgesSpent: 2, charmsSpent: 1 }, [3], []],
    ["nothing before entering", { entry: "max" }, {}, [5], []],
    ["nothing on a void throw", { again: "max", thirdAgain: "forfeit" }, { position: 5, streak: 2 }, [6], []],
  ])("offers %s", (_name, rules, seat, dice, offered) => {
    expect(play({ ...tactics, ...rules }, seat, dice).offered).toEqual(offered);
  });

  // biome-ignore format: a table
  test.each([
    ["a nudge onto a ladder", {}, 0, [2], ["forward"], [10, "nudged stepped climbed"], [1, 0]],
    ["a nudge to the finish", {}, 27, [4], ["back"], [30, "nudged stepped finished"], [1, 0]],
    ["a nudge off a snake", {}, 25, [3], ["forward"], [29, "nudged stepped"], [1, 0]],
    ["a charm", {}, 11, [3], ["charm"], [14, "stepped charmed"], [0, 1]],
    ["no card", {}, 11, [3], ["none"], [6, "stepped slid"], [0, 0]],
    ["the dice, not the nudge, earn another roll", { again: "max" }, 11, [6], ["back"], [16, "nudged stepped again"], [1, 0]],
    ["the picked die is nudged", { dice: 2, choice: "pick-one" }, 0, [6, 2], [1, "forward"], [10, "nudged stepped climbed"], [1, 0]],
    ["a charmed snake asks nothing", { ask: "jumps" }, 11, [3], ["charm"], [14, "stepped charmed"], [0, 1]],
  ])("%s", (_name, rules, position, dice, choices, outcome, spent) => {
    const played = play({ ...tactics, ...rules }, { position }, dice, ...choices);
    expect([played.outcome, [played.seat.nudgesSpent, played.seat.charmsSpent]]).toEqual([outcome, spent]);
  });

  test("a simulation spends the cards given, and refuses one that can't be spent", () => {
    const setup = parseSetup({ board, rules: tactics }).value;
    expect(simulate(setup, 1, [[2], [4]], { cards: ["forward"] }).value.positions).toEqual([6]);
    expect(simulate(setup, 1, [[2]], { cards: ["charm"] }).ok).toBe(false);
    expect(simulate(parseSetup({}).value, 1, [[2]], { cards: ["forward"] }).ok).toBe(false);
  });
});

describe("questions", () => {
  // biome-ignore format: a table
  test.each([
    ["a right answer moves", { ask: "roll" }, 0, [3], [true], [10, "answered stepped climbed"]],
    ["a right answer doesn't escape a snake", { ask: "roll" }, 11, [3], [true], [6, "answered stepped slid"]],
    ["a wrong answer stays, and ends the turn", { ask: "roll", again: "max", ...tactics }, 4, [6], [false], [4, "answered"]],
    ["the question comes before the die", { ask: "roll", dice: 2, choice: "pick-one" }, 0, [1, 2], [true, 1], [2, "answered stepped"]],
    ["a plain square asks nothing", { ask: "jumps" }, 0, [2], [], [2, "stepped"]],
    ["a right answer climbs", { ask: "jumps" }, 0, [3], [true], [10, "stepped answered climbed"]],
    ["a wrong answer doesn't", { ask: "jumps" }, 0, [3], [false], [3, "stepped answered missed"]],
    ["a right answer escapes", { ask: "jumps" }, 11, [3], [true], [14, "stepped answered escaped"]],
    ["a wrong answer slides", { ask: "jumps" }, 11, [3], [false], [6, "stepped answered slid"]],
    ["one answer covers a chain", { ask: "jumps", chains: true }, 0, [3], [true], [20, "stepped answered climbed climbed escaped"]],
  ])("%s", (_name, rules, position, dice, choices, outcome) => {
    expect(play(rules, { position }, dice, ...choices).outcome).toEqual(outcome);
  });

  test("a right answer clears the run of wrong ones", () => {
    const after = (right) => play({ ask: "roll" }, { wrongInARow: 7 }, [2], right).seat.wrongInARow;
    expect([after(true), after(false)]).toEqual([0, 8]);
  });

  test.each([
    [{ ask: "roll" }, 1],
    [{ ask: "roll", ending: "places" }, 3],
    [{ ask: "roll", order: "rounds", turnsPerRound: 3 }, 3],
    [{ ask: "jumps" }, 2],
  ])("a game in which nobody ever answers still ends: %j", (rules, players) => {
    const setup = parseSetup({ board: makeBoard(30, { 2: 1 }), rules }).value;
    let state = makeGame(Array.from({ length: players }, () => makeSeat(setup.rules)));
    for (let moves = 0; moves < 200 && state.status === "playing"; moves++) {
      ({ state } = makeMove(
        setup,
        state,
        nextInTurn(setup, state),
        () => [1],
        (_, open) => defaultChoice(open),
      ).value);
    }
    expect(state.status).toBe("finished");
    for (const { wrongInARow } of state.seats) expect(wrongInARow).toBeGreaterThanOrEqual(MOST_WRONG_IN_A_ROW);
  });
});
