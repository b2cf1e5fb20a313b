import { expect } from "@playwright/test";
import { audit } from "./support/audit";
import { test } from "./support/fixtures";
import { button, openLive } from "./support/lobby";
import { quickPhone, rollButton } from "./support/play";

test("a pupil does homework by their slip, and the teacher accepts their answer", async ({ player, newPage }) => {
  const { page: teacher, api } = player;
  const { id } = (await api.post("/classes", { name: "4B", names: ["Ada", "Ben"] })).class;
  await openLive(teacher, `/classes/${id}?deck=sums-2-2`);
  await button(teacher, "Set homework").click();
  await teacher.getByRole("dialog").getByRole("button", { name: "Set homework" }).click();
  await teacher.getByRole("link", { name: "Print slips" }).click();
  await teacher.waitForURL(/slips/);
  const code = await teacher.getByRole("listitem").filter({ hasText: "Ada" }).locator("[data-code]").textContent();

  const ada = await newPage(quickPhone);
  await ada.goto("/code");
  await ada.getByLabel("Type the code").fill(String(code));
  await button(ada, "Join").click();
  await ada.waitForURL(/homework/, { waitUntil: "networkidle" });
  await expect(ada.getByRole("main")).not.toContainText("Ben");
  await button(ada, "Play").click();
  await rollButton(ada).click();
  await ada.getByRole("textbox").fill("5");
  await ada.keyboard.press("Enter");
  await expect(ada.getByRole("textbox")).toBeHidden();
  await ada.goto("/homework");
  await expect(button(ada, "Carry on")).toBeVisible();
  await audit(ada, "a pupil's homework");

  await openLive(teacher, `/classes/${id}`);
  await teacher.getByText("Progress", { exact: true }).click();
  await expect(teacher.getByText("Right last time: 0 of 1")).toHaveCount(2);
  await teacher.getByRole("link", { name: "Report" }).click();
  await expect(teacher.getByRole("link", { name: "As homework" })).toBeVisible();
  await button(teacher, "Accept this answer").click();
  await expect(teacher.getByText("Missed: 0 of 1")).toBeVisible();
});
