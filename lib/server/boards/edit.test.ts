import { expect, test } from "vitest";
import { db } from "@/db/client";
import { boards } from "@/db/schema/boards";
import { newGameInput } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { makeBoard } from "@/lib/engine/presets";
import { createGame } from "@/lib/server/games/create";
import { readGame } from "@/lib/server/games/read";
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
  expect(await findBoard(null, shareToken)).toEqual({ id: shareToken, name: "Ours", board, source: "shared" });
  await must(shareBoard(ada, { id, shared: false }));
  expect(await findBoard(ben, shareToken)).toBeNull();
  expect(await findBoard(ben, "\0")).toBeNull();
});

test("editing or deleting a board never changes a game", async () => {
  const ada = await makeUser();
  const { id } = await must(saveBoard(ada, { name: "Ours", board }));
  const { game } = await must(createGame(ada, newGameInput.parse({ board: (await findBoard(ada, id)).board })));
  await must(saveBoard(ada, { id, name: "Ours", board: makeBoard(16, {}) }));
  expect(await listMyBoards(ada)).toEqual([{ id, name: "Ours", board: makeBoard(16, {}) }]);
  await must(deleteBoard(ada, { id }));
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
