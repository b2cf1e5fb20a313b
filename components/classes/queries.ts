import { useQueryClient } from "@tanstack/react-query";
import { type Live, useLive } from "@/lib/client/live-query";
import { useStreamEvents } from "@/lib/client/live-updates";
import { readJson } from "@/lib/client/read";
import type { Lesson, SchoolClass, Tablet } from "@/lib/contracts/classes";
import { CLASS_SUBJECT } from "@/lib/contracts/groups";
import { applyPatch, type GamePatch } from "@/lib/contracts/patch";

export function useClass(rendered: SchoolClass): Live<SchoolClass> {
  const read = async (): Promise<SchoolClass> =>
    (await readJson<{ class: SchoolClass }>(`/classes/${rendered.id}`)).class;
  return useLive(CLASS_SUBJECT, ["class", rendered.id], rendered, read);
}

/** Null once the tablet has forgotten its pupils, and undefined until that is known. */
export function useTablet(rendered?: Tablet): Tablet | null | undefined {
  const read = async (): Promise<Tablet | null> => (await readJson<{ tablet: Tablet | null }>("/me/class")).tablet;
  const { value, gone } = useLive<Tablet | null | undefined>(CLASS_SUBJECT, ["tablet"], rendered, read);
  return gone ? null : value;
}

/** A read that was under way may be older than the patches that came meanwhile. */
function keepNewerTables(held: Lesson | undefined, arrived: Lesson): Lesson {
  const newer = (table: Lesson["tables"][number]): Lesson["tables"][number] =>
    held?.tables.find(({ id, version }) => id === table.id && version >= table.version) ?? table;
  return { ...arrived, tables: arrived.tables.map(newer) };
}

/** The lesson after a patch to one of its tables. Null if the patch follows a change that was missed. */
export function patchLesson(lesson: Lesson, patch: GamePatch): Lesson | null {
  const index = lesson.tables.findIndex(({ id }) => id === patch.gameId);
  const held = lesson.tables[index];
  if (!held) return lesson;
  const table = applyPatch(held, patch);
  return table && { ...lesson, tables: lesson.tables.map((other) => (other === held ? table : other)) };
}

/** The teacher is a member of every table, so their one stream carries every move. */
export function useLesson(rendered: Lesson): Live<Lesson> {
  const client = useQueryClient();
  const key = ["lesson", rendered.id];
  const live = useLive(CLASS_SUBJECT, key, rendered, async () => {
    const { lesson } = await readJson<{ lesson: Lesson }>(`/lessons/${rendered.id}`);
    return keepNewerTables(client.getQueryData(key), lesson);
  });
  useStreamEvents({
    patch: (patch) => {
      const patched = patchLesson(client.getQueryData(key) ?? rendered, patch);
      if (patched) client.setQueryData(key, patched);
      else void live.readAgain();
    },
    hint: ({ gameId }) => live.value.tables.some(({ id }) => id === gameId) && live.readAgain(),
  });
  return live;
}
