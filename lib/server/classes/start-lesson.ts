import { randomInt, randomUUID } from "node:crypto";
import { and, desc, eq, isNotNull } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { lessons } from "@/db/schema/classes";
import { groupMembers } from "@/db/schema/groups";
import { deal, dealInto } from "@/lib/classes/deal";
import { questionTiming } from "@/lib/classes/lesson-pace";
import type { LessonSettings, NewLessonInput } from "@/lib/contracts/classes";
import { defaultLesson, lessonLimits } from "@/lib/contracts/groups";
import { MINUTE } from "@/lib/contracts/limits";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Rules } from "@/lib/engine/rules";
import { parseSetup } from "@/lib/engine/setup";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { later } from "@/lib/server/games/clock";
import { insertGames } from "@/lib/server/games/save";
import { changeGroup, type GroupMember, noSuchMember } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { checkPlayable } from "@/lib/server/odds/playable";
import { copyClassDeck } from "./misses";
import { asTeacher, openList, runningLesson } from "./stored-class";
import { announceTables, draftTable, draftTeams, peopleOf } from "./tables";
import { prepareMissesFirst, tallyClass } from "./tallies";

/** `teams` are their names, in a lesson without devices. */
type Wanted = NewLessonInput & { teams?: string[] };

/** The rules and turn limit of a lesson that is given no rules: as last time, but a first deck brings its own pace. */
function usualPlay(
  last: LessonSettings | undefined,
  deck: string | null,
): { rules: Partial<Rules>; turnLimit: number | null } {
  const { rules, turnLimit } = last ?? { rules: undefined, ...defaultLesson };
  if (deck === null) return { rules: { ...rules, ask: "never" }, turnLimit };
  if (last?.deck) return { rules: last.rules, turnLimit };
  // Bumping can't be played in rounds.
  if (rules?.collision === "bump") return { rules: { ...rules, ask: "roll" }, turnLimit };
  const { turnLimit: forRound, ...order } = questionTiming;
  return { rules: { ...rules, ...order, ask: "roll" }, turnLimit: forRound };
}

/** Whatever isn't given is as it was last time. */
async function settle(input: Wanted): Promise<Result<LessonSettings>> {
  const [last] = await db()
    .select({ settings: lessons.settings })
    .from(lessons)
    .where(and(eq(lessons.groupId, input.classId), eq(lessons.kind, "lesson")))
    .orderBy(desc(lessons.number))
    .limit(1);
  const usual = last?.settings ?? defaultLesson;
  const { tableSize = usual.tableSize, minutes = usual.minutes } = input;
  const { board = last?.settings.board, deck = last?.settings.deck ?? null } = input;
  const play = input.rules ? { rules: input.rules, turnLimit: usual.turnLimit } : usualPlay(last?.settings, deck);
  const { turnLimit = play.turnLimit } = input;
  const setup = parseSetup({ board, rules: play.rules });
  if (!setup.ok) return setup;
  const largest = Math.max(
    tableSize + 1,
    input.teams?.length ?? 0,
    ...(input.tables ?? []).map(({ length }) => length),
  );
  return mapResult(await checkPlayable(setup.value, largest), () => ({
    ...setup.value,
    deck: setup.value.rules.ask === "never" ? null : deck,
    tableSize,
    minutes,
    turnLimit,
  }));
}

/** Those who have tapped their names. A table made by hand may list someone who has left since. */
function dealTables(members: GroupMember[], tableSize: number, byHand: string[][] = []): Result<GroupMember[][]> {
  const present = members.flatMap((pupil) => (pupil.userId ? [{ ...pupil, tablet: pupil.userId }] : []));
  if (present.length === 0) return fail("waiting_for_players", "groupFailures.nobodyHere");
  const listed = byHand.flat();
  if (!listed.every((pupilId) => members.some(({ id }) => id === pupilId))) return noSuchMember();
  const tables = byHand.map((ids) => ids.flatMap((pupilId) => present.filter(({ id }) => id === pupilId)));
  for (const table of tables) {
    for (const { id, name, tablet } of table) {
      if (listed.indexOf(id) !== listed.lastIndexOf(id))
        return fail("invalid_input", "groupFailures.dealtTwice", { values: { name }, field: "tables" });
      const parted = tables.flat().find((other) => other.tablet === tablet && !table.includes(other));
      if (parted)
        return fail("invalid_input", "groupFailures.parted", {
          values: { names: [name, parted.name] },
          field: "tables",
        });
    }
  }
  const seated = tables.filter(({ length }) => length > 0);
  const rest = present.filter(({ id }) => !listed.includes(id));
  const together = rest.filter(({ tablet }) => seated.flat().some((other) => other.tablet === tablet));
  const others = rest.filter((pupil) => !together.includes(pupil));
  // One pupil left over joins a table, where more get tables of their own.
  if (seated.length > 0 && others.length < 2) return ok(dealInto(seated, rest, randomInt));
  return ok([...dealInto(seated, together, randomInt), ...deal(others, tableSize, randomInt)]);
}

/** The tablets that are in forget their names a little after `endsAt`. */
export async function rememberUntil(tx: Database, classId: string, endsAt: Date): Promise<void> {
  await tx
    .update(groupMembers)
    .set({ heldUntil: later(endsAt, lessonLimits.rememberSeconds.after) })
    .where(and(eq(groupMembers.groupId, classId), isNotNull(groupMembers.holderId)));
}

/** Deals those present to tables, and starts them all in one commit. Teams need nobody to be present. */
export function startLesson(viewer: Viewer, input: Wanted): Promise<Result<{ id: string }>> {
  return asTeacher(viewer, input.classId, async ({ group }) => {
    const allowed = (await ifOverQuota(viewer)) ?? (await checkLimit("start-lesson", viewer.id));
    const settled = allowed.ok ? await settle(input) : allowed;
    if (!settled.ok) return settled;
    const settings = settled.value;
    const deck = await copyClassDeck(viewer, settings.rules, settings.deck);
    if (!deck.ok) return deck;
    const deckId = deck.value?.id ?? null;
    if (deckId) await tallyClass(group.id);
    const missesFirst = await prepareMissesFirst({ groupId: group.id, deckId });
    const started = await changeGroup(group, async (tx, stored) => {
      if (await runningLesson(tx, group.id)) return fail("already_started", "groupFailures.lessonRunning");
      const tables = input.teams ? ok([]) : dealTables(stored.members, settings.tableSize, input.tables);
      if (!tables.ok) return tables;
      const now = await readClock(tx);
      const endsAt = later(now, (settings.minutes ?? lessonLimits.minutes.max) * MINUTE);
      const lesson = {
        id: randomUUID(),
        groupId: group.id,
        number: (await tx.$count(lessons, eq(lessons.groupId, group.id))) + 1,
        kind: "lesson" as const,
        settings,
        deckId,
        startedAt: now,
        endsAt,
        pausedAt: null,
        endedAt: null,
      };
      const sitting = { ...stored, lesson, deck: deck.value, people: await peopleOf(tx, stored), now };
      const drafts = input.teams
        ? [draftTeams(sitting, input.teams)]
        : tables.value.map((players, index) => draftTable(sitting, index + 1, players));
      await missesFirst(
        tx,
        drafts.flatMap(({ seats }) => seats),
      );
      await tx.insert(lessons).values(lesson);
      await insertGames(tx, drafts);
      await rememberUntil(tx, group.id, endsAt);
      if (!input.teams) await openList(tx, group.id);
      return ok({ id: lesson.id, drafts });
    });
    if (!started.ok) return started;
    announceTables(started.value.drafts);
    return ok({ id: started.value.id });
  });
}
