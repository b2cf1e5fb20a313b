import type { NewLessonInput } from "@/lib/contracts/classes";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { createClass, readClass } from "@/lib/server/classes/classes";
import { readLesson } from "@/lib/server/classes/lessons";
import { startLesson } from "@/lib/server/classes/start-lesson";
import { takeNamesOnNewTablet } from "@/lib/server/classes/tablets";
import { newVisitor } from "./accounts";
import { longBoard } from "./games";
import { makeUser, must } from "./people";

/** A class, through the use cases. All its tablets are behind one address. */
export async function makeClass(names: string[], givenTeacher?: Viewer) {
  const teacher = givenTeacher ?? (await makeUser("Teacher"));
  const { id: classId } = await must(createClass(teacher, { name: "4B", names }));
  const read = () => must(readClass(teacher, { classId }));
  const { code, pupils } = await read();
  const visitor = newVisitor();
  const idOf = (name: string) => String(pupils.find((pupil) => pupil.name === name)?.id);
  const tryTap = (...tapped: string[]) => takeNamesOnNewTablet(visitor, { code, pupilIds: tapped.map(idOf) });
  const tap = async (...tapped: string[]) => (await must(tryTap(...tapped))).viewer;

  async function start(settings: Partial<NewLessonInput> = {}) {
    const { id: lessonId } = await must(startLesson(teacher, { classId, board: longBoard, ...settings }));
    const look = () => must(readLesson(teacher, { lessonId }));
    const seating = async () => (await look()).tables.map(({ seats }) => seats.map(({ name }) => name).join(" "));
    return { lessonId, look, seating };
  }
  return { teacher, classId, code, address: visitor.address, idOf, read, tryTap, tap, start };
}
