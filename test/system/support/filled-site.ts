// Checks for a fixture that is a whole site. docs/testing.md says what its files hold.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { actionId } from "@/test/action-ids";
import { apiClient, PASSWORD } from "@/test/api";
import { audit } from "./audit";

type PathOf = (name: string) => string;

function readSite(origin: string, pathOf: PathOf) {
  const site = JSON.parse(readFileSync(pathOf("site.json"), "utf8"));
  return { ...site, as: (name: string) => apiClient(origin, site.tokens[name]) };
}

/** A reviver for the release's replies and exports, and the one place for what has changed on purpose since. */
export function asToday(key: string, value) {
  // An open class list stays open only during a lesson, which a restore judges by the real date.
  if (key === "locked" && value === false) return undefined;
  // A circle's records came in whatever order the database held them.
  if (key === "records") return value.toSorted((a, b) => a.kind.localeCompare(b.kind));
  // A game that was cancelled after somebody had won is now finished, with a place for everyone.
  if (value?.status === "cancelled" && value.winners?.length > 0) {
    const seats = value.seats.map((seat, index) => ({ ...seat, place: [2, 1, 3][index] }));
    return { ...value, status: "finished", cutShort: "host", seats, version: value.version + Number(!value.format) };
  }
  // Fay wrote it on Dara's tablet before her name was freed, and nothing stored says which of the two it was.
  if (value?.text === "Fay's battery died") return { ...value, name: "Dara + Fay" };
  // Little ones score no wins.
  if (value?.score && value.rules.ending === "everyone") return { ...value, score: value.score.map(() => 0) };
  if (!value?.waiting?.kind) return value;
  const { pending: _, ...seat } = value;
  return seat;
}

/** Games, chats with their authors, standings and lesson reports, each read by whoever read it then. */
export async function expectSameReplies(origin: string, pathOf: PathOf) {
  const { as, tokens, lessons } = readSite(origin, pathOf);
  for (const { as: reader, path, reply } of JSON.parse(readFileSync(pathOf("replies.json"), "utf8"), asToday)) {
    expect.soft(await as(reader).get(path), `${reader} reads ${path}`).toMatchObject(reply);
  }
  const report = await fetch(`${origin}/api/v1/lessons/${lessons.finished}/report.csv`, {
    headers: { authorization: `Bearer ${tokens.Ada}` },
  });
  expect(Buffer.from(await report.arrayBuffer()).toString()).toBe(readFileSync(pathOf("report.csv"), "utf8"));
}

/** What the owner decided still holds, and the open reports are on their page. */
export async function expectSiteRules(origin: string) {
  const { send } = apiClient(origin);
  expect((await send("POST", "/tokens", { username: "Pest", password: PASSWORD })).body.error.message).toMatch(
    /suspended/,
  );
  expect((await send("POST", "/accounts", { username: "Eve", password: PASSWORD })).status).toBe(403);

  const signedIn = await fetch(`${origin}/sign-in`, {
    method: "POST",
    headers: { "next-action": actionId("signInAction"), origin },
    body: JSON.stringify([{ username: "Ada", password: PASSWORD }]),
  });
  const cookies = signedIn.headers.getSetCookie().map((line) => line.split(";")[0]);
  const page = await (await fetch(`${origin}/owner`, { headers: { cookie: cookies.join("; ") } })).text();
  for (const reported of ["You smell of snakes", "Buy my ladders"]) expect(page).toContain(reported);
}

/** Plays to the end, for the seats of these people. Each question gets the deck's right answer, or else a pass. */
async function playOut(gameId: string, players, cards = []) {
  const ids = await Promise.all(players.map(async (api) => (await api.get("/me")).user.id));
  for (;;) {
    const { game } = await players[0].get(`/games/${gameId}`);
    if (game.status !== "playing") return game;
    const next = game.toMove.map((seat) => game.seats[seat]).find(({ userId, away }) => ids.includes(userId) && !away);
    if (!next) {
      await expect
        .poll(async () => (await players[0].get(`/games/${gameId}`)).game.version)
        .toBeGreaterThan(game.version);
      continue;
    }
    const { seat, rolls: n, userId, question } = next;
    const answer =
      question?.kind === "open" || (cards.find(({ prompt }) => prompt === question?.prompt)?.right[0] ?? null);
    await players[ids.indexOf(userId)].post(`/games/${gameId}/${question ? "answers" : "rolls"}`, { seat, n, answer });
  }
}

