import { eq } from "drizzle-orm";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { db } from "@/db/client";
import { deckCopies, decks } from "@/db/schema/decks";
import { moves } from "@/db/schema/games";
import { gameFileSchema } from "@/lib/contracts/game-file";
import { recheckGame } from "@/lib/engine/recheck";
import { deleteAbandonedGames } from "@/lib/server/games/abandoned";
import { createGame } from "@/lib/server/games/create";
import { readLastGame } from "@/lib/server/games/last-game";
import { cancelGame, resignGame } from "@/lib/server/games/leaving";
import { offerRematch } from "@/lib/server/games/rematch";
import { rollSeat } from "@/lib/server/games/rolls";
import { listenTo } from "@/lib/server/platform/broadcast";
import { removeUser } from "@/lib/server/top/deletion";
import { exportAccount } from "@/lib/server/top/export";
import { advanceClock, setClock, withDatabase } from "@/test/database";
import { gameFile, makeUsers, runWorker, startPlaying } from "@/test/games";
import { codeOf, must } from "@/test/people";
import { answerQuestion, readOwnAnswers } from "./answers";
import { deleteUnusedCopies } from "./copies";

withDatabase();
beforeEach(() => setClock("2027-01-10T12:00:00Z"));

const typed = [0, 1, 2, 3].map((index) => ({ prompt: `Word ${index}`, right: [`sécret${index}`], wrong: [] }));

async function quiz(cards, { settings = {}, asking = "", ...options } = {}) {
  const players = await makeUsers(2);
  const values = { ownerId: players[0].id, name: "Words", cards, ignoreAccents: true, ...settings };
  const [deck] = await db().insert(decks).values(values).returning();
  const game = await startPlaying(players, { deck: deck.id + asking, rules: { ask: "roll" }, ...options });
  const turn = async (seat: number) => ({ gameId: game.gameId, seat, n: (await game.read()).game.seats[seat].rolls });
  const ask = async (seat: number) => (await must(rollSeat(players[seat], await turn(seat)))).game.seats[seat].question;
  const answer = async (seat: number, given) => answerQuestion(players[seat], { ...(await turn(seat)), answer: given });
  return { ...game, deck, ask, answer };
}

test("a right answer moves the token and a wrong one doesn't, and neither tells anyone else the answer", async () => {
  const { gameId, players, deck, ask, answer, read } = await quiz(typed);
  const [ada, ben] = players;
  await db().delete(decks).where(eq(decks.id, deck.id));
  const heard = [];
  onTestFinished(listenTo(ben.id, { onBroadcast: ({ data }) => heard.push(data), onGap: () => {} }));

  const { prompt } = await ask(0);
  expect((await read()).game.seats[0]).toMatchObject({ position: 0, question: { kind: "typed", prompt } });
  const right = await must(answer(0, ` SECRET${prompt.at(-1)} `));
  expect(right.answered).toMatchObject({ right: true, answers: [`sécret${prompt.at(-1)}`] });
  expect(right.moves).toMatchObject([{ prompt, right: true, to: right.moves[0].dice[0] }]);
  expect(await codeOf(answerQuestion(ada, { gameId, seat: 0, n: 0, answer: "again" }))).not.toBe("ok");

  await ask(1);
  await must(cancelGame(ada, { gameId }));
  const toBen = [heard, await read(), await gameFile({ viewer: ben }, gameId), await readOwnAnswers(ben, gameId)];
  expect(JSON.stringify(toBen)).not.toMatch(/cret/i);
  expect((await must(readOwnAnswers(ada, gameId))).answers).toEqual([{ seq: 1, ...right.answered }]);
  expect((await must(offerRematch(ada, { gameId }))).game.deck).toEqual(right.game.deck);
});

test("choices are shuffled each time, and each kind of card takes only its own kind of answer", async () => {
  const choice = { prompt: "Pick", right: ["a"], wrong: [..."bcdefgh"] };
  const picking = await quiz([choice]);
  const orders = new Set();
  for (const seat of [0, 1, 0, 1]) {
    const { choices } = await picking.ask(seat);
    expect(choices.toSorted()).toEqual([..."abcdefgh"]);
    orders.add(choices.join());
    for (const wrongKind of [true, "z"]) expect(await codeOf(picking.answer(seat, wrongKind))).toBe("invalid_input");
    expect((await must(picking.answer(seat, "b"))).moves).toMatchObject([{ from: 0, to: 0, right: false }]);
  }
  expect(orders.size).toBeGreaterThan(1);

  const talking = await quiz([{ prompt: "Describe your home.", right: [], wrong: [] }]);
  await talking.ask(0);
  expect(await codeOf(talking.answer(0, "It is red"))).toBe("invalid_input");
  expect((await must(talking.answer(0, true))).answered.right).toBe(true);
});

