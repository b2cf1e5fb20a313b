import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { SchoolClass } from "@/lib/contracts/classes";
import { lessonLimits } from "@/lib/contracts/groups";
import { type Server, startServer } from "@/test/processes/server";
import { type Device, newPlayer, visit } from "./browser";
import { enter } from "./lesson";
import type { Section } from "./section";
import { interleaved, median, millisecondsOf } from "./statistics";

const ROUNDS = 3;
const WARM_UP_PUPILS = 12;

type Arrival = { seconds: number; cpuMsPerPupil: number };

async function cpuMsOf(server: Server): Promise<number> {
  const from = server.output().length;
  process.kill(server.pid, "SIGUSR2");
  for (let waited = 0; waited < 200; waited++) {
    await sleep(50);
    const [, used] = /^cpu (.+)\n/m.exec(server.output().slice(from)) ?? [];
    if (used) return Number(used);
  }
  throw new Error("The server did not report its CPU time");
}

async function openBoard(tablet: Device): Promise<void> {
  const { gameId } = JSON.parse((await visit(tablet, "/api/v1/me/class")).text).tablet;
  await visit(tablet, `/games/${gameId}`);
}

/** A new class, all at once: each opens the list and taps a name, the lesson starts, and each opens their board. */
async function arrive(server: Server, count: number): Promise<Arrival> {
  const teacher = await newPlayer(server.url);
  const names = Array.from({ length: count }, (_, index) => `Pupil ${index}`);
  const { id, code, pupils }: SchoolClass = (await teacher.api.post("/classes", { name: "Year 4", names })).class;
  const cpuBefore = await cpuMsOf(server);
  const ms = await millisecondsOf(async () => {
    const tablets = await Promise.all(pupils.map((pupil) => enter(server.url, code, pupil.id)));
    await teacher.api.post(`/classes/${id}/lessons`, { turnLimit: null });
    await Promise.all(tablets.map(openBoard));
  });
  return { seconds: ms / 1000, cpuMsPerPupil: ((await cpuMsOf(server)) - cpuBefore) / count };
}

/** On a server of its own, so that no round waits for what an earlier one used of the address's share. */
async function arriveWithLimits(RATE_LIMITS: "on" | "off"): Promise<Arrival> {
  const NODE_OPTIONS = `--import=${pathToFileURL(resolve("bench/cpu-probe.mjs"))}`;
  const server = await startServer({ RATE_LIMITS, NODE_OPTIONS });
  await arrive(server, WARM_UP_PUPILS);
  const arrival = await arrive(server, lessonLimits.pupils);
  await server.stop();
  return arrival;
}

function typical(rounds: Arrival[]): Arrival {
  return {
    seconds: median(rounds.map(({ seconds }) => seconds)),
    cpuMsPerPupil: median(rounds.map(({ cpuMsPerPupil }) => cpuMsPerPupil)),
  };
}

/** The largest class from its code to its boards, all from one address, with rate limits on against off. */
export const measureArrival: Section = async () => {
  const rounds = await interleaved(ROUNDS, { on: () => arriveWithLimits("on"), off: () => arriveWithLimits("off") }, 0);
  const [arrivalLimited, arrivalUnlimited] = [typical(rounds.on), typical(rounds.off)];
  return { arrivalLimited, arrivalUnlimited, arrivalRatio: arrivalLimited.seconds / arrivalUnlimited.seconds };
};
