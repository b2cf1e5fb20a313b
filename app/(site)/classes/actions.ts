"use server";

import {
  addPupilsInput,
  classChangeInput,
  classInput,
  freeNamesInput,
  newClassInput,
  newLessonInput,
  pupilInput,
  renamePupilInput,
} from "@/lib/contracts/classes";
import {
  addPupils,
  changeClass,
  changeCode,
  createClass,
  deleteClass,
  freeNames,
  removePupil,
  renamePupil,
} from "@/lib/server/classes/classes";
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
export const freeNamesAction = action(freeNamesInput, freeNames);
export const startLessonAction = once(action(newLessonInput, startLesson));
