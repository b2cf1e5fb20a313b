import { z } from "zod";
import { languageCodes } from "@/lib/i18n/languages";
import {
  addPupilsInput,
  classChangeInput,
  classSchema,
  classSummarySchema,
  freeNamesInput,
  lessonSchema,
  newClassInput,
  newLessonInput,
  renamePupilInput,
  reportSchema,
  rosterSchema,
  tabletSchema,
  takeNamesInput,
} from "../classes";
import type { Endpoint } from "./endpoint";

const inPath = { classId: true } as const;
const nothing = z.object({});
const inLanguage = z.object({
  language: z.enum(languageCodes).optional().describe("Of the headings. English unless given"),
});
const oneClass = z.object({ class: classSchema });
const oneLesson = z.object({ lesson: lessonSchema });
const tablet = z.object({ tablet: tabletSchema.nullable() });

export const classesApi = {
  list: {
    method: "GET",
    path: "/api/v1/classes",
    summary: "The classes that the caller teaches",
    reply: z.object({ classes: z.array(classSummarySchema) }),
  },
  create: {
    method: "POST",
    path: "/api/v1/classes",
    summary: "Make a class from a list of names",
    body: newClassInput,
    status: 201,
    reply: oneClass,
  },
  parse: {
    method: "POST",
    path: "/api/v1/classes/parse",
    summary: "Read pupils' names from a file: a typed list, or a register as CSV or .xlsx",
    body: "bytes",
    reply: z.object({
      names: z.array(z.string()).describe("In the file's order"),
      notes: z.array(z.string()).describe("Each row and column left out"),
    }),
  },
  read: { method: "GET", path: "/api/v1/classes/{id}", summary: "A class, and who is present", reply: oneClass },
  change: {
    method: "PATCH",
    path: "/api/v1/classes/{id}",
    summary: "Rename or lock a class, or turn its chat on or off",
    body: classChangeInput.omit(inPath),
    reply: oneClass,
  },
  delete: {
    method: "DELETE",
    path: "/api/v1/classes/{id}",
    summary: "Delete a class, with its pupils' names, games and answers",
    status: 204,
  },
  changeCode: {
    method: "POST",
    path: "/api/v1/classes/{id}/code",
    summary: "Replace the class's code",
    body: nothing,
    reply: oneClass,
  },
  addPupils: {
    method: "POST",
    path: "/api/v1/classes/{id}/pupils",
    summary: "Add names",
    body: addPupilsInput.omit(inPath),
    reply: oneClass,
  },
  renamePupil: {
    method: "PATCH",
    path: "/api/v1/classes/{id}/pupils/{pupilId}",
    summary: "Rename a pupil, in their games too",
    body: renamePupilInput.pick({ name: true }),
    reply: oneClass,
  },
  removePupil: {
    method: "DELETE",
    path: "/api/v1/classes/{id}/pupils/{pupilId}",
    summary: "Remove a pupil, and take their name out of their games",
    status: 204,
  },
  freeNames: {
    method: "POST",
    path: "/api/v1/classes/{id}/free",
    summary: "Free one name, or all, to be tapped again",
    body: freeNamesInput.omit(inPath),
    reply: oneClass,
  },
  startLesson: {
    method: "POST",
    path: "/api/v1/classes/{id}/lessons",
    summary: "Deal those present to tables, and start. Settings that are left out are as last time",
    body: newLessonInput.omit(inPath),
    status: 201,
    reply: oneLesson,
  },
  readLesson: { method: "GET", path: "/api/v1/lessons/{id}", summary: "A lesson, with its tables", reply: oneLesson },
  pauseLesson: {
    method: "POST",
    path: "/api/v1/lessons/{id}/pause",
    summary: "Pause every table",
    body: nothing,
    reply: oneLesson,
  },
  resumeLesson: {
    method: "POST",
    path: "/api/v1/lessons/{id}/resume",
    summary: "Resume every table",
    body: nothing,
    reply: oneLesson,
  },
  finishLesson: {
    method: "POST",
    path: "/api/v1/lessons/{id}/finish",
    summary: "Finish every table, with places by square",
    body: nothing,
    reply: oneLesson,
  },
  readReport: {
    method: "GET",
    path: "/api/v1/lessons/{id}/report",
    summary: "The most-missed cards, and how each pupil did",
    query: z.object({ pupil: z.string().optional().describe("Also list this pupil's answers") }),
    reply: z.object({ report: reportSchema }),
  },
  exportReport: {
    method: "GET",
    path: "/api/v1/lessons/{id}/report.csv",
    summary: "Every answer of a lesson, as CSV",
    query: inLanguage,
  },
  exportReportWorkbook: {
    method: "GET",
    path: "/api/v1/lessons/{id}/report.xlsx",
    summary: "Every answer of a lesson, as a workbook",
    query: inLanguage,
  },
  playAgain: {
    method: "POST",
    path: "/api/v1/games/{id}/again",
    summary: "Start the next game at a lesson's finished table",
    body: nothing,
    status: 204,
  },
  openCode: {
    method: "GET",
    path: "/api/v1/codes/{code}",
    summary: "What a code opens: a game's invite link token, or a class's names",
    open: true,
    reply: z.object({ invite: z.string().nullable(), class: rosterSchema.nullable() }),
  },
  takeNames: {
    method: "POST",
    path: "/api/v1/codes/{code}/pupils",
    summary: "Tap one name or two, and get an API token that lasts until the lesson is over",
    open: true,
    body: takeNamesInput.omit({ code: true }),
    status: 201,
    reply: tablet.extend({ token: z.string() }),
  },
  readTablet: {
    method: "GET",
    path: "/api/v1/me/class",
    summary: "The pupils' names that the caller holds, and their table",
    reply: tablet,
  },
  leave: { method: "DELETE", path: "/api/v1/me/class", summary: "Give those names back", status: 204 },
} as const satisfies Record<string, Endpoint>;
