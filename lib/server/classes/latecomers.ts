import { db } from "@/db/client";
import { CLASS_SUBJECT, lessonLimits } from "@/lib/contracts/groups";
import { changeGame } from "@/lib/server/games/change";
import { giveSeat } from "@/lib/server/games/clock";
import { seatLatecomer } from "@/lib/server/games/latecomers";
import { loadGames, loadMembers } from "@/lib/server/games/load";
import { isOver, type SeatRow, type StoredGame, seatsOf } from "@/lib/server/games/stored-game";
import { newcomerFor } from "@/lib/server/groups/games";
import { type GroupMember, loadGroup } from "@/lib/server/groups/stored-group";
import { publishChange } from "@/lib/server/platform/broadcast";
import type { FollowUp } from "@/lib/server/platform/follow-ups";
import { inQueue } from "@/lib/server/platform/queues";
import { classKey, type LessonRow, runningLesson, tableIds } from "./stored-class";
import { addTables, draftTable, holdsTeams } from "./tables";
import { prepareMissesFirst } from "./tallies";

// Pupils who tap their names while a lesson is under way get their seats back, or are found a table.

/** A table can end, or fill up on another server, between being chosen and being joined. */
const MOST_TRIES = 3;

function seatOf({ seats }: StoredGame, pupil: GroupMember): SeatRow | undefined {
  return seats.findLast(({ groupMemberId, resignedAt }) => groupMemberId === pupil.id && !resignedAt);
}

function emptiestTable(tables: StoredGame[], pupils: GroupMember[], size: number): StoredGame | undefined {
  const playing = ({ seats }: StoredGame): number => seats.filter(({ resignedAt }) => !resignedAt).length;
  const hasRoom = (table: StoredGame): boolean =>
    playing(table) + pupils.length <= size + 1 && table.seats.length + pupils.length <= lessonLimits.largestTable;
  return tables.filter((table) => !isOver(table.game) && hasRoom(table)).sort((a, b) => playing(a) - playing(b))[0];
}

async function joinTable(table: StoredGame, pupils: GroupMember[], tabletId: string): Promise<boolean> {
  const people = await loadMembers([tabletId]);
  const missesFirst = await prepareMissesFirst({ groupId: table.game.groupId ?? "", deckId: table.game.deckId });
  const joined = await changeGame(table.game.id, async (draft) => {
    draft.people.push(...people);
    for (const pupil of pupils) {
      const seat = seatOf(draft, pupil);
      if (seat) giveSeat(draft, seat, tabletId);
    }
    // At a finished table, the rest are in its next game.
    if (isOver(draft.game) && seatsOf(draft, tabletId).length > 0) return null;
    for (const pupil of pupils.filter((other) => !seatOf(draft, other))) {
      const refusal = seatLatecomer(draft, newcomerFor(pupil));
      if (refusal) return refusal;
    }
    await missesFirst(db(), seatsOf(draft, tabletId));
    return null;
  });
  return joined.ok;
}

/** A pupil's seat stays where it is, so a tablet can be at two tables. */
async function trySeating(lesson: LessonRow, tabletId: string): Promise<boolean> {
  const pupils = (await loadGroup(classKey(lesson.groupId)))?.members.filter(({ userId }) => userId === tabletId) ?? [];
  const ids = await tableIds(lesson.id);
  const loaded = await loadGames(ids);
  const tables = ids.flatMap((id) => loaded.get(id) ?? []);
  if (tables.some(holdsTeams)) return true;
  for (const table of tables) {
    const returning = pupils.filter((pupil) => seatOf(table, pupil));
    if (returning.length > 0 && !(await joinTable(table, returning, tabletId))) return false;
  }
  const unseated = pupils.filter((pupil) => !tables.some((table) => seatOf(table, pupil)));
  if (unseated.length === 0) return true;
  const own = tables.find((table) => pupils.some((pupil) => seatOf(table, pupil)));
  const chosen = own ?? emptiestTable(tables, unseated, lesson.settings.tableSize);
  if (chosen) return joinTable(chosen, unseated, tabletId);
  await addTables(lesson, (sitting, { length }) => [
    draftTable({ ...sitting, deck: tables[0]?.deck }, length + 1, unseated),
  ]);
  return true;
}

/** One tablet at a time, so that a crowd at the door is spread over the tables. Doing it twice is harmless. */
export const seatLatecomers: FollowUp<{ classId: string; tabletId: string }> = {
  kind: "seat-latecomers",
  async run({ classId, tabletId }) {
    const lesson = await runningLesson(db(), classId);
    if (!lesson) return;
    await inQueue(lesson.id, async () => {
      for (let tried = 0; tried < MOST_TRIES; tried++) if (await trySeating(lesson, tabletId)) return;
    });
    publishChange([tabletId], CLASS_SUBJECT);
  },
};
