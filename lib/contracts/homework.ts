import { z } from "zod";
import { classInput, type HomeworkState, type HomeworkSummary } from "./classes";
import { refusal } from "./input";
import { setupInput } from "./setup";

// What the server accepts about homework, and what it tells a pupil. A teacher's view of it is part of their class.

export const newHomeworkInput = classInput.extend({
  ...setupInput.shape,
  deck: z.string().min(1, refusal("groupFailures.homeworkNeedsDeck")).max(100),
  dueAt: z.iso.datetime({ offset: true }),
});

export const playHomeworkInput = z.object({ code: z.string(), homeworkId: z.string() });

export type NewHomeworkInput = z.infer<typeof newHomeworkInput>;
export type PlayHomeworkInput = z.infer<typeof playHomeworkInput>;

/** What is printed for one pupil. */
export type Slip = { id: string; name: string; code: string };

/** All that a private code shows: its own pupil, and the homework that is still open. */
export type PupilHomework = {
  name: string;
  code: string;
  className: string;
  homework: (Pick<HomeworkSummary, "id" | "deck" | "dueAt"> & { state: HomeworkState })[];
};
