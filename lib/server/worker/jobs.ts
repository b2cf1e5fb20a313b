import { connection, db } from "@/db/client";
import { tidyOneStep } from "@/db/embedded-upkeep";
import { HOUR, MINUTE } from "@/lib/contracts/limits";
import { deliverDuePosts } from "@/lib/server/circles/posts";
import { SEASONS_JOB, serveDueSeasons } from "@/lib/server/circles/seasons";
import { TALLY_JOB, tallyEndedGames } from "@/lib/server/circles/tally";
import { switchTableChat } from "@/lib/server/classes/classes";
import { forgetDueNames, forgetHeldNames } from "@/lib/server/classes/forgetting";
import { releaseHomework } from "@/lib/server/classes/home-codes";
import { closeDueHomework } from "@/lib/server/classes/homework";
import { seatLatecomers } from "@/lib/server/classes/latecomers";
import { finishDueLessons, finishTables, pauseTables } from "@/lib/server/classes/lessons";
import { continueFinishedTables } from "@/lib/server/classes/tables";
import { tallyEndedLesson } from "@/lib/server/classes/tallies";
import { ABANDONED_JOB, deleteAbandonedGames } from "@/lib/server/games/abandoned";
import { AUTOPLAY_JOB } from "@/lib/server/games/announce";
import { playDueGames } from "@/lib/server/games/due-games";
import { refreshSeats } from "@/lib/server/games/players";
import { withdrawRematch } from "@/lib/server/games/rematch";
import { eraseClass, leaveGroup, rehostGames } from "@/lib/server/groups/deletion";
import { eraseMember, renameSeats } from "@/lib/server/groups/membership";
import { forgetLapsedLimits } from "@/lib/server/limits/check-limit";
import { deliverDue } from "@/lib/server/notifications/outbox";
import { type FollowUp, finishDueFollowUps } from "@/lib/server/platform/follow-ups";
import { watchForRecovery } from "@/lib/server/platform/health";
import { type Job, startJob } from "@/lib/server/platform/jobs";
import { forgetOldReceipts } from "@/lib/server/platform/receipts";
import { deleteUnusedCopies } from "@/lib/server/questions/copies";
import { writeDueStories } from "@/lib/server/replays/stories";
import { enforceBlock } from "@/lib/server/top/blocks";
import { eraseUser } from "@/lib/server/top/deletion";
import { handOverRoom, mergeGuest } from "@/lib/server/top/merging";
import { applySuspension } from "@/lib/server/top/suspension";
import { removeExpiredSecrets, removeIdleGuests } from "./clean-up";
import { followClock } from "./clock-steps";

async function tidyEmbeddedDatabase(): Promise<boolean> {
  return connection().kind === "embedded" && tidyOneStep(db());
}

/** All the work that the worker finishes when a request is cut off. */
export const allFollowUps: FollowUp<never>[] = [
  applySuspension,
  enforceBlock,
  eraseClass,
  eraseMember,
  eraseUser,
  finishTables,
  forgetHeldNames,
  handOverRoom,
  leaveGroup,
  mergeGuest,
  pauseTables,
  refreshSeats,
  rehostGames,
  releaseHomework,
  renameSeats,
  seatLatecomers,
  switchTableChat,
  withdrawRematch,
];

const jobs: Job[] = [
  { name: AUTOPLAY_JOB, everySeconds: 1, run: playDueGames },
  { name: "push", everySeconds: 2, run: () => deliverDue("push") },
  { name: "email", everySeconds: 2, run: () => deliverDue("email") },
  { name: "group-chats", everySeconds: 2, run: deliverDuePosts },
  { name: "follow-ups", everySeconds: 2, run: () => finishDueFollowUps(allFollowUps) },
  { name: "lessons", everySeconds: 2, run: finishDueLessons },
  { name: "next-tables", everySeconds: 2, run: continueFinishedTables },
  { name: TALLY_JOB, everySeconds: 2, run: tallyEndedGames },
  { name: SEASONS_JOB, everySeconds: 2, run: serveDueSeasons },
  { name: "homework", everySeconds: 30, run: closeDueHomework },
  { name: "lesson-tallies", everySeconds: 30, run: tallyEndedLesson },
  { name: "stories", everySeconds: 5, run: writeDueStories },
  { name: "tablets", everySeconds: 30, run: forgetDueNames },
  { name: ABANDONED_JOB, everySeconds: 6 * HOUR, run: deleteAbandonedGames },
  { name: "unused-decks", everySeconds: HOUR, run: deleteUnusedCopies },
  { name: "idle-guests", everySeconds: HOUR, run: removeIdleGuests },
  { name: "expired-secrets", everySeconds: HOUR, run: removeExpiredSecrets },
  { name: "lapsed-limits", everySeconds: 10 * MINUTE, run: forgetLapsedLimits },
  { name: "old-receipts", everySeconds: 10 * MINUTE, run: forgetOldReceipts },
  { name: "recovery", everySeconds: 2, run: watchForRecovery },
  { name: "tidy-embedded", everySeconds: 2, run: tidyEmbeddedDatabase },
];

/** Returns the way to stop it, which waits for work in flight. */
export function startWorker(): () => Promise<void> {
  // No job may judge a deadline by a clock that has just been set.
  const stops = jobs.map((job) => startJob({ ...job, run: () => followClock().then(job.run) }));
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}
