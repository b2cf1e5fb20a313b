import { readdirSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { apiClient, playOn, startGame, type User } from "@/test/api";
import { audit } from "./support/audit";
import { test } from "./support/fixtures";
import { button, inviteLinkOf, openLive } from "./support/lobby";
import { auditTranslated } from "./support/pseudo-language";

// Each test runs axe over several pages.
test.slow();

// The widest name that there can be.
const WIDE = "W".repeat(18);
const short = { board: { size: 16, jumps: [{ from: 3, to: 9 }] }, rules: { finish: "overshoot" } };

const visitorPages = [
  "/",
  "/sign-in",
  "/sign-in/failed",
  "/sign-up",
  "/recover",
  "/recover/[token]",
  "/goodbye",
  "/device",
  "/back",
  "/play",
  "/offline",
  "/confirm-email/[token]",
  "/unsubscribe/[token]",
];
const accountPages = [
  "/",
  "/new",
  "/friends",
  "/profile",
  "/replays",
  "/settings",
  "/settings/devices",
  "/settings/notifications",
];
const boardPages = [
  "/boards",
  "/boards/generate",
  "/boards/import",
  "/boards/[id]",
  "/boards/[id]/edit",
  "/boards/new",
];
const lobbyPages = ["/games/[id]/lobby", "/join/[token]"];
const playPages = ["/games/[id]", "/watch/[token]"];
const replayPages = ["/games/[id]/replay", "/replays/[token]"];
const classPages = [
  "/classes",
  "/classes/[id]",
  "/classes/[id]/slips",
  "/code",
  "/homework",
  "/pupil",
  "/lessons/[id]",
  "/lessons/[id]/report",
];
const circlePages = ["/circles/[id]", "/circles/join/[token]"];
// decks.spec.ts audits these on its way through them.
const deckPages = ["/decks", "/decks/import", "/decks/new", "/decks/[id]", "/decks/[id]/edit", "/print"];
// Only someone whose password the host has reset can open it, so private-site.spec.ts audits it.
const auditedElsewhere = [
  ...deckPages,
  "/friends/add/[token]",
  "/choose-password",
  "/become-owner/[token]",
  "/owner",
  "/owner/people",
  "/owner/log",
];

async function auditAll(page: Page, routes: string[], params: Record<string, string> = {}) {
  for (const route of routes) {
    const path = route.replace(/\[(\w+)\]/g, (_, name) => params[name] ?? "unknown");
    await auditTranslated(page, path, route);
  }
}

async function linkInDialog(page: Page) {
  const link = await page.getByRole("dialog").getByRole("textbox", { name: "Link", exact: true }).inputValue();
  return link.split("/").at(-1) as string;
}

async function finishGame(users: User[]) {
  return playOn(users, (await startGame(users, short)).id);
}

let strayRequests: string[];

test.beforeEach(({ context, baseURL }) => {
  strayRequests = [];
  context.on("request", (request) => {
    if (!request.url().startsWith("data:") && new URL(request.url()).origin !== baseURL)
      strayRequests.push(request.url());
  });
});

test.afterEach(() => expect(strayRequests, "requests to other sites").toEqual([]));

test("every page is listed here", () => {
  const routes = readdirSync("app", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("page.tsx"))
    .map(
      (file) =>
        `/${file
          .split(/[\\/]/)
          .slice(0, -1)
          .filter((part) => !part.startsWith("("))
          .join("/")}`,
    );
  const listed = [
    visitorPages,
    accountPages,
    boardPages,
    lobbyPages,
    playPages,
    replayPages,
    classPages,
    circlePages,
    auditedElsewhere,
  ].flat();
  expect(new Set(listed)).toEqual(new Set(routes));
});

test("pages for a visitor", async ({ page, browserErrors }) => {
  browserErrors.allow(/404/);
  await auditAll(page, [...visitorPages, "/nowhere"]);
});

test("pages of an account with games on every shelf", async ({ player, newUser }) => {
  const other = await newUser(WIDE);
  await Promise.all([
    startGame([player, other], { turnLimit: 3600 }),
    startGame([other, player]),
    finishGame([player, other]),
    other.api.post("/games", { invite: [player.username] }),
  ]);
  await auditAll(player.page, accountPages);
});

test("pages of boards", async ({ player: { page } }) => {
  await openLive(page, "/boards/new?from=quick");
  await page.getByRole("button", { name: "Save board" }).click();
  await page.waitForURL(/\/boards\/[\w-]{36}/);
  await auditAll(page, boardPages, { id: new URL(page.url()).pathname.split("/")[2] });
});

test("pages of a game, from the lobby to the table", async ({ player: { page, api }, newUser }) => {
  const other = await newUser(WIDE);
  const { game } = await api.post("/games", { invite: [other.username], bots: 1 });
  await auditAll(page, ["/games/[id]/lobby"], { id: game.id });
  await openLive(page, `/games/${game.id}/lobby`);
  await button(page, "Link for watchers").click();
  await page.getByRole("dialog").getByRole("switch").click();
  const watch = await linkInDialog(page);
  await audit(page, "sharing a link");
  await button(page, "Close").click();
  const invite = await inviteLinkOf(page);

  await other.api.post(`/games/${game.id}/join`);
  await page.goto("about:blank");
  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await auditAll(page, ["/join/[token]"], { token: invite.split("/").at(-1) as string });

  await page.context().addCookies(cookies);
  await api.post(`/games/${game.id}/start`);
  await auditAll(page, playPages, { id: game.id, token: watch });
});

test("pages of a replay", async ({ player, newUser }) => {
  const { page } = player;
  const { id } = await finishGame([player, await newUser(WIDE)]);
  await auditAll(page, ["/games/[id]/replay"], { id });
  const { links } = await player.api.post(`/games/${id}/links`, { kind: "replay", on: true });
  await auditAll(page, ["/replays/[token]"], { token: links.replay });
});

test("pages of a class", async ({ player: { page, api }, baseURL }) => {
  const { id, code, pupils } = (await api.post("/classes", { name: WIDE, names: [WIDE, "W"] })).class;
  await page.goto(`/code?c=${code}`);
  await audit(page, "a class's names");
  await button(page, "W").click();
  await page.waitForURL("/pupil");
  await auditAll(page, ["/pupil", "/homework", "/classes", "/classes/[id]", "/classes/[id]/slips"], { id });

  await api.send("DELETE", "/me/class");
  const pupilIds = [pupils.find(({ name }: { name: string }) => name === WIDE).id];
  const pupil = apiClient(String(baseURL), (await api.post(`/codes/${code}/pupils`, { pupilIds })).token);
  const { lesson } = await api.post(`/classes/${id}/lessons`, { deck: "times-2-10", rules: { ask: "roll" } });
  await pupil.post(`/games/${lesson.tables[0].id}/rolls`, { seat: 0, n: 0 });
  await pupil.post(`/games/${lesson.tables[0].id}/answers`, { seat: 0, n: 0, answer: WIDE });
  await auditAll(page, ["/lessons/[id]", "/lessons/[id]/report"], { id: lesson.id });
});

test("pages of a circle", async ({ player, newUser }) => {
  const { page, api } = player;
  const other = await newUser(WIDE);
  const { id, invite } = (await other.api.post("/circles", { name: WIDE.repeat(2) })).circle;
  await auditAll(page, ["/circles/join/[token]"], { token: invite });

  await api.post(`/circle-invites/${invite}/join`);
  await other.api.send("PUT", `/circles/${id}/settings`, short);
  await other.api.post(`/circles/${id}/messages`, { reaction: "cheer" });
  const startSeason = () => api.post(`/circles/${id}/seasons`, { games: 2, cadence: "in-a-row" });
  await playOn([other, player], (await startSeason()).gameId);
  await expect.poll(async () => (await api.get(`/circles/${id}`)).circle.seasons[0].scored).toBe(1);
  await other.api.post(`/circles/${id}/seasons/1/stop`);
  await startSeason();
  await auditAll(page, ["/friends", "/circles/[id]"], { id });
});
