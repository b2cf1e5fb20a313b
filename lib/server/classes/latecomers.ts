import { lessonLimits } from "@/lib/contracts/groups";
import { changeGame } from "@/lib/server/games/change";
import { beginWait } from "@/lib/server/games/clock";
import { seatLatecomer } from "@/lib/server/games/latecomers";
import { loadGames, loadMembers } from "@/lib/server/games/load";
import { playResignation } from "@/lib/server/games/play";
import { type Draft, isOver, type SeatRow, type StoredGame, seatsOf } from "@/lib/server/games/stored-game";
import { newcomerFor } from "@/lib/server/groups/games";
import { type GroupMember, loadGroup } from "@/lib/server/groups/stored-group";
import { inQueue } from "@/lib/server/platform/queues";
import { classKey, type LessonRow, tableIds } from "./stored-class";
import { addTables, draftTable } from "./tables";

// Finds a table for pupils who tap their names while a lesson is under way.

/** A table can end, or fill up on another server, between being chosen and being joined. */
const MOST_TRIES = 3;

function seatOf({ seats }: StoredGame, pupil: GroupMember): SeatRow | undefined {
  return seats.findLast(({ groupMemberId, resignedAt }) => groupMemberId === pupil.id && !resignedAt);
}

/** The tablet's own table, else the one that a pupil had on another tablet, else the emptiest that has room. */
function chooseTable(
  tables: StoredGame[],
  pupils: GroupMember[],
  tabletId: string,
  size: number,
): StoredGame | undefined {
  const playing = ({ seats }: StoredGame): number => seats.filter(({ resignedAt }) => !resignedAt).length;
  const hasRoom = (table: StoredGame): boolean =>
    playing(table) + pupils.length <= size + 1 && table.seats.length + pupils.length <= lessonLimits.largestTable;
  return (
    tables.find((table) => seatsOf(table, tabletId).some(({ resignedAt }) => !resignedAt)) ??
    tables.find((table) => pupils.some((pupil) => seatOf(table, pupil))) ??
    tables.filter((table) => !isOver(table.game) && hasRoom(table)).sort((a, b) => playing(a) - playing(b))[0]
  );
}

function returnToSeat(draft: Draft, seat: SeatRow, tabletId: string): void {
  if (seat.userId === tabletId) return;
  Object.assign(seat, { userId: tabletId, away: false, misses: 0 });
  if (seat.waitingSince) beginWait(draft, seat);
}

async function joinTable(table: StoredGame, pupils: GroupMember[], tabletId: string): Promise<boolean> {
  const people = await loadMembers([tabletId]);
  const joined = await changeGame(table.game.id, (draft) => {
    draft.people.push(...people);
    for (const pupil of pupils) {
      const seat = seatOf(draft, pupil);
      if (seat) returnToSeat(draft, seat, tabletId);
    }
    // At a finished table, the rest are in its next game.
    if (isOver(draft.game) && seatsOf(draft, tabletId).length > 0) return null;
    for (const pupil of pupils.filter((other) => !seatOf(draft, other))) {
      const refusal = seatLatecomer(draft, newcomerFor(pupil));
      if (refusal) return refusal;
    }
    return null;
  });
  return joined.ok;
}

/** A pupil who moves to a neighbour's tablet moves to the neighbour's table. */
async function leaveTable(table: StoredGame, pupils: GroupMember[]): Promise<void> {
  const isTheirs = ({ groupMemberId }: SeatRow): boolean => pupils.some(({ id }) => id === groupMemberId);
  if (!table.seats.some(isTheirs)) return;
  await changeGame(table.game.id, (draft) => {
    for (const seat of draft.seats.filter(isTheirs)) {
      playResignation(draft, seat);
      seat.userId = null;
    }
    return null;
  });
}

async function trySeating(lesson: LessonRow, tabletId: string): Promise<boolean> {
  const pupils = (await loadGroup(classKey(lesson.groupId)))?.members.filter(({ userId }) => userId === tabletId) ?? [];
  if (pupils.length === 0) return true;
  const ids = await tableIds(lesson.id);
  const loaded = await loadGames(ids);
  const tables = ids.flatMap((id) => loaded.get(id) ?? []);
  const chosen = chooseTable(tables, pupils, tabletId, lesson.settings.tableSize);
  if (!chosen)
    await addTables(lesson, (sitting, { length }) => [
      draftTable({ ...sitting, deck: tables[0]?.deck }, length + 1, pupils),
    ]);
  else if (!(await joinTable(chosen, pupils, tabletId))) return false;
  for (const table of tables) if (table !== chosen) await leaveTable(table, pupils);
  return true;
}

/** One tablet at a time, so that a crowd at the door is spread over the tables. Doing it twice is harmless. */
export function seatLatecomers(lesson: LessonRow, tabletId: string): Promise<void> {
  return inQueue(lesson.id, async () => {
    for (let tried = 0; tried < MOST_TRIES; tried++) if (await trySeating(lesson, tabletId)) return;
  });
}
