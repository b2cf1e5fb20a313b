import type { Origin, OriginKind } from "./policy";

/** An origin as it is stored: its kind, and a column for each thing that it points at, so that each has a foreign key. */
export type StoredOrigin = {
  origin: OriginKind;
  groupId: string | null;
  lessonId: string | null;
  tableNumber: number | null;
};

export const friendlyOrigin: StoredOrigin = { origin: "friendly", groupId: null, lessonId: null, tableNumber: null };

/** The fields in which the API says where a game came from. */
export function originFields({ origin, groupId, lessonId, tableNumber: table }: StoredOrigin): {
  origin: Origin;
  groupId: string | null;
  lesson: { id: string; table: number } | null;
} {
  if (origin === "lesson" && lessonId && table)
    return { origin: { kind: origin, lessonId, table }, groupId, lesson: { id: lessonId, table } };
  if (origin === "homework" && lessonId)
    return { origin: { kind: origin, homeworkId: lessonId }, groupId, lesson: null };
  if (origin === "circle" && groupId) return { origin: { kind: origin, circleId: groupId }, groupId, lesson: null };
  return { origin: { kind: "friendly" }, groupId, lesson: null };
}
