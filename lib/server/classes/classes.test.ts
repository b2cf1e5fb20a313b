import { Readable } from "node:stream";
import { buffer, json } from "node:stream/consumers";
import { eq, getTableName, sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { findPreview, playersInPreview } from "@/app/link-preview";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { tablesAt } from "@/db/migrations";
import { rawQuery } from "@/db/raw-query";
import { games, seats } from "@/db/schema/games";
import { groups } from "@/db/schema/groups";
import type { GameFile } from "@/lib/contracts/game-file";
import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";
import { makeDeckChoice } from "@/lib/decks/sides";
import { verifyDice } from "@/lib/dice/verify";
import { recheckGame } from "@/lib/engine/recheck";
import { openWorkbook } from "@/lib/files/workbook";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { postMessage, readChat } from "@/lib/server/chat/messages";
import { deleteDeck, saveDeck } from "@/lib/server/decks/edit";
import { readOwnDeck } from "@/lib/server/decks/find";
import { later } from "@/lib/server/games/clock";
import { createGame } from "@/lib/server/games/create";
import { joinByLink } from "@/lib/server/games/invite-link";
import { cancelGame, resignGame } from "@/lib/server/games/leaving";
import { readLinks, setLink } from "@/lib/server/games/links";
import { listGames } from "@/lib/server/games/list";
import { loadGame } from "@/lib/server/games/load";
import { pauseGame, resumeGame } from "@/lib/server/games/pausing";
import { readGame } from "@/lib/server/games/read";
import { offerRematch } from "@/lib/server/games/rematch";
import { rollSeat } from "@/lib/server/games/rolls";
import { renamePlayer } from "@/lib/server/games/seats";
import { startGame } from "@/lib/server/games/start";
import { finishNow, setTimekeeping } from "@/lib/server/games/timekeeping";
import { codeFor } from "@/lib/server/groups/join-codes";
import { translatorFor } from "@/lib/server/i18n/translator";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { reportToOwner } from "@/lib/server/owner/reports";
import { answerQuestion } from "@/lib/server/questions/answers";
import { loadCopy } from "@/lib/server/questions/copies";
import { removeUser } from "@/lib/server/top/deletion";
import { exportAccount } from "@/lib/server/top/export";
import { followClock, timers } from "@/lib/server/worker/clock-steps";
import { newVisitor } from "@/test/accounts";
import { makeClass } from "@/test/classes";
import { advanceClock, applySettings, migrations, withDatabase } from "@/test/database";
import { instantWin, longBoard, runWorker, startPlaying, wholeGame } from "@/test/games";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { acceptAnswer } from "./accepting";
import { homeworkOnDevice, openHomeCode, playHomeworkOnNewDevice } from "./at-home";
import { changeClass, changeCode, createClass, deleteClass, freeNames, movePupil, removePupil } from "./classes";
import { forgetDueNames, leaveClass } from "./forgetting";
import { readSlips, replaceHomeCode } from "./home-codes";
import { closeDueHomework, setHomework } from "./homework";
import { finishDueLessons, finishLesson, pauseLesson } from "./lessons";
import { readProgress } from "./progress";
import { exportReport, exportReportWorkbook, readReport } from "./report";
import { startLesson } from "./start-lesson";
import { continueFinishedTables, playAgain } from "./tables";
import { openCode, readTablet, takeNames } from "./tablets";
import { tallyEndedLesson } from "./tallies";
import { markTeam, showAnswer } from "./teams";

withDatabase();

/** Which tables of the whole database mention something. */
async function tracesOf(text: string) {
  const found = [];
  for (const table of tablesAt(migrations.length, migrations)) {
    const rows = await rawQuery(db(), sql`select from ${sql.identifier(table)} t where t::text like ${`%${text}%`}`);
    if (rows.length > 0) found.push(table);
  }
  return found;
}

async function recordOf(viewer: Viewer, gameId: string): Promise<GameFile> {
  const { game, moves } = await wholeGame({ viewer }, gameId);
  return { ...game, moves } as never;
}

const exportOf = async (viewer: Viewer) => json(Readable.from(await must(exportAccount(viewer))));
const verdictsOn = (file: GameFile) => [verifyDice(file).verdict, recheckGame(file, file).verdict];
const tableOf = async (tablet: Viewer) => String((await readTablet(tablet))?.gameId);

async function rollAs(viewer: Viewer, gameId: string) {
  const { seats } = await must(readGame({ viewer }, gameId));
  const { seat, rolls } = seats.find(({ userId, turnsLeft }) => userId === viewer.id && turnsLeft > 0) ?? seats[0];
  return codeOf(rollSeat(viewer, { gameId, seat, n: rolls }));
}

describe("a class", () => {
  test("takes an account, numbers a second Sam, and starts unlocked with chat off", async () => {
    expect(await codeOf(createClass(await makeGuest(), { name: "4B", names: ["Sam"] }))).toBe("forbidden");
    const { pupils, locked, chatOn } = await (await makeClass(["Sam", "sam"])).read();
    expect([pupils.map(({ name }) => name).sort(), locked, chatOn]).toEqual([["Sam", "sam 2"], false, false]);
  });

  test("gives a name to one tablet, two names at most, and none once it is locked", async () => {
    const { teacher, classId, code, address, idOf, tap, tryTap } = await makeClass(["Ada", "Ben", "Cy", "Dee"]);
    const rivals = await Promise.all([codeOf(tryTap("Dee")), codeOf(tryTap("Dee"))]);
    expect(rivals.sort()).toEqual(["ok", "wrong_moment"]);
    const tablet = await tap("Ada");
    const add = (name: string) => codeOf(takeNames(tablet, { code, pupilIds: [idOf(name)] }, address));
    expect([await add("Ben"), await add("Cy")]).toEqual(["ok", "wrong_moment"]);
    await must(changeClass(teacher, { classId, locked: true }));
    expect([await codeOf(tryTap("Cy")), await add("Ben")]).toEqual(["forbidden", "ok"]);
    expect((await must(openCode(null, code, address))).class?.pupils).toEqual([]);
    await must(changeCode(teacher, { classId }));
    expect(await codeOf(openCode(null, code, address))).toBe("not_found");
    // Whoever got in with a code that had leaked is not handed the new one.
    expect(await readTablet(tablet)).toMatchObject({ names: ["Ada", "Ben"], code });
  });

  test("is open for four hours after it is made, its code is shown or a lesson starts, unless locked", async () => {
    await advanceClock(0);
    const { teacher, classId, code, address, read, tap, tryTap, start } = await makeClass(["Ada", "Ben", "Cy"]);
    const state = async () => {
      const [{ locked, openUntil }, opened] = [await read(), await must(openCode(null, code, address))];
      const hours = openUntil && (Date.parse(openUntil) - (await readClock()).getTime()) / 1000 / HOUR;
      return { locked, hours, names: opened.class?.pupils.length };
    };
    const closed = { locked: true, hours: null, names: 0 };
    const open = { locked: false, hours: 4, names: 3 };
    expect(await state()).toEqual(open);
    await advanceClock(3 * HOUR);
    await tap("Ada");
    await advanceClock(HOUR);
    expect([await state(), await codeOf(tryTap("Ben"))]).toEqual([closed, "forbidden"]);
    await must(changeClass(teacher, { classId, name: "5B" }));
    expect(await state()).toEqual(closed);
    await must(finishLesson(teacher, await start()));
    expect(await state()).toEqual(open);
    await must(changeClass(teacher, { classId, locked: true }));
    await must(finishLesson(teacher, await start()));
    expect(await state()).toEqual(closed);
    await must(changeClass(teacher, { classId, locked: false }));
    expect([await state(), await codeOf(tryTap("Ben"))]).toEqual([open, "ok"]);
  });

  test("of 120 gets in from one address, whatever is mistyped there, while guessing is stopped", async () => {
    applySettings({ RATE_LIMITS: "on", SIGNUP: "invite" });
    onTestFinished(() => applySettings());
    const names = Array.from({ length: 121 }, (_, index) => `Pupil ${index}`);
    const [ours, theirs] = [await makeClass(names), await makeClass(["Zed"])];
    await ours.tap(names[0]);
    const guesses = await Promise.all(
      Array.from({ length: 201 }, () => codeOf(openCode(null, "2222222", ours.address))),
    );
    expect(guesses.filter((code) => code === "rate_limited")).toHaveLength(1);
    expect(await codeOf(openCode(null, theirs.code, ours.address))).toBe("rate_limited");
    await Promise.all(names.slice(1, 120).map((name) => ours.tap(name)));
    expect(await codeOf(ours.tryTap(names[120]))).toBe("game_full");
    const { tables } = await (await ours.start()).look();
    expect(tables.map(({ seats }) => seats.length)).toEqual(Array(30).fill(4));
    expect((await must(listGames(ours.teacher))).games).toEqual([]);
    await must(deleteClass(ours.teacher, ours));
  }, 60_000);

  test("takes a removed pupil's messages off a shared tablet, and out of exports and reports", async () => {
    const { teacher, classId, idOf, tap, start } = await makeClass(["Ada", "Ben"]);
    const tablet = await tap("Ada", "Ben");
    await must(changeClass(teacher, { classId, chatOn: true }));
    await start();
    const gameId = await tableOf(tablet);
    for (const { playerId, name } of (await must(readChat(tablet, { gameId }))).speakers) {
      const { game } = await must(postMessage(tablet, { gameId, playerId, text: `Written by ${name}.` }));
      await must(reportToOwner(teacher, { gameId, messageId: game.chat.revision }));
    }
    const names = async () => (await must(readChat(teacher, { gameId }))).messages.map(({ name }) => name);
    expect((await names()).toSorted()).toEqual(["Ada", expect.stringContaining(" + "), "Ben"]);
    await must(removePupil(teacher, { classId, pupilId: idOf("Ada") }));
    expect(await names()).toEqual(["Ben"]);
    expect(await tracesOf("Written by%Ada")).toEqual([]);
    expect(await tracesOf("Written by Ben.")).toEqual(expect.arrayContaining(["messages", "reports"]));
    expect(await exportOf(tablet)).toMatchObject({ messages: [{ text: "Written by Ben." }] });
  });

  test("keeps a pupil's messages and answers with the pupil, whatever becomes of their tablet", async () => {
    const { teacher, classId, idOf, tap, start } = await makeClass(["Ada", "Ben"]);
    const cards = [{ prompt: "2 + 2", right: ["four"], wrong: [] }];
    const { id: deck } = await must(saveDeck(teacher, { name: "Sums", cards, ignoreAccents: false }));
    const [first] = [await tap("Ada"), await tap("Ben")];
    await must(changeClass(teacher, { classId, chatOn: true }));
    const lesson = await start({ deck, rules: { ask: "roll" }, tables: [[idOf("Ada"), idOf("Ben")]] });
    const gameId = await tableOf(first);
    await must(postMessage(first, { gameId, text: "Flat battery" }));
    expect(await rollAs(first, gameId)).toBe("ok");
    await must(answerQuestion(first, { gameId, seat: 0, n: 0, answer: "four" }));
    await removeUser(first.id, { keepName: false });
    expect((await must(readChat(teacher, { gameId }))).messages).toMatchObject([{ name: "Ada", userId: null }]);
    expect(await exportOf(await tap("Ada"))).toMatchObject({
      messages: [{ text: "Flat battery" }],
      answers: [{ given: "four" }],
    });
    await must(finishLesson(teacher, lesson));
    await advanceClock(11 * MINUTE);
    await forgetDueNames();
    expect(await tracesOf("Flat battery")).toEqual([]);
  });

  test.for(["the class", "its teacher", "the pupil"])("keeps nothing of a pupil once %s is deleted", async (what) => {
    const name = `Zy${what.length}x${what[4]}`;
    const { teacher, classId, idOf, tap, start } = await makeClass([name, "Ben", "Cy"]);
    const [tablet] = [await tap(name), await tap("Ben", "Cy")];
    await must(changeClass(teacher, { classId, chatOn: true }));
    await start();
    await must(postMessage(tablet, { gameId: await tableOf(tablet), text: `I am ${name}` }));
    expect(await tracesOf(name)).toEqual(expect.arrayContaining(["group_members", "messages", "seats"]));
    if (what === "the class") await must(deleteClass(teacher, { classId }));
    else if (what === "the pupil") await must(removePupil(teacher, { classId, pupilId: idOf(name) }));
    else await removeUser(teacher.id, { keepName: false });
    expect(await tracesOf(name)).toEqual([]);
  });

  test("a lobby's code leads to its invite link, until the game is over", async () => {
    const host = await makeUser();
    const gameId = (await must(createGame(host, {}))).game.id;
    const { invite } = await must(readLinks(host, { gameId }));
    const code = await codeFor({ linkToken: String(invite) });
    expect(await must(openCode(null, code.toLowerCase(), "here"))).toEqual({ invite, class: null });
    await must(cancelGame(host, { gameId }));
    expect(await codeOf(openCode(null, code, "here"))).toBe("not_found");
  });
});

describe("a lesson", () => {
  test("is dealt by hand, keeps a tablet together, starts once, and remembers its settings", async () => {
    const { teacher, classId, idOf, tap, start } = await makeClass(["Ada", "Ben", "Cy", "Dee", "Eve", "Fay"]);
    const attempt = (...tables: string[][]) =>
      codeOf(startLesson(teacher, { classId, tables: tables.map((names) => names.map(idOf)) }));
    expect(await attempt()).toBe("waiting_for_players");
    await Promise.all([tap("Ada", "Ben"), tap("Cy"), tap("Dee"), tap("Eve")]);
    expect([await attempt(["Ada"], ["Ben"]), await attempt(["Cy"], ["Cy"])]).toEqual([
      "invalid_input",
      "invalid_input",
    ]);
    const tables = [
      ["Cy", "Ada"],
      ["Dee", "Fay"],
    ].map((names) => names.map(idOf));
    const first = await start({ tables, tableSize: 3, minutes: null, rules: { finish: "bounce" } });
    expect(await first.seating()).toEqual(["Cy Ada Ben", "Dee Eve"]);
    expect(await attempt()).toBe("already_started");
    await must(finishLesson(teacher, first));
    expect((await (await start({ board: undefined })).look()).settings).toEqual((await first.look()).settings);
  });

  test("leaves pupils no way to chat, rename themselves, share a replay or take over", async () => {
    const { teacher, classId, tap, start } = await makeClass(["Ada", "Ben"]);
    const tablet = await tap("Ada", "Ben");
    const [{ id: gameId, seats }] = (await (await start()).look()).tables;
    expect(await codeOf(postMessage(tablet, { gameId, text: "Hi" }))).toBe("forbidden");
    await must(changeClass(teacher, { classId, chatOn: true }));
    await must(postMessage(tablet, { gameId, text: "Hi" }));
    expect((await must(readChat(teacher, { gameId }))).messages[0].name).toBe("Ada + Ben");
    expect(await codeOf(renamePlayer(tablet, { gameId, seatId: seats[0].id, name: "Bum" }))).toBe("forbidden");
    for (const who of [tablet, teacher]) expect(await codeOf(resignGame(who, { gameId }))).toBe("forbidden");
    await must(finishNow(teacher, { gameId }));
    expect(await codeOf(setLink(tablet, { gameId, kind: "replay", on: true }))).toBe("forbidden");
    expect(await codeOf(offerRematch(tablet, { gameId }))).toBe("wrong_moment");
  });

  test("seats latecomers, gives a freed seat back, and still verifies", async () => {
    const { teacher, classId, idOf, tap, start } = await makeClass(["Ada", "Ben", "Cy", "Dee", "Eve"]);
    const [ada, ben] = [await tap("Ada"), await tap("Ben")];
    const lesson = await start({ tableSize: 2, tables: [[idOf("Ada"), idOf("Ben")]] });
    const gameId = await tableOf(ada);
    for (const tablet of [ada, ben, ada]) expect(await rollAs(tablet, gameId)).toBe("ok");
    const cy = await tap("Cy");
    await Promise.all([tap("Dee"), tap("Eve")]);
    expect(await lesson.seating()).toEqual(["Ada Ben Cy", expect.stringMatching(/^(Dee Eve|Eve Dee)$/)]);

    await must(freeNames(teacher, { classId, pupilId: idOf("Ben") }));
    expect(await codeOf(readGame({ viewer: ben }, gameId))).toBe("not_found");
    await runWorker();
    const benAgain = await tap("Ben");
    for (const tablet of [cy, ada, benAgain]) expect(await rollAs(tablet, gameId)).toBe("ok");
    await must(finishLesson(teacher, lesson));
    const record = await recordOf(teacher, gameId);
    expect(record).toMatchObject({ cutShort: "host", arrivals: [{ seat: 2, afterSeq: 3 }] });
    expect(verdictsOn(record)).toEqual(["fair", "lawful"]);
  });

  test("pauses all at once, lets a table play again once, ends on time, and is forgotten by the tablets", async () => {
    const { teacher, code, address, idOf, read, tap, start } = await makeClass(["Ada", "Ben"]);
    const [ada, parent] = [await tap("Ada"), await makeUser()];
    await must(takeNames(parent, { code, pupilIds: [idOf("Ben")] }, address));
    const lesson = await start({ ...instantWin, tables: [[idOf("Ada"), idOf("Ben")]], minutes: 5 } as never);
    const gameId = await tableOf(ada);
    expect(await codeOf(playAgain(ada, { gameId }))).toBe("wrong_moment");
    await rollAs(ada, gameId);
    await must(pauseLesson(teacher, { ...lesson, paused: true }));
    await Promise.all([must(playAgain(ada, { gameId })), must(playAgain(parent, { gameId }))]);
    const next = await tableOf(ada);
    expect((await lesson.look()).tables).toMatchObject([{ id: next, score: [0, 1], lesson: { table: 1 } }]);
    expect(await rollAs(parent, next)).toBe("paused");
    await must(pauseLesson(teacher, { ...lesson, paused: false }));
    expect((await lesson.look()).tables[0].toMove).toEqual([0]);

    await advanceClock(5 * MINUTE);
    await finishDueLessons();
    expect(await lesson.look()).toMatchObject({ endedAt: expect.any(String), tables: [{ cutShort: "time" }] });
    expect(await codeOf(playAgain(ada, { gameId: next }))).toBe("game_over");
    await forgetDueNames();
    expect(await readTablet(ada)).toMatchObject({ names: ["Ada"], gameId: null });
    await advanceClock(10 * MINUTE);
    await forgetDueNames();
    expect((await read()).pupils.map(({ tablet }) => tablet)).toEqual([null, null]);
    expect([await tracesOf(ada.id), (await tracesOf(parent.id)).sort()]).toEqual([[], ["sessions", "users"]]);
    expect(await lesson.seating()).toEqual(["Ben Ada"]);
  });
});

describe("a pupil whose name is free", () => {
  test("is rolled for and asked nothing, and a table of them waits", async () => {
    const { teacher, classId, idOf, tap, start } = await makeClass(["Ada", "Ben"]);
    const cards = [{ prompt: "le chat", right: ["cat"], wrong: [] }];
    const { id: deck } = await must(saveDeck(teacher, { name: "French", cards, ignoreAccents: false }));
    const [ada, ben] = [await tap("Ada"), await tap("Ben")];
    const lesson = await start({ deck, rules: { ask: "roll" }, tables: [[idOf("Ada"), idOf("Ben")]] });
    const gameId = await tableOf(ada);
    const tableAfter = async (seconds: number) => {
      await advanceClock(seconds);
      await runWorker();
      return (await lesson.look()).tables[0];
    };
    // She has a question open when she says "That's not me".
    await rollAs(ada, gameId);
    await must(leaveClass(ada));
    expect(await tableAfter(10)).toMatchObject({ lastSeq: 1, toMove: [1] });
    await rollAs(ben, gameId);
    await must(answerQuestion(ben, { gameId, seat: 1, n: 0, answer: "cat" }));
    expect(await tableAfter(10)).toMatchObject({ lastSeq: 3, toMove: [1] });

    await must(freeNames(teacher, { classId }));
    expect(await tableAfter(5 * MINUTE)).toMatchObject({ lastSeq: 3, status: "playing", paused: { by: "away" } });
    expect((await must(readReport(teacher, lesson))).pupils).toMatchObject([
      { name: "Ada", right: 0, wrong: 0, unanswered: 0 },
      { name: "Ben", right: 1, wrong: 0, unanswered: 0 },
    ]);
    expect(await rollAs(await tap("Ben"), gameId)).toBe("ok");
    await must(finishLesson(teacher, lesson));
    expect(verdictsOn(await recordOf(teacher, gameId))).toEqual(["fair", "lawful"]);
  });

  test.for(["open", "locked", "closed"])(
    "gets their seat back on a neighbour's tablet, in a class that is %s",
    async (door) => {
      const { teacher, classId, code, address, idOf, tap, tryTap, start } = await makeClass([
        "Ada",
        "Ben",
        "Cy",
        "Dee",
        "Eve",
      ]);
      const [ada, , cy] = [await tap("Ada"), await tap("Ben"), await tap("Cy"), await tap("Dee")];
      const lesson = await start({ tableSize: 2, tables: [["Ada", "Ben"].map(idOf), ["Cy", "Dee"].map(idOf)] });
      const [first, second] = [await tableOf(ada), await tableOf(cy)];
      await must(freeNames(teacher, { classId, pupilId: idOf("Dee") }));
      if (door === "locked") await must(changeClass(teacher, { classId, locked: true }));
      if (door === "closed")
        await db()
          .update(groups)
          .set({ openUntil: new Date(0) })
          .where(eq(groups.id, classId));
      if (door !== "open") {
        expect((await must(openCode(null, code, address))).class?.pupils).toMatchObject([{ name: "Dee" }]);
        expect(await codeOf(tryTap("Eve"))).toBe("forbidden");
      }
      await must(takeNames(ada, { code, pupilIds: [idOf("Dee")] }, address));
      expect((await readTablet(ada))?.tables).toEqual([
        { name: "Ada", gameId: first },
        { name: "Dee", gameId: second },
      ]);
      expect((await lesson.look()).tables[1].seats[1]).toMatchObject({ userId: ada.id, resigned: false });
      await must(finishNow(teacher, { gameId: first }));
      await must(playAgain(ada, { gameId: first }));
      expect(await lesson.seating()).toEqual(["Ben Ada", "Cy Dee"]);
      await must(finishLesson(teacher, lesson));
    },
  );
});

describe("a lesson with questions", () => {
  const cards = ["un", "deux", "trois"].map((prompt) => ({ prompt, right: ["yes"], wrong: [] }));
  const quizIn = async (id: string) => (await db().select().from(seats).where(eq(seats.gameId, id)))[0].quiz;
  const makeDeck = async (teacher: Viewer) =>
    (await must(saveDeck(teacher, { name: "French", cards, ignoreAccents: false, promptLanguage: "fr" }))).id;

  test("asks everyone at every roll, unless it is given rules", async () => {
    const { teacher, classId, tap, start } = await makeClass(["Ada", "Ben"]);
    await Promise.all([tap("Ada"), tap("Ben")]);
    const usual = await start({ deck: "times-2-10" });
    const inRounds = { rules: { ask: "roll", order: "rounds", turnsPerRound: 5 }, turnLimit: 150, toMove: [0, 1] };
    expect((await usual.look()).tables).toMatchObject([inRounds]);
    await must(finishLesson(teacher, usual));
    const own = await start({ rules: { ask: "jumps" }, turnLimit: 20 });
    const [table] = (await own.look()).tables;
    expect(table).toMatchObject({ rules: { ask: "jumps", order: "turns" }, turnLimit: 20 });

    await must(freeNames(teacher, { classId }));
    expect(await resumeGame(teacher, { gameId: table.id })).toMatchObject({
      error: { key: "groupFailures.namesFree" },
    });
  });

  test("goes on to a new game by itself, with each pupil's way through the deck", async () => {
    const { teacher, tap, start } = await makeClass(["Ada"]);
    const ada = await tap("Ada");
    const deck = makeDeckChoice({ id: await makeDeck(teacher), direction: "reverse", listen: false });
    const lesson = await start({ ...instantWin, deck, rules: { ...instantWin.rules, ask: "roll" } });
    const gameId = await tableOf(ada);
    for (let n = 0; !(await lesson.look()).tables[0].endedAt; n++) {
      await rollAs(ada, gameId);
      expect((await lesson.look()).tables[0].seats[0].question?.prompt).toBe("yes");
      await must(
        answerQuestion(ada, {
          gameId,
          seat: 0,
          n,
          answer: n === 0 ? null : cards[(await quizIn(gameId))?.open?.card ?? 0].prompt,
        }),
      );
    }
    await continueFinishedTables();
    expect(await tableOf(ada)).toBe(gameId);
    await advanceClock(12);
    await Promise.all([continueFinishedTables(), continueFinishedTables()]);
    const next = await tableOf(ada);
    expect(await db().$count(games, eq(games.lessonId, lesson.lessonId))).toBe(2);
    expect((await quizIn(next))?.progress.asked).toBeGreaterThan(1);
    expect(await quizIn(next)).toEqual(await quizIn(gameId));
  });

  test("can be played by teams, whose answers only the teacher sees and marks", async () => {
    const { teacher, tap, start, read } = await makeClass(["Ada"]);
    const wanted = { deck: await makeDeck(teacher), teams: ["Owls", "Foxes"] };
    const lesson = await start(wanted);
    const ada = await tap("Ada");
    expect(await lesson.seating()).toEqual(["Owls Foxes"]);
    const roll = { gameId: (await lesson.look()).tables[0].id, seat: 0, n: 0 };
    expect(await codeOf(showAnswer(teacher, roll))).toBe("stale_roll");
    await must(rollSeat(teacher, roll));
    expect(await codeOf(showAnswer(ada, roll))).toBe("not_found");
    expect(await must(showAnswer(teacher, roll))).toEqual({ answers: ["yes"] });
    const { game } = await must(markTeam(teacher, { ...roll, right: true }));
    expect(game).toMatchObject({ toMove: [1], turnLimit: null });
    expect(game.seats[0].position).toBeGreaterThan(0);
    expect(await codeOf(markTeam(teacher, { ...roll, right: true }))).toBe("not_your_turn");
    await must(finishNow(teacher, roll));
    await must(playAgain(teacher, roll));
    expect(await lesson.seating()).toEqual(["Foxes Owls"]);
    await must(finishLesson(teacher, lesson));
    await start();
    expect((await read()).lessons.map(({ inTeams }) => inTeams)).toEqual([false, true]);
  });

  test("has a link preview that names nobody, and a dead link's tells nothing", async () => {
    const { tap, start } = await makeClass(["Ada", "Ben"]);
    for (const name of ["Ada", "Ben"]) await tap(name);
    const t = translatorFor("en");
    expect(playersInPreview((await (await start()).look()).tables[0], t)).toBe("2 players");

    const host = await makeUser("Cy");
    const gameId = (await must(createGame(host, {}))).game.id;
    const token = String((await must(readLinks(host, { gameId }))).invite);
    expect(JSON.stringify(await must(findPreview(token, "invite")))).not.toContain("Cy");
    await must(setLink(host, { gameId, kind: "invite", on: false }));
    expect(await codeOf(findPreview(token, "invite"))).toBe("not_found");
    expect(await findPreview(token, "invite")).toEqual(await findPreview("never-made", "invite"));
  });
});

describe("with the clock set back a day", () => {
  async function stepClock(seconds: number) {
    await advanceClock(0);
    await followClock();
    await advanceClock(seconds);
    await followClock();
  }

  test("a limit, a turn, a lesson and the list of names each keep the time that they had left", async () => {
    await stepClock(HOUR);
    const { teacher, read, tap, start } = await makeClass(["Ada", "Ben"]);
    const [ada] = [await tap("Ada"), await tap("Ben")];
    const lesson = await start({ minutes: 5 });
    applySettings({ RATE_LIMITS: "on" });
    onTestFinished(() => applySettings());
    await must(checkLimit("chat", ada.id, 30));
    await stepClock(-DAY);
    expect(await checkLimit("chat", ada.id)).toMatchObject({ error: { retryAfter: 60 } });
    const rollsAfter = async (seconds: number) => {
      await advanceClock(seconds);
      await runWorker();
      await finishDueLessons();
      return (await wholeGame({ viewer: teacher }, (await lesson.look()).tables[0].id)).moves.length;
    };
    expect(await rollsAfter(50)).toBe(0);
    expect(await rollsAfter(20)).toBeGreaterThan(0);
    expect([await codeOf(checkLimit("chat", ada.id)), (await lesson.look()).endedAt]).toEqual(["ok", null]);
    await rollsAfter(230);
    expect(await lesson.look()).toMatchObject({ endedAt: expect.any(String), tables: [{ cutShort: "time" }] });
    expect((await read()).locked).toBe(false);
    await advanceClock(4 * HOUR);
    expect((await read()).locked).toBe(true);
    await stepClock(DAY);
  });

  test("a lesson loses no time when the clock is put right, nor one that began before the step was noticed", async () => {
    await stepClock(HOUR);
    const { tap, start } = await makeClass(["Ada", "Ben"]);
    await Promise.all([tap("Ada"), tap("Ben")]);
    await advanceClock(-DAY);
    const lesson = await start({ minutes: 5 });
    const secondsLeft = async () => {
      const [{ endsAt, tables }, now] = [await lesson.look(), await readClock()];
      const ends = [endsAt, tables[0].endsAt, tables[0].seats[0].deadline];
      return ends.map((end) => (Date.parse(String(end)) - now.getTime()) / 1000);
    };
    const before = await secondsLeft();
    expect(before.slice(0, 2)).toEqual([300, 300]);
    await followClock();
    expect(await secondsLeft()).toEqual(before);
    await stepClock(DAY);
    expect(await secondsLeft()).toEqual(before);
    await stepClock(DAY);
    expect((await secondsLeft())[0]).toBe(300 - DAY);
  });

  test("four who press Play again make one game, and the latest lesson is still the last to start", async () => {
    const names = ["Ada", "Ben", "Cy", "Dee"];
    const { teacher, read, tap, start } = await makeClass(names);
    const tablets = await Promise.all(names.map((name) => tap(name)));
    const first = await start();
    const gameId = await tableOf(tablets[0]);
    await must(finishNow(teacher, { gameId }));
    await advanceClock(-DAY);
    await Promise.all(tablets.map((tablet) => must(playAgain(tablet, { gameId }))));
    expect(await db().$count(games, eq(games.lessonId, first.lessonId))).toBe(2);
    const [{ id: next }] = (await first.look()).tables;
    await must(finishNow(teacher, { gameId: next }));
    expect([next === gameId, await tableOf(tablets[0])]).toEqual([false, next]);
    await must(finishLesson(teacher, first));
    const second = await start({ tableSize: 2 });
    expect(await read()).toMatchObject({
      lessons: [{ id: second.lessonId }, { id: first.lessonId }],
      lastSettings: { tableSize: 2 },
    });
  });

  test("no deadline in the schema is overlooked", async () => {
    const deadlines = await rawQuery<{ name: string }>(
      db(),
      sql`select table_name || '.' || column_name as name from information_schema.columns
        where table_schema = 'public' and data_type like 'timestamp%'
        and column_name ~ 'expires|due|resets|ends|next|until|deadline'`,
    );
    const moved = timers.flatMap(({ by, also = [] }) => [by, ...also].map((c) => `${getTableName(c.table)}.${c.name}`));
    const left = deadlines.map(({ name }) => name).filter((name) => !moved.includes(name));
    expect(left.sort()).toEqual(["games.due_at", "sessions.expires_at"]);
  });
});

test("a lesson asks from its deck at every table, and reports the answers to its teacher", async () => {
  const { teacher, classId, idOf, tap, start } = await makeClass(["=Ada", "Ben", "Cy", "Dee"]);
  const cards = [{ prompt: "le chat", right: ["cat"], wrong: [] }];
  const { id: deck } = await must(saveDeck(teacher, { name: "French", cards, ignoreAccents: false }));
  const [ada, ben] = [await tap("=Ada"), await tap("Ben")];
  const lesson = await start({ deck, rules: { ask: "roll" }, tableSize: 2, tables: [[idOf("=Ada"), idOf("Ben")]] });
  async function answerAs(tablet: Viewer, answer: string) {
    const gameId = await tableOf(tablet);
    await advanceClock(1);
    await rollAs(tablet, gameId);
    const { seat, rolls } = (await must(readGame({ viewer: tablet }, gameId))).seats.find(({ question }) => question);
    await must(answerQuestion(tablet, { gameId, seat, n: rolls, answer }));
  }
  await answerAs(ada, "Cat");
  await answerAs(ben, "chatty");
  await must(finishNow(teacher, { gameId: await tableOf(ada) }));
  await answerAs(await tap("Cy"), "dog");
  await must(playAgain(ada, { gameId: await tableOf(ada) }));
  await answerAs(ben, "dog");
  // Ada lets her question time out. Cy doesn't even roll, and so is asked nothing.
  await rollAs(ada, await tableOf(ada));
  await advanceClock(2 * MINUTE);
  await runWorker();
  await must(finishLesson(teacher, lesson));

  const report = await must(readReport(teacher, { ...lesson, pupilId: idOf("Ben") }));
  expect(report.cards).toMatchObject([
    { prompt: "le chat", answers: ["cat"], asked: 4, missed: 3, mistakes: ["dog", "chatty"] },
  ]);
  expect(report.pupils.map(({ name, right, wrong, unanswered }) => [name, right, wrong, unanswered]).sort()).toEqual([
    ["=Ada", 1, 0, 1],
    ["Ben", 0, 2, 0],
    ["Cy", 0, 1, 0],
  ]);
  expect(report.answers.map(({ given }) => given)).toEqual(["chatty", "dog"]);
  let csv = "";
  for await (const piece of await must(exportReport(teacher, lesson, "en"))) csv += piece;
  expect(csv.trimEnd().split("\r\n")).toHaveLength(6);
  expect(csv).toContain(`\r\n"'=Ada","1","le chat","Cat","cat","Right","20`);
  const workbook = await buffer(await must(exportReportWorkbook(teacher, lesson, "en")));
  expect(openWorkbook(workbook).value[0].text).toContain("\n=Ada\t1\tle chat\tCat\tcat\tRight\t20");

  await must(removePupil(teacher, { classId, pupilId: idOf("Ben") }));
  expect(await tracesOf("chatty")).toEqual([]);
  const next = await start();
  expect((await next.look()).tables[0]).toMatchObject({ deck: { name: "French" }, rules: { ask: "roll" } });
  await must(finishLesson(teacher, next));
  expect((await (await start({ deck: null })).look()).tables[0]).toMatchObject({ deck: null, rules: { ask: "never" } });
});

test("a card that is asked both ways is one card in the report", async () => {
  const { teacher, idOf, tap, start } = await makeClass(["Ada"]);
  const cards = [{ prompt: "le chat", right: ["cat"], wrong: [] }];
  const { id } = await must(saveDeck(teacher, { name: "French", cards }));
  const ada = await tap("Ada");
  const lesson = await start({ deck: `${id}.both`, rules: { ask: "roll" } });
  const gameId = await tableOf(ada);
  const askedFor = new Set();
  while (askedFor.size < 2) {
    await advanceClock(5);
    await runWorker();
    await rollAs(ada, gameId);
    const { seat, rolls, question } = (await must(readGame({ viewer: ada }, gameId))).seats.find((one) => one.question);
    askedFor.add(question.prompt);
    await must(answerQuestion(ada, { gameId, seat, n: rolls, answer: "chien" }));
  }
  const report = await must(readReport(teacher, { ...lesson, pupilId: idOf("Ada") }));
  expect(report.cards).toMatchObject([{ prompt: "le chat", answers: ["cat"], asked: report.answers.length }]);
  expect(new Set(report.answers.map(({ prompt, answers }) => `${prompt}: ${answers}`))).toEqual(
    new Set(["le chat: cat", "cat: le chat"]),
  );
});

describe("afterwards and at home", () => {
  const words = ["cat", "dog", "cow", "hen", "fox", "owl", "bee", "ant"];
  const cards = words.map((word) => ({ prompt: `Say ${word}`, right: [word], wrong: [] }));
  const rightly = (prompt: string) => prompt.slice(4);
  const inDays = async (days: number) => later(await readClock(), days * DAY).toISOString();

  /** Answers the device's next questions, and gives their prompts. */
  async function answer(viewer: Viewer, gameId: string, count: number, reply: (prompt: string) => string) {
    const prompts: string[] = [];
    while (prompts.length < count) {
      await advanceClock(5);
      await runWorker();
      await rollAs(viewer, gameId);
      const { seats, endedAt } = await must(readGame({ viewer }, gameId));
      if (endedAt) break;
      const own = seats.find(({ userId, question }) => userId === viewer.id && question);
      if (!own) continue;
      prompts.push(own.question.prompt);
      await must(answerQuestion(viewer, { gameId, seat: own.seat, n: own.rolls, answer: reply(own.question.prompt) }));
    }
    return prompts;
  }

  async function withHomework(names: string[], settings = {}) {
    const made = await makeClass(names);
    const { teacher, classId } = made;
    const { id: deck } = await must(saveDeck(teacher, { name: "Animals", cards }));
    const set = async (more = {}) =>
      (
        await must(
          setHomework(teacher, { classId, deck, board: longBoard, dueAt: await inDays(7), ...settings, ...more }),
        )
      ).id;
    const homeworkId = await set();
    const slipOf = async (name: string) =>
      String((await must(readSlips(teacher, { classId }))).slips.find((slip) => slip.name === name)?.code);
    const enter = async (name: string, id = homeworkId) =>
      must(playHomeworkOnNewDevice(newVisitor(), { code: await slipOf(name), homeworkId: id }));
    return { ...made, deck, homeworkId, set, slipOf, enter };
  }

  test("an accepted answer mends the report, the progress and an edited deck, and changes no move", async () => {
    const { teacher, classId, tap, start } = await makeClass(["Ada"]);
    const sofa = { prompt: "le canapé", right: ["sofa"], wrong: [] };
    const { id } = await must(saveDeck(teacher, { name: "French", cards: [sofa] }));
    const ada = await tap("Ada");
    const { lessonId } = await start({ deck: `${id}.reverse`, rules: { ask: "roll" } });
    const [gameId, typed] = [await tableOf(ada), ["le divan", "Le divan.", "le lit"]];
    await answer(ada, gameId, 3, () => String(typed.shift()));
    await must(saveDeck(teacher, { id, name: "French", cards: [cards[0], sofa] }));
    const { moves } = await wholeGame({ viewer: teacher }, gameId);
    const state = async () => {
      const [{ missed, given }] = (await must(readReport(teacher, { lessonId }))).cards;
      const { overall } = await must(readProgress(teacher, { classId }));
      return { missed, given: given.map(({ text, count, accepted }) => [text, count, accepted]), overall };
    };
    const before = {
      missed: 3,
      given: [
        ["le divan", 2, false],
        ["le lit", 1, false],
      ],
      overall: [[0, 3]],
    };
    expect(await state()).toEqual(before);

    const accept = (accepted: boolean) =>
      must(acceptAnswer(teacher, { lessonId, card: 0, reversed: true, given: "le divan", accepted }));
    const savedCards = async () => (await must(readOwnDeck(teacher, id))).deck.cards;
    expect([await accept(true), await accept(true)]).toEqual([{ deckChanged: true }, { deckChanged: true }]);
    const after = {
      missed: 1,
      given: [
        ["le divan", 2, true],
        ["le lit", 1, false],
      ],
      overall: [[2, 3]],
    };
    expect(await state()).toEqual(after);
    expect(await savedCards()).toEqual([cards[0], { ...sofa, reversed: { accept: ["le divan"] } }]);
    expect((await wholeGame({ viewer: teacher }, gameId)).moves).toEqual(moves);

    await accept(false);
    expect([await state(), await savedCards()]).toEqual([before, [cards[0], sofa]]);
    await must(deleteDeck(teacher, { id }));
    expect([await accept(true), await state()]).toEqual([{ deckChanged: false }, after]);
    expect(
      await codeOf(acceptAnswer(teacher, { lessonId, card: 1, reversed: false, given: "x", accepted: true })),
    ).toBe("invalid_input");
  });

  test("each pupil meets their own misses first, until they get them right, and the misses make a deck", async () => {
    const { teacher, classId, deck, set, enter, tap, start, read } = await withHomework(["Ada", "Ben"]);
    for (const [name, missed] of [
      ["Ada", "Say fox"],
      ["Ben", "Say owl"],
    ]) {
      const { viewer, gameId } = await enter(name);
      await answer(viewer, gameId, 12, (prompt) => (prompt === missed ? "no" : rightly(prompt)));
    }
    const ada = await tap("Ada");
    const lesson = await start({ deck, rules: { ask: "roll" } });
    expect(await answer(ada, await tableOf(ada), 1, rightly)).toEqual(["Say fox"]);
    const firstCardsOf = async (gameId: string) =>
      (await loadGame(gameId))?.seats.map(({ quiz }) => quiz?.progress.first);
    expect(await firstCardsOf(await tableOf(await tap("Ben")))).toEqual([[4], [5]]);
    await must(finishLesson(teacher, lesson));
    expect(await firstCardsOf((await enter("Ada", await set())).gameId)).toEqual([undefined, undefined]);

    const progress = await must(readProgress(teacher, { classId }));
    expect(progress.lessons.map(({ kind }) => kind)).toEqual(["homework", "lesson"]);
    expect(progress.cards[0].prompt).toBe("Say owl");
    expect(progress.pupils.map(({ name, scores }) => [name, scores[1]])).toEqual([
      ["Ada", [1, 1]],
      ["Ben", [0, 0]],
    ]);

    const { missesDeck } = await must(readReport(teacher, { lessonId: progress.lessons[0].id }));
    const [table] = (await (await start({ deck: missesDeck })).look()).tables;
    expect((await loadCopy(String(table.deck?.id))).cards.map(({ prompt }) => prompt)).toEqual(["Say fox", "Say owl"]);
    expect((await read()).lastSettings?.deck).toBe(deck);
    const other = await makeClass(["Cy"]);
    const theirs = { classId: other.classId, deck: String(missesDeck), dueAt: await inDays(1) };
    expect(await codeOf(setHomework(other.teacher, theirs))).toBe("not_found");
  });

  test("homework follows its pupil from device to device, beside a lesson, until its code is replaced", async () => {
    const { teacher, classId, address, homeworkId, idOf, slipOf, enter, tap, start, read } = await withHomework([
      "Ada",
      "Ben",
    ]);
    const code = await slipOf("Ada");
    const opened = await must(openHomeCode(code.toLowerCase(), address));
    expect(opened).toMatchObject({ name: "Ada", homework: [{ id: homeworkId, state: "not-started" }] });
    expect(JSON.stringify(opened)).not.toContain("Ben");

    const { viewer: phone, gameId } = await enter("Ada");
    await answer(phone, gameId, 2, () => "zebra");
    expect((await read()).pupils.map(({ tablet }) => tablet)).toEqual([null, null]);
    await tap("Ada");
    await must(finishLesson(teacher, await start()));
    await must(freeNames(teacher, { classId }));
    await advanceClock(DAY);
    await runWorker();
    const game = await must(readGame({ viewer: phone }, gameId));
    expect(game).toMatchObject({
      status: "playing",
      origin: { kind: "homework" },
      seats: [{ name: "Ada", rolls: 2 }, { kind: "bot" }],
    });
    expect(await codeOf(readGame({ viewer: (await enter("Ben")).viewer }, gameId))).toBe("not_found");

    const { viewer: laptop, gameId: sameId } = await enter("Ada");
    expect([sameId, await codeOf(readGame({ viewer: phone }, gameId))]).toEqual([gameId, "not_found"]);
    expect(await answer(laptop, gameId, 1, rightly)).toHaveLength(1);
    expect(await homeworkOnDevice(laptop)).toMatchObject([{ name: "Ada", homework: [{ state: "started" }] }]);
    await must(replaceHomeCode(teacher, { classId, pupilId: idOf("Ada") }));
    expect([await codeOf(openHomeCode(code, address)), await homeworkOnDevice(laptop)]).toEqual(["not_found", []]);
    expect((await enter("Ada")).gameId).toBe(gameId);

    await must(readProgress(teacher, { classId }));
    const newCode = await slipOf("Ada");
    await must(removePupil(teacher, { classId, pupilId: idOf("Ada") }));
    for (const trace of ["zebra", newCode, idOf("Ada")]) expect(await tracesOf(trace)).toEqual([]);
  });

  test("the report says who has finished, and the due date closes the homework", async () => {
    const { teacher, classId, deck, homeworkId, slipOf, enter, read } = await withHomework(["Ada", "Ben", "Cy"], {
      board: { size: 16, jumps: [] },
      rules: { finish: "overshoot" },
    });
    const { viewer, gameId } = await enter("Ada");
    await answer(viewer, gameId, 100, rightly);
    await enter("Ben");
    await advanceClock(7 * DAY);
    const late = playHomeworkOnNewDevice(newVisitor(), { code: await slipOf("Cy"), homeworkId });
    expect(await codeOf(late)).toBe("game_over");
    await closeDueHomework();
    const { pupils } = await must(readReport(teacher, { lessonId: homeworkId }));
    expect(pupils.map(({ homework }) => homework)).toEqual(["finished", "started", "not-started"]);
    expect(await read()).toMatchObject({ lessons: [], homework: [{ open: false, finished: 1 }] });
    while (await tallyEndedLesson());
    expect(await tracesOf(homeworkId)).toContain("pupil_tallies");
    for (const days of [-1, 91])
      expect(await codeOf(setHomework(teacher, { classId, deck, dueAt: await inDays(days) }))).toBe("invalid_input");
  });

  test("wrong private codes use up the address's guesses", async () => {
    applySettings({ RATE_LIMITS: "on" });
    onTestFinished(() => applySettings());
    const { address } = newVisitor();
    await checkLimit("code-guess", address, 199);
    const guess = () => codeOf(openHomeCode("2222222222", address));
    expect([await guess(), await guess()]).toEqual(["not_found", "rate_limited"]);
  });

  test("a pupil who is moved keeps their code and their misses, and goes for good with their new class", async () => {
    const { teacher, classId, deck, address, idOf, slipOf, enter, read } = await withHomework(["Sam"]);
    const [code, { viewer, gameId }] = [await slipOf("Sam"), await enter("Sam")];
    const missed = await answer(viewer, gameId, 1, () => "walrus");
    const [next, strangers] = [await makeClass(["Sam"], teacher), await makeClass(["Eve"])];
    const move = (toClassId: string) => codeOf(movePupil(teacher, { classId, pupilId: idOf("Sam"), toClassId }));
    expect([await move(strangers.classId), await move(next.classId), await move(next.classId)]).toEqual([
      "not_found",
      "ok",
      "ok",
    ]);
    expect([(await read()).pupils, await codeOf(readGame({ viewer }, gameId))]).toEqual([[], "not_found"]);

    const { id: homeworkId } = await must(
      setHomework(teacher, { classId: next.classId, deck, dueAt: await inDays(1) }),
    );
    expect(await must(openHomeCode(code, address))).toMatchObject({ name: "Sam 2", homework: [{ id: homeworkId }] });
    const again = await must(playHomeworkOnNewDevice(newVisitor(), { code, homeworkId }));
    expect(await answer(again.viewer, again.gameId, 1, rightly)).toEqual(missed);
    await must(deleteClass(teacher, { classId: next.classId }));
    expect(await tracesOf("walrus")).toEqual([]);
  });
});

describe("any game", () => {
  test("ends at its end time, even when paused, with places by square", async () => {
    const endsAt = later(await readClock(), HOUR).toISOString();
    const { host, gameId, roll } = await startPlaying(3, { endsAt });
    await roll();
    await must(pauseGame(host, { gameId }));
    await advanceClock(HOUR);
    await runWorker();
    const record = await recordOf(host, gameId);
    expect(record).toMatchObject({ status: "finished", cutShort: "time", winners: [0] });
    expect(record.seats.map(({ place }) => place)).toEqual([1, 2, 2]);
    expect(verdictsOn(record)).toEqual(["fair", "lawful"]);
    expect(verdictsOn({ ...record, cutShort: null })).toEqual(["fair", "wrong-result"]);
    expect(await codeOf(createGame(host, { endsAt }))).toBe("invalid_input");
  });

  test("doesn't start after its end time", async () => {
    const host = await makeUser();
    const gameId = (await must(createGame(host, { endsAt: later(await readClock(), 5).toISOString() }))).game.id;
    await advanceClock(5);
    expect(await codeOf(startGame(host, { gameId }))).toBe("invalid_input");
    await must(setTimekeeping(host, { gameId, endsAt: null }));
    expect(await codeOf(startGame(host, { gameId }))).toBe("ok");
    expect(await codeOf(setTimekeeping(host, { gameId, latecomers: true }))).toBe("invalid_input");
  });

  test("in rounds takes a latecomer if its host allows, and nobody else's dice change", async () => {
    const { host, players, gameId, roll } = await startPlaying(3, { rules: { order: "rounds", turnsPerRound: 2 } });
    const [late, token] = [await makeGuest("Late"), String((await must(readLinks(host, { gameId }))).invite)];
    for (let rolls = 0; rolls < 10; rolls++) await roll();
    expect(await codeOf(joinByLink(late, { token }))).toBe("already_started");
    await must(setTimekeeping(host, { gameId, latecomers: true }));
    // It closes the round, in the same instant as the arrival.
    await must(resignGame(players[2], { gameId }));
    const { game } = await must(joinByLink(late, { token, entropy: "f00d" }));
    expect(game).toMatchObject({ round: 3, seats: { 3: { position: 0, turns: 4, turnsLeft: 2 } } });
    players.push(late);
    for (let rolls = 0; rolls < 12; rolls++) await roll();
    await must(finishNow(host, { gameId }));
    const record = await recordOf(host, gameId);
    expect(verdictsOn(record)).toEqual(["fair", "lawful"]);
    const fairness = { ...record.fairness, entropy: record.fairness.entropy.slice(0, 3) };
    const withoutThem = { ...record, fairness, arrivals: [], moves: record.moves.filter(({ seat }) => seat < 3) };
    expect(verifyDice(withoutThem).verdict).toBe("fair");
    expect(verdictsOn({ ...record, arrivals: [] })).toEqual(["wrong-roll", expect.not.stringMatching("lawful")]);
  });
});
