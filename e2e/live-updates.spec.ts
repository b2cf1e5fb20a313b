import { expect, type Page } from "@playwright/test";
import { playOn, signUp, startGame } from "@/test/api";
import { createDatabase } from "@/test/processes/postgres";
import { test, withSession } from "./support/fixtures";
import { openLive } from "./support/lobby";
import { headline, loggedMoves, openGame, playToTheEnd, quickPhone, rollButton } from "./support/play";

test.use(quickPhone);

/** Makes the page lose this share of its stream's events, in a seeded order. */
function loseEvents(page: Page, share: number) {
  return page.addInitScript((lost) => {
    let seed = 7;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const listen = EventSource.prototype.addEventListener;
    EventSource.prototype.addEventListener = function (name, hear) {
      listen.call(this, name, (event) => random() >= lost && hear(event));
    };
  }, share);
}

const streams = {
  silent: (page: Page) => loseEvents(page, 1),
  lossy: (page: Page) => loseEvents(page, 0.35),
};

test("across two servers both players end on the same screen, with the stream silent or lossy", async ({
  newServer,
  newPage,
  afterwards,
}) => {
  test.skip(!process.env.TEST_DATABASE_URL, "Two servers need PostgreSQL");
  test.slow();
  const database = await createDatabase(process.env.TEST_DATABASE_URL);
  afterwards(database.drop);
  const servers = await Promise.all([1, 2].map(() => newServer({ DATABASE_URL: database.url })));
  const users = await Promise.all(servers.map(({ url }) => signUp(url)));

  const play = async (spoil: (page: Page) => Promise<unknown>) => {
    const { id } = await startGame(users, { board: { size: 8, jumps: [] }, rules: { finish: "overshoot" } });
    const pages = await Promise.all(
      servers.map(async ({ url }, seat) => {
        const page = await newPage(quickPhone);
        await withSession(page, users[seat], url);
        await spoil(page);
        await openGame(page, id, url);
        return page;
      }),
    );
    await playToTheEnd(pages);
    const { game } = await users[0].api.get(`/games/${id}`);
    expect(game.status).toBe("finished");
    for (const page of pages) {
      await expect(loggedMoves(page)).toHaveCount(game.lastSeq);
      for (const { seat, position } of game.seats) {
        await expect(page.locator(`[data-seat="${seat}"]`)).toHaveAttribute("data-square", String(position));
      }
    }
  };
  await Promise.all(Object.values(streams).map(play));
});

test("a roll is one request, past Next's router but not its checks, and others see it without asking", async ({
  player,
  newPlayer,
}) => {
  const ben = await newPlayer("ben", quickPhone);
  await openLive(ben.page, "/");
  const { id } = await startGame([player, ben], { board: { size: 100, jumps: [] } });
  const shelf = (name: string) => ben.page.getByRole("region", { name }).getByRole("listitem");
  await expect(shelf("Waiting for others")).toHaveCount(1);
  await openGame(player.page, id);
  // From here on, whatever these pages show has come by the stream or in the roll's own reply.
  for (const { page } of [player, ben])
    await page.route(/\/api\/v1\/(games|me)/, (route) => route.fulfill({ status: 304 }));

  const replied = player.page.waitForResponse((reply) => reply.request().postData()?.includes('"n":') ?? false);
  await rollButton(player.page).click();
  const reply = await replied;
  expect(reply.headers()["server-timing"]).toBe("shortcut");
  await expect(shelf("Your turn")).toHaveCount(1);
  await playOn([player, ben], id, 1);
  await expect(loggedMoves(player.page)).toHaveCount(2);
  await expect(headline(player.page)).toHaveText("Your turn");

  const headers = await reply.request().allHeaders();
  const again = (origin: string, padding = "") =>
    player.page.request.post(reply.url(), {
      headers: { "next-action": headers["next-action"], "content-type": "text/plain", origin },
      data: JSON.stringify([{ gameId: id, seat: 0, n: 1, padding }]),
    });
  expect((await again("https://elsewhere.example")).ok()).toBe(false);
  expect((await again(headers.origin, "x".repeat(300_000))).ok()).toBe(false);
  expect((await player.api.get(`/games/${id}`)).game.lastSeq).toBe(2);
  expect(await (await again(headers.origin)).text()).toContain('"ok":true');
});
