import { setTimeout as sleep } from "node:timers/promises";
import { patchLesson } from "@/components/classes/queries";
import type { Lesson, SchoolClass } from "@/lib/contracts/classes";
import type { Game } from "@/lib/contracts/game";
import { startServer } from "@/test/processes/server";
import { callAction, cookiesOf, type Device, gameAction, newPlayer, type Player, visit } from "./browser";
import { type GamePage, openGamePage } from "./game-page";
import { onEvents, openStream } from "./http";
import { BOARD } from "./race";
import type { Section } from "./section";
import { interleaved, percentile, times } from "./statistics";

// Any refusal is an error that ends the benchmark: every request here throws on one.

const TABLE_SIZE = 4;
const TABLES = 30;
const ROUNDS = 6;
const ROUND_MS = 8000;
/** A table's mean wait before each press. One table alone plays faster, to give as many samples. */
const THINK_MS = { many: 1000, one: 30 };
const POLL_MS = 15_000;
/** So that the table which also plays alone doesn't finish. */
const LONG_BOARD = { ...BOARD, size: 1000 };

type Latency = { answers: number; p50: number; p99: number };

type Room = { play: (tables: number, thinkMs: number) => Promise<number[]>; close: () => void };

/** Right four times in five. */
function answerTo(prompt: string): string {
  const [a = 0, b = 0] = prompt.split("×").map(Number);
  return String(a * b + Number(Math.random() < 0.2));
}

/** Opens the list of names and taps one. */
export async function enter(origin: string, code: string, pupilId: string): Promise<Device> {
  const [tablet, page] = [{ origin, cookie: "" }, `/code?c=${code}`];
  await visit(tablet, page);
  return {
    origin,
    cookie: cookiesOf(await callAction(tablet, page, "takeNamesAction", { code, pupilIds: [pupilId] })),
  };
}

type Projector = { tableAt: (index: number) => Game; nextChange: (gameId: string) => Promise<void>; close: () => void };

/** The projector's own code, on the teacher's stream. */
async function openProjector(teacher: Player, rendered: Lesson): Promise<Projector> {
  let lesson = rendered;
  const waiting = new Map<string, () => void>();
  const tableAt = (index: number): Game => lesson.tables[index] as Game;
  const stream = await openStream(teacher.origin, { cookie: teacher.cookie });
  onEvents(stream, (name, data) => {
    if (name !== "patch") return;
    const patch = JSON.parse(data);
    const patched = patchLesson(lesson, patch);
    if (!patched) throw new Error("The projector missed a change");
    lesson = patched;
    waiting.get(patch.gameId)?.();
  });
  const nextChange = (gameId: string): Promise<void> => new Promise((resolve) => waiting.set(gameId, resolve));
  return { tableAt, nextChange, close: (): void => void stream.destroy() };
}

async function openRoom(origin: string): Promise<Room> {
  const teacher = await newPlayer(origin);
  const names = Array.from({ length: TABLES * TABLE_SIZE }, (_, index) => `Pupil ${index}`);
  const { id, code, pupils }: SchoolClass = (await teacher.api.post("/classes", { name: "Year 4", names })).class;
  const tablets = await Promise.all(pupils.map((pupil) => enter(origin, code, pupil.id)));
  const settings = {
    board: LONG_BOARD,
    deck: "times-2-10",
    rules: { ask: "roll" },
    tableSize: TABLE_SIZE,
    turnLimit: null,
  };
  const lesson: Lesson = (await teacher.api.post(`/classes/${id}/lessons`, settings)).lesson;
  const projector = await openProjector(teacher, lesson);

  const pages = new Map<string, GamePage & { tablet: Device }>();
  const timers: NodeJS.Timeout[] = [];
  const poll = (device: Device, ...paths: string[]): void => {
    const read = (): void => {
      for (const path of paths) void visit(device, `/api/v1${path}`);
      timers.push(setTimeout(read, POLL_MS));
    };
    timers.push(setTimeout(read, Math.random() * POLL_MS));
  };
  poll(teacher, `/lessons/${lesson.id}`, `/classes/${id}`);
  await Promise.all(
    tablets.map(async (tablet) => {
      const { names: [name] = [], gameId } = JSON.parse((await visit(tablet, "/api/v1/me/class")).text).tablet;
      await visit(tablet, `/games/${gameId}`);
      const page = await openGamePage(tablet, lesson.tables.find((table) => table.id === gameId) as Game, () => {});
      pages.set(name, { ...page, tablet });
      poll(tablet, "/me/class", `/games/${gameId}`);
    }),
  );

  async function playTable(index: number, thinkMs: number): Promise<number[]> {
    const samples: number[] = [];
    for (const end = performance.now() + ROUND_MS; performance.now() < end; ) {
      await sleep(Math.random() * 2 * thinkMs);
      const { id: gameId, seats, toMove } = projector.tableAt(index);
      const { name, seat, rolls: n, question } = seats[toMove[0] as number] as Game["seats"][number];
      const { roll, tablet } = pages.get(name) as GamePage & { tablet: Device };
      const start = performance.now();
      const shown = projector.nextChange(gameId).then(() => question && samples.push(performance.now() - start));
      const answer = question && answerTo(question.prompt);
      await Promise.all([shown, answer ? gameAction(tablet, "answer", { gameId, seat, n, answer }) : roll(seat, n)]);
    }
    return samples;
  }

  return {
    play: async (tables, thinkMs) => (await times(tables, (index) => playTable(index, thinkMs))).flat(),
    close: () => {
      for (const timer of timers) clearTimeout(timer);
      for (const page of [projector, ...pages.values()]) page.close();
    },
  };
}

/** From an answer to the projector holding it, at thirty tables against one, all from one address. */
export const measureLesson: Section = async () => {
  const server = await startServer({ RATE_LIMITS: "on" });
  const start = performance.now();
  const room = await openRoom(server.url);
  const secondsToSeat = (performance.now() - start) / 1000;
  const rounds = await interleaved(ROUNDS, {
    one: () => room.play(1, THINK_MS.one),
    many: () => room.play(TABLES, THINK_MS.many),
  });
  room.close();
  await server.stop();
  const [oneTable, thirtyTables] = [rounds.one.flat(), rounds.many.flat()].map((samples) => ({
    answers: samples.length,
    p50: percentile(samples, 0.5),
    p99: percentile(samples, 0.99),
  })) as [Latency, Latency];
  return { secondsToSeat, oneTable, thirtyTables, lessonP99Ratio: thirtyTables.p99 / oneTable.p99 };
};
