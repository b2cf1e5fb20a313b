"use server";

import { acceptInput, lessonInput } from "@/lib/contracts/classes";
import { acceptAnswer } from "@/lib/server/classes/accepting";
import { closeHomework } from "@/lib/server/classes/homework";
import { action } from "@/lib/web/action";

export const acceptAnswerAction = action(acceptInput, acceptAnswer);
export const closeHomeworkAction = action(lessonInput, closeHomework);
