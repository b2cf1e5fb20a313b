import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { db } from "@/db/client";
import { boards } from "@/db/schema/boards";
import { decks } from "@/db/schema/decks";
import { newGameInput } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { makeBoard } from "@/lib/engine/presets";
import { deleteDeck, saveDeck, shareDeck } from "@/lib/server/decks/edit";
import { deckChoices, findDeck, readOwnDeck } from "@/lib/server/decks/find";
import { createGame } from "@/lib/server/games/create";
import { readGame } from "@/lib/server/games/read";
import { inEnglish } from "@/lib/server/i18n/translator";
import { removeUser } from "@/lib/server/top/deletion";
import { exportAccount } from "@/lib/server/top/export";
import { withDatabase } from "@/test/database";
import { codeOf, makeUser, must } from "@/test/people";
import { deleteBoard, saveBoard, shareBoard } from "./edit";
import { findBoard, listMyBoards } from "./find";

withDatabase();

const board = makeBoard(30, { 4: 14, 27: 1 });

test("a board is its owner's alone until it is shared, and again afterwards", async () => {
  const [ada, ben] = [await makeUser(), await makeUser()];
  const { id } = await must(saveBoard(ada, { name: "Ours", board }));
  expect(await findBoard(ben, id)).toBeNull();
  expect(await listMyBoards(ben)).toEqual([]);
  const attempts = [
    saveBoard(ben, { id, name: "Mine", board }),
    shareBoard(ben, { id, shared: true }),
    deleteBoard(ben, { id }),
  ];
  expect(await Promise.all(attempts.map(codeOf))).toEqual(["not_found", "not_found", "not_found"]);

  const { shareToken } = await must(shareBoard(ada, { id, shared: true }));
  expect(await must(shareBoard(ada, { id, shared: true }))).toEqual({ shareToken });
  expect(await findBoard(null, shareToken)).toEqual({
    id: shareToken,
    name: "Ours",
    board,
    rules: null,
    source: "shared",
  });
  await must(shareBoard(ada, { id, shared: false }));
  expect(await findBoard(ben, shareToken)).toBeNull();
  expect(await findBoard(ben, "\0")).toBeNull();
});

test("editing or deleting a board never changes a game", async () => {
  const ada = await makeUser();
  const { id } = await must(saveBoard(ada, { name: "Ours", board }));
  const { game } = await must(createGame(ada, newGameInput.parse({ board: (await findBoard(ada, id)).board })));
  await must(saveBoard(ada, { id, name: "Ours", board: makeBoard(16, {}) }));
  expect(await listMyBoards(ada)).toEqual([{ id, name: "Ours", board: makeBoard(16, {}), rules: null }]);
  await must(deleteBoard(ada, { id }));
  expect((await must(readGame({ viewer: ada }, game.id))).board).toEqual(board);
});

test("labels and a palette come back as sent, from a saved board and from a game", async () => {
  const ada = await makeUser();
  const labels = [
    { square: 30, text: "說一種水果" },
    { square: 2, text: "🍎".repeat(limits.labels.length) },
  ];
  const board = { ...makeBoard(30, { 3: 22 }), labels, palette: "ink" };
  const { id } = await must(saveBoard(ada, { name: "Words", board }));
  expect((await findBoard(ada, id, "en")).board).toEqual(board);
  const { game } = await must(createGame(ada, newGameInput.parse({ board })));
  expect((await must(readGame({ viewer: ada }, game.id))).board).toEqual(board);
});

test("a broken board, and one too many, are refused", async () => {
  const ada = await makeUser();
  expect(await codeOf(saveBoard(ada, { name: "Broken", board: makeBoard(30, { 4: 31 }) }))).toBe("invalid_board");
  await db()
    .insert(boards)
    .values(Array(limits.savedBoards - 1).fill({ ownerId: ada.id, name: "Old", board }));
  const codes = await Promise.all([1, 2].map(() => codeOf(saveBoard(ada, { name: "New", board }))));
  expect(codes.sort()).toEqual(["invalid_input", "ok"]);
});

test("a board keeps its rules, and an editor can't save over a newer save", async () => {
  const ada = await makeUser();
  const rules = { dice: 2, choice: "pick-one", faces: 6 };
  const { id } = await must(saveBoard(ada, { name: "First", board, rules }));
  const { revision, ...first } = await findBoard(ada, id, "en");
  expect(first.rules).toEqual({ dice: 2, choice: "pick-one" });
  await must(saveBoard(ada, { id, revision, name: "Second", board }));
  expect(await codeOf(saveBoard(ada, { id, revision, name: "Stale", board }))).toBe("wrong_moment");
  expect(await findBoard(ada, id, "en")).toMatchObject({ name: "Second", rules: null });
  expect(await codeOf(saveBoard(ada, { name: "Odd", board, rules: { choice: "pick-one" } }))).toBe("invalid_rules");
});

const cards = [{ prompt: "le chat", right: ["the cat"], wrong: [] }];
const deck = {
  name: "Animals",
  cards,
  ignoreAccents: true,
  exact: true,
  promptLanguage: "fr",
  answerLanguage: "en-GB",
};

test("a deck is shared by link alone, and is exported and deleted with its owner", async () => {
  const [ada, ben] = [await makeUser(), await makeUser()];
  const { id } = await must(
    saveDeck(ada, { ...deck, cards: [{ prompt: " le\0chat ", right: ["the cat", ""], wrong: [] }] }),
  );
  expect(await must(readOwnDeck(ada, id))).toEqual({ deck: { id, ...deck } });
  expect(await findDeck(ben, id)).toBeNull();
  const { shareToken } = await must(shareDeck(ada, { id, shared: true }));
  expect(await findDeck(null, shareToken)).toEqual({ id: shareToken, ...deck, source: "shared" });
  expect(await deckChoices(ben, shareToken)).toMatchObject([{ id: shareToken, name: "Animals", count: 1 }]);
  const attempts = [readOwnDeck(ben, shareToken), saveDeck(ben, { id, ...deck }), deleteDeck(ben, { id })];
  expect(await Promise.all(attempts.map(codeOf))).toEqual(["not_found", "not_found", "not_found"]);

  let file = "";
  for await (const piece of await must(exportAccount(ada))) file += piece;
  expect(JSON.parse(file).decks).toMatchObject([deck]);
  await removeUser(ada.id, { keepName: false });
  expect(await db().$count(decks, eq(decks.id, id))).toBe(0);
});

test("a deck that can't be played is refused, naming the card", async () => {
  const ada = await makeUser();
  const refusal = async (given) => inEnglish((await saveDeck(ada, { ...deck, cards: given })).error);
  expect(await refusal([...cards, { prompt: "?", right: [], wrong: ["no"] }])).toBe(
    "Card 2: no answer is marked as right.",
  );
  expect(await refusal([])).toContain("at least one card");
  expect(await refusal(Array(501).fill(cards[0]))).toContain("at most 500 cards");
  expect(await refusal(Array(500).fill({ ...cards[0], prompt: "猫".repeat(400) }))).toContain("too much text");
});