async function playOnInLessons(origin: string, { as, games, lessons, classes, deck }) {
  const teacher = as("Ada");
  const { cards } = (await teacher.get(`/decks/${deck}`)).deck;
  const rightAnswers = async () =>
    (await teacher.get(`/lessons/${lessons.running}/report`)).report.pupils.reduce((sum, { right }) => sum + right, 0);
  const rightBefore = await rightAnswers();

  // Fay's name was freed, and she takes it on a new tablet.
  const { code, pupils } = (await teacher.send("PATCH", `/classes/${classes.Owls}`, { locked: false })).body.class;
  const pupilIds = [pupils.find(({ name }) => name === "Fay").id];
  const { token, tablet } = await apiClient(origin).post(`/codes/${code}/pupils`, { pupilIds });
  const [again, second] = [games["running lesson, table 1 again"], games["running lesson, table 2"]];
  expect(tablet.gameId).toBe(second);

  await as("Chen").post(`/games/${again}/messages`, { text: "Still here" });
  expect((await as("Amir + Bea").get(`/games/${again}/messages`)).messages).toMatchObject([
    { text: "Bea wrote this" },
    { name: "Chen", reaction: "wow" },
    { name: "Chen", text: "Still here" },
  ]);

  await teacher.post(`/lessons/${lessons.paused}/resume`);
  const resumed = games["paused lesson, table 1"];
  const ended = [
    await playOut(again, [as("Amir + Bea"), as("Chen")], cards),
    await playOut(second, [as("Dara"), as("Eli"), apiClient(origin, token)], cards),
    await playOut(resumed, [as("Ivo"), as("Jun")]),
  ];
  expect(ended).toMatchObject([3, 3, 2].map((length) => ({ status: "finished", seats: { length } })));
  expect(await rightAnswers()).toBeGreaterThan(rightBefore);
  expect((await teacher.post(`/lessons/${lessons.running}/finish`)).lesson.endedAt).not.toBeNull();
  await audit(teacher, [again, second, resumed]);
}

/** Call it once Ada's games are played out: one of them is the running season's first. */
export async function playOnInGroups(origin: string, pathOf: PathOf) {
  const site = readSite(origin, pathOf);
  const { as, games } = site;
  await audit(as("Ada"), [games["cancelled with a winner"]]);
  await playOnInLessons(origin, site);

  const readCircle = async () => (await as("Ada").get(`/circles/${site.circle}`)).circle;
  await expect.poll(async () => (await readCircle()).seasons[0]).toMatchObject({ number: 2, scored: 1, endedAt: null });
  const { members, seasons } = await readCircle();
  const { seats } = (await as("Ada").get(`/games/${games["season 2, game 1"]}`)).game;
  expect(seats.map(({ name }) => name).sort()).toEqual(["Ada", "Ben", "Mia"]);
  for (const { name, place } of seats) {
    const memberId = members.find((member) => member.name === name).id;
    expect(seasons[0].standings).toContainEqual(expect.objectContaining({ memberId, played: 1, points: 4 - place }));
  }
  expect(members.find(({ name }) => name === "Gran").sitsOut).toBe(true);

  const { game: rematch } = await as("Ada").post(`/games/${games.rematch}/join`);
  expect(rematch).toMatchObject({ status: "playing", rematchOf: games.finished });

  const asked = games["waiting on a question"];
  const { game } = await as("Cyd").get(`/games/${asked}`);
  const { seat, rolls: n, name, question } = game.seats[game.toMove[0]];
  const [first, second] = question.prompt.split("+").map(Number);
  const answered = await as(name === "Ben" ? "Ben" : "Cyd").post(`/games/${asked}/answers`, {
    seat,
    n,
    answer: String(first + second),
  });
  expect(answered.moves).toMatchObject([{ seat, right: true }]);
}
