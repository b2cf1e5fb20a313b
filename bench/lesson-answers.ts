import { type Plan, type Pupils, questionTiming, simulateLesson, usualPupils } from "@/lib/classes/lesson-pace";
import { defaultLesson } from "@/lib/contracts/groups";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { secondsToShow } from "@/lib/server/games/show-time";
import type { Section } from "./section";

const { tableSize: players, minutes } = defaultLesson;
const { turnLimit, ...order } = questionTiming;
const table = { board: presetBoards.classic, players, minutes };
const usual: Plan = { ...table, rules: { ...defaultRules, ...order, ask: "roll" }, turnLimit };
const inTurns: Plan = { ...table, rules: { ...defaultRules, ask: "jumps" }, turnLimit: defaultLesson.turnLimit };

/** Each move takes as long as the server allows for showing it, which is no less than the board takes. */
const pupils: Pupils = { ...usualPupils, secondsToShow };

function withFirstPupilTaking(times: number): Pupils {
  return { ...pupils, secondsToAnswer: (seat, random) => pupils.secondsToAnswer(seat, random) * (seat ? 1 : times) };
}

/** Answers a pupil in a lesson of the usual length, on a simulated clock. */
export const measureAnswers: Section = async () => ({
  usualLesson: simulateLesson(usual, pupils),
  oneTwiceAsSlow: simulateLesson(usual, withFirstPupilTaking(2)),
  oneNeverAnswers: simulateLesson(usual, withFirstPupilTaking(1000)),
  inTurnsAtJumps: simulateLesson(inTurns, pupils),
});
