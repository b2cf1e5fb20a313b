import { Readable } from "node:stream";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { users } from "@/db/schema/accounts";
import { DAY } from "@/lib/contracts/limits";
import { defaultRules } from "@/lib/engine/rules";
import { loadMembers } from "@/lib/server/games/load";
import { readGame } from "@/lib/server/games/read";
import { rollSeat } from "@/lib/server/games/rolls";
import { insertGame } from "@/lib/server/games/save";
import { removeUser } from "@/lib/server/top/deletion";
import { exportGroups } from "@/lib/server/top/export-groups";
import { removeIdleGuests } from "@/lib/server/worker/clean-up";
import { advanceClock, withDatabase } from "@/test/database";
import { longBoard } from "@/test/games";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { draftGroupGame } from "./games";
import { addNames, addUsers, insertGroup, removeMember, renameMember } from "./membership";
import { changeGroup, loadGroup, readGroup } from "./stored-group";

withDatabase();

/** Ada, the guest Gran, and Kit on Ada's phone, with a game under way. */
async function makeCircle() {
  const [ada, gran] = [await makeUser("Ada"), await makeGuest("Gran")];
  const group = await must(insertGroup(db(), { kind: "circle", name: "Sundays", ownerId: ada.id, chatOn: true }));
  for (const { id } of [ada, gran]) await must(changeGroup(group, (tx, stored) => addUsers(tx, stored, [id, id])));
  await must(changeGroup(group, (tx, stored) => addNames(tx, stored, ["Kit"], ada.id)));
  const { members } = await must(readGroup(gran, group));
  const players = ["Ada", "Gran", "Kit"].map((name) => members.find((member) => member.name === name));
  const settings = { board: longBoard, rules: defaultRules, turnLimit: null };
  const people = await loadMembers([ada.id, gran.id]);
  const draft = draftGroupGame({
    group,
    players,
    settings: { ...settings, origin: "circle" },
    people,
    now: await readClock(),
  });
  await insertGame(db(), draft);
  const gameId = draft.game.id;
  return { ada, gran, kit: players[2], group, gameId, read: () => must(readGame({ viewer: gran }, gameId)) };
}

test("a group's game is under way with nobody accepting", async () => {
  const { ada, gran, gameId, read } = await makeCircle();
  expect((await read()).seats.map(({ name, kind, userId }) => [name, kind, userId])).toEqual([
    ["Ada", "user", ada.id],
    ["Gran", "guest", gran.id],
    ["Kit", "local", ada.id],
  ]);
  expect(await codeOf(rollSeat(ada, { gameId, seat: 0, n: 0 }))).toBe("ok");
});

test("a group is hidden from outsiders, and from the other kind's doors", async () => {
  const { ada, group } = await makeCircle();
  expect(await codeOf(readGroup(await makeUser(), group))).toBe("not_found");
  expect(await codeOf(readGroup(ada, { id: group.id, kind: "class" }))).toBe("not_found");
});

test("a named person's new name, and their removal, reach their games", async () => {
  const { group, kit, read } = await makeCircle();
  expect(await codeOf(renameMember(group, kit.id, "gran"))).toBe("invalid_input");
  await must(renameMember(group, kit.id, "Kitty"));
  expect((await read()).seats[2].name).toBe("Kitty");
  await must(removeMember(group, kit.id));
  expect((await read()).seats[2]).toMatchObject({ resigned: true, userId: null });
  expect(JSON.stringify(await read())).not.toContain("Kitty");
});

test("a circle outlives its founder, keeps its guests, and goes with its last user", async () => {
  const { ada, gran, group } = await makeCircle();
  expect(await Readable.from(exportGroups(gran.id)).toArray()).toMatchObject([
    { name: "Sundays", owner: false, members: { length: 3 } },
  ]);
  await removeUser(ada.id, { keepName: false });
  expect(await loadGroup(group)).toMatchObject({ group: { ownerId: gran.id }, members: [{ name: "Gran" }] });
  await advanceClock(90 * DAY);
  await removeIdleGuests();
  expect(await db().$count(users, eq(users.id, gran.id))).toBe(1);
  await removeUser(gran.id, { keepName: false });
  expect(await loadGroup(group)).toBeNull();
});