test("a missed deadline is no answer, and a game of nothing but misses ends and can be checked", async () => {
  const { gameId, host, ask, answer, read } = await quiz(typed, { turnLimit: 60 });
  await ask(0);
  await advanceClock(70);
  await runWorker();
  const [late] = (await must(readOwnAnswers(host, gameId))).answers;
  expect(late).toMatchObject({ seq: 1, given: null, right: false });

  for (let seat = 1; (await read()).game.status === "playing"; seat = 1 - seat) {
    await ask(seat);
    await must(answer(seat, null));
  }
  const file = gameFileSchema.parse(await gameFile({ viewer: host }, gameId));
  expect([file.status, file.moves.length]).toEqual(["finished", 40]);
  expect(file.moves.every(({ prompt }) => prompt?.startsWith("Word"))).toBe(true);
  expect(recheckGame(file, file)).toMatchObject({ verdict: "lawful" });
});

test("a turn that times out before its roll is dealt no card", async () => {
  const { gameId, host, read } = await quiz(typed, { turnLimit: 60 });
  await advanceClock(70);
  await runWorker();
  const { moves: made } = await read();
  expect(made).toMatchObject([{ auto: true, from: 0, to: 0 }]);
  expect(made[0].prompt).toBeUndefined();
  expect((await must(readOwnAnswers(host, gameId))).answers).toEqual([]);
});

test("a word list is asked in reverse and aloud, and says when only an accent is missing", async () => {
  const settings = { ignoreAccents: false, promptLanguage: "fr", answerLanguage: "en" };
  const cards = [{ prompt: "fâché(e)", right: ["angry"], wrong: [] }];
  const { gameId, host, deck, ask, answer } = await quiz(cards, { settings, asking: ".reverse.listen" });
  expect(await ask(0)).toMatchObject({ prompt: "angry", promptLanguage: "en", listen: true, letters: "âé" });
  const { answered } = await must(answer(0, "fache"));
  expect(answered).toMatchObject({ right: false, onlyAccents: true, answers: ["fâché(e)"], answerLanguage: "fr" });
  expect((await must(readOwnAnswers(host, gameId))).answers).toEqual([{ seq: 1, ...answered }]);
  await ask(1);
  expect((await must(answer(1, "fâchée"))).answered.right).toBe(true);
  expect(await readLastGame(host)).toMatchObject({ deck: `${deck.id}.reverse.listen` });
});

test("bots are asked too, from a built-in deck", async () => {
  const { host, gameId, read } = await startPlaying(1, { deck: "times-2-5", rules: { ask: "roll" }, bots: 1 });
  const { question } = (await must(rollSeat(host, { gameId, seat: 0, n: 0 }))).game.seats[0];
  const [a, b] = question.prompt.split(" × ");
  await must(answerQuestion(host, { gameId, seat: 0, n: 0, answer: String(Number(a) * Number(b)) }));
  await runWorker();
  expect((await read()).moves).toMatchObject([{ right: true }, { auto: true, prompt: expect.stringContaining("×") }]);
});

test("questions need a deck that the host may use", async () => {
  const { deck, players } = await quiz(typed);
  expect(await codeOf(createGame(players[1], { deck: deck.id, rules: { ask: "jumps" } }))).toBe("not_found");
  expect(await codeOf(createGame(players[0], { rules: { ask: "jumps" } }))).toBe("invalid_rules");
  expect((await must(createGame(players[0], { deck: deck.id }))).game.deck).toBeNull();
});

test("a player who inherits a game doesn't learn the link of its deck", async () => {
  const [owner, ...players] = await makeUsers(4);
  await db().insert(decks).values({ ownerId: owner.id, name: "Words", cards: typed, shareToken: "the-link" });
  const { gameId } = await startPlaying(players, { deck: "the-link", rules: { ask: "roll" } });
  expect(await readLastGame(players[0])).toMatchObject({ deck: "the-link" });
  await must(resignGame(players[0], { gameId }));
  expect(await readLastGame(players[1])).toMatchObject({ rules: { ask: "roll" }, deck: null });
});

test("an account's export holds its own answers, and neither a right one nor another player's", async () => {
  const { gameId, players, ask, answer } = await quiz(typed);
  const { prompt } = await ask(0);
  await must(answer(0, "my own words"));
  await ask(1);
  await must(answer(1, "a neighbour's words"));
  let text = "";
  for await (const piece of await must(exportAccount(players[1]))) text += piece;
  expect(JSON.parse(text).answers).toMatchObject([{ gameId, seat: 1, given: "a neighbour's words", right: false }]);
  expect(text).toContain(prompt);
  expect(text).not.toMatch(/cret|my own words/);
});

test("what someone typed goes with their account, and a copy with its last game", async () => {
  const { gameId, game, players, ask, answer } = await quiz(typed);
  await ask(0);
  await must(answer(0, "my own words"));
  await removeUser(players[0].id, { keepName: false });
  const stored = await db().select().from(moves).where(eq(moves.gameId, gameId));
  expect(stored).toMatchObject([{ asked: { given: null } }]);

  const copies = async () => {
    await deleteAbandonedGames();
    await deleteUnusedCopies();
    return db().$count(deckCopies, eq(deckCopies.id, game.deck.id));
  };
  await advanceClock(7200);
  expect(await copies()).toBe(1);
  await removeUser(players[1].id, { keepName: false });
  expect(await copies()).toBe(0);
});
