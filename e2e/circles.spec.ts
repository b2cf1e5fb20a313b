import { expect } from "@playwright/test";
import { playOn, startGame } from "@/test/api";
import { test } from "./support/fixtures";
import { button } from "./support/lobby";
import { feed, playToTheEnd, quickPhone, shortGame, victory } from "./support/play";

test.use({ contextOptions: quickPhone });

test("a result becomes a circle, which a guest joins for a season that ends with a champion", async ({
  player,
  newUser,
  newPage,
}) => {
  const { page } = player;
  const ben = await newUser("ben");
  const { id } = await playOn([player, ben], (await startGame([player, ben], shortGame)).id);
  await ben.api.post(`/games/${id}/messages`, { text: "Again soon?" });
  await page.goto(`/games/${id}`);
  await button(victory(page), "Keep playing with these people").click();
  await page.getByLabel("Name of the circle").fill("Sundays");
  await button(page, "Make the circle").click();
  await expect(page.getByRole("heading", { name: "Sundays" })).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Again soon?");
  await expect(page.getByRole("link", { name: /Fastest win/ })).toBeVisible();
  const circle = new URL(page.url()).pathname;

  await button(page, "Invite").click();
  const link = (await page.getByLabel("Message and link").inputValue()).split(" ").at(-1) as string;
  await button(page, "Close").click();
  const gran = await newPage({ ...quickPhone, timezoneId: "Asia/Kolkata" });
  await gran.goto(link);
  await gran.getByLabel("Your name").fill("Gran");
  await button(gran, "Join").click();
  await button(gran, "Add a child").click();
  await gran.getByLabel("The child’s name").fill("Kit");
  await button(gran, "Save").click();
  // Until then the page behind it takes no typing.
  await expect(gran.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("region", { name: "People" })).toContainText("On Gran’s device");
  await gran.getByLabel("Writing as").selectOption({ index: 1 });
  await gran.getByLabel("Message", { exact: true }).fill("My turn");
  await button(gran, "Send").click();
  await expect(page.getByRole("log").getByRole("listitem").last()).toHaveText(/Kit.*My turn$/);

  await page.locator("summary", { hasText: `More for ${ben.username}` }).click();
  await button(page, "Sit the next game out").click();
  await button(page, "Start a season").click();
  await button(page, "Start the first game").click();
  await gran.getByRole("list", { name: "Games under way" }).getByRole("link").click();
  await expect(feed(gran)).toContainText("Again soon?");
  await ben.api.post(`${circle}/messages`, { text: "Go, Kit!" });
  await button(gran, "Chat, new messages").click();
  await expect(gran.getByRole("dialog")).toContainText("Go, Kit!");
  await button(gran, "Close").click();
  await playToTheEnd([page, gran]);

  await victory(page)
    .getByRole("link", { name: /season 1.*The next game starts/ })
    .click();
  await expect(page.getByText("1 of 5 games played.")).toBeVisible();
  await button(page, "End the season now").click();
  await button(page.getByRole("dialog"), "End the season now").click();
  await expect(victory(gran)).toContainText(/champions? of season 1!/);
  await button(page, "Play with everyone").click();
  await button(victory(gran), "Go to the next game").click();
  await gran.getByRole("link", { name: "Back to the circle" }).click();
  await expect(gran.getByRole("heading", { name: "Past seasons" })).toBeVisible();
  await gran.goto("/");
  await expect(gran.getByRole("region", { name: "Circles" })).toContainText("Sundays");
});

test("someone who waits for a rematch is taken into the circle that is made meanwhile", async ({ player, newUser }) => {
  const { page } = player;
  const ben = await newUser("ben");
  const { id } = await playOn([player, ben], (await startGame([player, ben], shortGame)).id);
  await page.goto(`/games/${id}`);
  await victory(page).getByRole("button", { name: "Rematch", exact: true }).click();
  await expect(page).toHaveURL(/lobby$/);
  await ben.api.post("/circles", { name: "Sundays", gameId: id });
  await button(victory(page), "Play again").click();
  await expect(page.getByRole("heading", { name: "Sundays" })).toBeVisible();
  await expect(page).not.toHaveURL(new RegExp(id));
});
