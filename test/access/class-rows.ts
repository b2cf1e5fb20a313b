import {
  accounts,
  anyone,
  hostOnly,
  type Matrix,
  members,
  nobody,
  type Outcomes,
  type Row,
  signedIn,
} from "./outcomes";
import type { World } from "./world";

// The host teaches. The guest's and the player's browsers hold pupils' names, which lets them see no more than a table.

const teacher: Outcomes = ["unauthorized", "unauthorized", "not_found", "not_found", "not_found", "ok"];

const inClass = (input: object = {}): Row => [
  teacher,
  ({ school: { classId, pupilId } }) => ({ params: { id: classId, pupilId }, input: { classId, pupilId, ...input } }),
];
const inLesson: Row = [
  teacher,
  ({ school: { lessonId } }) => ({ params: { id: lessonId }, input: { lessonId, paused: true } }),
];
const byCode = (outcomes: Outcomes, code: (world: World) => string): Row => [
  outcomes,
  (world) => ({ params: { code: code(world) }, input: { code: code(world), pupilIds: [world.school.pupilId] } }),
];

const create: Row = [accounts, () => ({ input: { name: "5A", names: ["Ada"] } })];
const startLesson: Row = [teacher, ({ school: { idleId: id } }) => ({ params: { id }, input: { classId: id } })];
const playAgain: Row = [members, ({ school: { gameId } }) => ({ params: { id: gameId }, input: { gameId } })];
const startTeams: Row = [teacher, ({ school }) => ({ input: { classId: school.idleId, teams: ["Owls", "Foxes"] } })];
// A game's own players, and its host, may not see or mark an answer unless they are a lesson's teacher.
const asTeams: Row = [
  ["unauthorized", "unauthorized", "not_found", "forbidden", "forbidden", "forbidden"],
  ({ games }) => ({ game: games.asking, input: { seat: 0, n: 0, right: true } }),
];
const timekeeping: Row = [hostOnly, ({ games }) => ({ game: games.playing, input: { latecomers: true } })];
const withCode = [byCode(anyone, ({ school }) => school.code), byCode(nobody, () => "2222222")];
const inHomework: Row = [
  teacher,
  ({ school: { homeworkId: id } }) => ({
    params: { id },
    input: { lessonId: id, card: 0, reversed: false, given: "many", accepted: true },
  }),
];
const byHomeCode = (outcomes: Outcomes, code: (world: World) => string): Row => [
  outcomes,
  (world) => ({ input: { code: code(world), homeworkId: world.school.homeworkId } }),
];

export const classes: Matrix = {
  "/code": [anyone],
  "/pupil": [anyone],
  "/classes": [anyone],
  "/classes/[id]": inClass(),
  "/lessons/[id]": inLesson,
  "/lessons/[id]/report": [inLesson, inHomework],
  "/lessons/[id]/report acceptAnswerAction": inHomework,
  "/lessons/[id]/report closeHomeworkAction": inHomework,
  "/homework": [anyone],
  "/ playHomeworkAction": [
    byHomeCode(anyone, ({ school }) => school.homeCode),
    byHomeCode(nobody, ({ school }) => school.code),
    byHomeCode(nobody, () => "2222222222"),
  ],
  "/ leaveHomeworkAction": [signedIn],
  "/classes/[id]/slips": inClass(),
  "/classes readProgressAction": inClass(),
  "/classes replaceHomeCodeAction": inClass(),
  "/classes movePupilAction": [
    teacher,
    ({ school: { classId, pupilId, idleId } }) => ({ input: { classId, pupilId, toClassId: idleId } }),
  ],
  "/classes setHomeworkAction": [
    teacher,
    ({ school: { classId, dueAt } }) => ({ input: { classId, dueAt, deck: "sums-1-10" } }),
  ],
  "GET /api/v1/lessons/[id]/report": inLesson,
  "GET /api/v1/lessons/[id]/report.csv": inLesson,
  "GET /api/v1/lessons/[id]/report.xlsx": inLesson,
  "/ takeNamesAction": withCode,
  "/ leaveClassAction": [signedIn],
  "/classes createClassAction": create,
  "/classes changeClassAction": inClass({ locked: true }),
  "/classes changeCodeAction": inClass(),
  "/classes deleteClassAction": inClass(),
  "/classes addPupilsAction": inClass({ names: ["New"] }),
  "/classes renamePupilAction": inClass({ name: "New" }),
  "/classes removePupilAction": inClass(),
  "/classes freeNamesAction": inClass(),
  "/classes startLessonAction": startLesson,
  "/lessons/[id] pauseLessonAction": inLesson,
  "/lessons/[id] finishLessonAction": inLesson,
  "/lessons/[id] playAgainAction": playAgain,
  "/lessons/[id] startTeamsAction": startTeams,
  "/lessons/[id] showAnswerAction": asTeams,
  "/lessons/[id] markTeamAction": asTeams,
  "/games/[id] finish": timekeeping,
  "/games/[id]/lobby setTimekeepingAction": timekeeping,
  "/games/[id]/lobby readCodeAction": [members, ({ games }) => ({ game: games.ready })],
  "POST /api/v1/games/[id]/finish": timekeeping,
  "POST /api/v1/games/[id]/timekeeping": timekeeping,
  "POST /api/v1/games/[id]/again": playAgain,
  "GET /api/v1/classes": [signedIn],
  "POST /api/v1/classes": create,
  "GET /api/v1/classes/[id]": inClass(),
  "PATCH /api/v1/classes/[id]": inClass({ locked: true }),
  "DELETE /api/v1/classes/[id]": inClass(),
  "POST /api/v1/classes/[id]/code": inClass(),
  "POST /api/v1/classes/[id]/free": inClass(),
  "POST /api/v1/classes/[id]/pupils": inClass({ names: ["New"] }),
  "PATCH /api/v1/classes/[id]/pupils/[pupilId]": inClass({ name: "New" }),
  "DELETE /api/v1/classes/[id]/pupils/[pupilId]": inClass(),
  "POST /api/v1/classes/[id]/lessons": startLesson,
  "GET /api/v1/lessons/[id]": inLesson,
  "POST /api/v1/lessons/[id]/pause": inLesson,
  "POST /api/v1/lessons/[id]/resume": inLesson,
  "POST /api/v1/lessons/[id]/finish": inLesson,
  "GET /api/v1/codes/[code]": withCode,
  "POST /api/v1/codes/[code]/pupils": withCode,
  "GET /api/v1/me/class": [signedIn],
  "DELETE /api/v1/me/class": [signedIn],
};
