import { expect } from "@playwright/test";
import { test } from "./support/fixtures";

test.use({ locale: "ar-EG", viewport: { width: 320, height: 568 } });

test("the browser's language decides until the picker is used, and a change loses nothing", async ({ page }) => {
  const html = page.locator("html");
  await page.goto("/play");
  await expect(html).toHaveAttribute("dir", "rtl");
  await page.getByLabel("اسم اللاعب 1").fill("Ada");
  await page.getByLabel("اللغة").selectOption("de");
  await expect(html).toHaveAttribute("dir", "ltr");
  await expect(page.getByLabel("Name von Person 1")).toHaveValue("Ada");
  await page.getByRole("button", { name: "Los geht’s" }).click();

  const across = async (square: string) =>
    (await page.locator(".game-board").getByText(square, { exact: true }).first().boundingBox())?.x;
  const leftToRight = [await across("2"), await across("8")];
  await page.locator("summary", { hasText: "Mehr" }).click();
  await page.getByLabel("Sprache").selectOption("ar");
  await expect(html).toHaveAttribute("dir", "rtl");
  expect([await across("2"), await across("8")]).toEqual(leftToRight);

  await page.getByLabel("اللغة").selectOption("hi");
  await expect(html).toHaveAttribute("lang", "hi");
  await page.goto("/sign-in");
  await expect(html).toHaveAttribute("lang", "hi");
});
