import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { button } from "./support/lobby";

test("a visitor is playing against the computer in one press", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play against the computer").click();
  await page.waitForURL(/\/games\/[\w-]+$/);
  const read = async () => (await (await page.request.get(`/api/v1${new URL(page.url()).pathname}`)).json()).game;

  const { id, seats, fairness } = await read();
  expect(seats).toMatchObject([{ kind: "guest" }, { kind: "bot" }]);
  const receipt = await page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? ""), `dice-receipt:v1:${id}`);
  expect(receipt).toEqual({ commitment: fairness.commitment, entropy: fairness.entropy[0] });

  await button(page, "Roll").click();
  await expect.poll(async () => (await read()).seats[1].rolls).toBe(1);
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Your turn" }).getByRole("link")).toHaveAttribute(
    "href",
    `/games/${id}`,
  );
});
