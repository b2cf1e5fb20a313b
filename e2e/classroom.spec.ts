import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { button, createGame, inviteLinkOf, joinAsGuest, openLive, players } from "./support/lobby";

const names = ["Sam", "Sam", "<b>Rude</b>", "نور", ...Array.from({ length: 26 }, (_, n) => `Pupil ${n + 5}`)];

test("a teacher runs thirty guests without playing", async ({ player, newPage, playwright }) => {
  const teacher = player.page;
  await openLive(teacher, "/new");
  await teacher.getByRole("switch", { name: "I'm playing too" }).uncheck();
  const id = await createGame(teacher);
  const link = await inviteLinkOf(teacher);
  await button(teacher, "Show full screen").click();
  await expect(teacher.getByRole("heading", { name: "Scan the code to join" })).toBeVisible();

  // One pupil has a whole browser. Thirty would be slow, so the others all send what it sent, under their own names.
  const pupil = await newPage({ viewport: { width: 390, height: 844 } });
  const sent = pupil.waitForRequest((request) => request.method() === "POST");
  await joinAsGuest(pupil, link, "Sam");
  const join = await sent;
  await Promise.all(
    names.slice(1).map(async (name) => {
      const device = await playwright.request.newContext();
      const data = JSON.stringify([{ ...join.postDataJSON()[0], name }]);
      expect((await device.post(link, { headers: join.headers(), data })).ok()).toBe(true);
      await device.dispose();
    }),
  );
  await expect(teacher.getByRole("heading", { name: "30 players are here" })).toBeVisible();
  await expect(teacher.getByRole("dialog").getByText("Sam 2")).toBeVisible();
  await teacher.keyboard.press("Escape");

  await button(teacher, "Change <b>Rude</b>").click();
  await teacher.getByLabel("Name", { exact: true }).fill("Rudi");
  await button(teacher, "Save").click();
  await expect(players(pupil).filter({ hasText: "Rudi" })).toHaveCount(1);
  await button(teacher, "Change Pupil 30").click();
  await button(teacher, "Remove from the game").click();
  await expect(players(pupil)).toHaveCount(29);

  await button(teacher, "Start the game").click();
  await Promise.all([teacher, pupil].map((page) => page.waitForURL(`/games/${id}`)));
  const read = async () => (await player.api.get(`/games/${id}`)).game;
  expect(await read()).toMatchObject({ rules: { order: "rounds", turnsPerRound: 1 }, turnLimit: 30 });
  await expect(players(teacher)).toHaveCount(29);
  await expect(button(teacher, "Roll")).toHaveCount(0);
  await expect(players(pupil)).toHaveText([/Sam/]);
  await button(pupil, "Roll").click();
  await expect.poll(async () => (await read()).seats[0].rolls).toBeGreaterThan(0);
});
