import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { headline, quickPhone, rollButton } from "./support/play";

test("in the demo, one browser plays both sides", async ({ newPage, newServer }) => {
  // A demo must not use the database that the environment names.
  const server = await newServer({ DATABASE_URL: "postgres://127.0.0.1:1/unused" }, { args: ["demo"] });
  const link = (name: string) => String(server.output().match(`${name} +(http\\S+)`)?.[1]);
  const ada = await newPage(quickPhone);
  const ben = await ada.context().newPage();
  await ada.goto(link("Ada"));
  await ben.goto(link("Ben"));

  for (const page of [ada, ben]) {
    await expect(headline(page)).toHaveText("Your turn");
    await expect(rollButton(page)).toBeFocused();
    await rollButton(page).click();
  }
  await expect(headline(ada)).toHaveText("Your turn");

  const { games } = await (await ada.request.get(new URL("/api/v1/games", link("Ada")).href)).json();
  expect(new Set(games.map(({ status }) => status))).toEqual(new Set(["lobby", "playing", "finished"]));
});
