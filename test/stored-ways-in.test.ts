// What people hold outside the site, such as a passkey, a slip or a link, has to work in every later release.
import { createPrivateKey } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readBackupFile } from "@/db/backup/file";
import { loadBackup } from "@/db/backup/load";
import { db } from "@/db/client";
import { beginPasskeySignIn, signInWithPasskey } from "@/lib/server/accounts/passkeys";
import { findViewer } from "@/lib/server/accounts/sessions";
import { readWebhook } from "@/lib/server/circles/webhook";
import { playHomeworkOnNewDevice } from "@/lib/server/classes/at-home";
import { readLesson } from "@/lib/server/classes/lessons";
import { readProgress } from "@/lib/server/classes/progress";
import { readReport } from "@/lib/server/classes/report";
import { previewFriend } from "@/lib/server/friends/friend-link";
import { nextGameNotices } from "@/lib/server/games/next-game";
import { readGame } from "@/lib/server/games/read";
import { readNotificationSettings } from "@/lib/server/notifications/preferences";
import { answerQuestion } from "@/lib/server/questions/answers";
import { followLink } from "@/lib/server/top/other-device";
import { continueWithProvider } from "@/lib/server/top/passwordless";
import { newVisitor } from "./accounts";
import { newAuthenticator } from "./authenticator";
import { migrations, setClock, withDatabase } from "./database";
import { must } from "./people";

const held = JSON.parse(readFileSync("test/fixtures/0.2.0/ways-in.json", "utf8"));
const arrival = () => ({ viewer: null, site: held.site, visitor: newVisitor() });

withDatabase(held.settings);
beforeAll(async () => {
  const backup = await readBackupFile("test/fixtures/0.2.0/ways-in.backup", () => {});
  await loadBackup(db(), backup, migrations);
  await setClock(backup.header.createdAt);
});

test("a passkey, a provider and a private link each sign their own person in", async () => {
  const device = newAuthenticator(held.site.origin, createPrivateKey({ format: "jwk", key: held.passkey }));
  const signedIn = [
    await must(signInWithPasskey(arrival(), device.sign(await must(beginPasskeySignIn(arrival()))))),
    await must(
      continueWithProvider(arrival(), { identity: held.identity, name: "New" }, { intent: "sign-in", next: "/" }),
    ),
    await must(followLink(null, newVisitor(), { key: held.privateLink, effect: "sign-in" })),
  ];
  expect(signedIn.map(({ viewer }) => viewer.name)).toEqual(["Ada", "Cy", "Gran"]);
});

test("a friend link still names its owner", async () => {
  expect(JSON.stringify(await must(previewFriend(null, { token: held.friendLink })))).toContain('"Ada"');
});

test("a teacher and host reads what she read then", async () => {
  const ada = await findViewer(held.session, "browser");
  const { classId, lessonId, homeworkId, teamsId, circleId } = held.ids;
  const read = {
    lesson: await must(readReport(ada, { lessonId })),
    homework: await must(readReport(ada, { lessonId: homeworkId })),
    teams: await must(readLesson(ada, { lessonId: teamsId })),
    progress: await must(readProgress(ada, { classId })),
    webhook: await must(readWebhook(ada, { circleId })),
    alerts: await readNotificationSettings(ada),
    nextGame: await nextGameNotices(ada),
  };
  expect(JSON.parse(JSON.stringify(read))).toMatchObject(held.read);
});

test("a pupil's slip leads back to the question that they left open", async () => {
  const { viewer, gameId } = await must(
    playHomeworkOnNewDevice(newVisitor(), { code: held.slip, homeworkId: held.ids.homeworkId }),
  );
  const [{ name, rolls: n, question }] = (await must(readGame({ viewer }, gameId))).seats;
  expect([name, question.prompt]).toEqual(["Amir", held.openQuestion]);
  const { moves } = await must(
    answerQuestion(viewer, { gameId, seat: 0, n, answer: question.prompt.split(" ").at(-1) }),
  );
  expect(moves).toMatchObject([{ seat: 0, right: true }]);
});
