"use server";

import {
  addPupilsInput,
  classChangeInput,
  classInput,
  freeNamesInput,
  movePupilInput,
  newClassInput,
  newLessonInput,
  pupilInput,
  renamePupilInput,
} from "@/lib/contracts/classes";
import { newHomeworkInput } from "@/lib/contracts/homework";
import {
  addPupils,
  changeClass,
  changeCode,
  createClass,
  deleteClass,
  freeNames,
  movePupil,
  removePupil,
  renamePupil,
} from "@/lib/server/classes/classes";
import { replaceHomeCode } from "@/lib/server/classes/home-codes";
import { setHomework } from "@/lib/server/classes/homework";
import { readProgress } from "@/lib/server/classes/progress";
import { startLesson } from "@/lib/server/classes/start-lesson";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";

export const createClassAction = once(action(newClassInput, createClass));
export const changeClassAction = action(classChangeInput, changeClass);
export const changeCodeAction = action(classInput, changeCode);
export const deleteClassAction = action(classInput, deleteClass);
export const addPupilsAction = once(action(addPupilsInput, addPupils));
export const renamePupilAction = action(renamePupilInput, renamePupil);
export const removePupilAction = action(pupilInput, removePupil);
export const movePupilAction = action(movePupilInput, movePupil);
export const readProgressAction = action(classInput, readProgress);
export const setHomeworkAction = once(action(newHomeworkInput, setHomework));
export const replaceHomeCodeAction = action(pupilInput, replaceHomeCode);
export const freeNamesAction = action(freeNamesInput, freeNames);
export const startLessonAction = once(action(newLessonInput, startLesson));
