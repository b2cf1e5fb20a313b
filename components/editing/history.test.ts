import { expect, test } from "vitest";
import { applyStep } from "./history";

const after = (...steps) => steps.reduce(applyStep, { past: [], present: "saved", future: [] });
const typed = (text: string, typing?: string) => ({ type: "edit", change: () => text, typing });
const [undo, redo] = [{ type: "undo" }, { type: "redo" }];

test("one undo takes back what was typed into one field", () => {
  const steps = [typed("1", "size"), typed("14", "size"), typed("jump"), typed("144", "size")];
  expect(after(...steps).past).toEqual(["saved", "14", "jump"]);
  expect(after(...steps, undo, undo, redo).present).toBe("jump");
  expect(after(typed("1", "size"), undo, typed("2", "size"), undo, undo).present).toBe("saved");
});

test("work from before a newer save waits behind Redo", () => {
  const offer = { type: "offer", value: "older work" };
  expect(after(offer).present).toBe("saved");
  expect(after(offer, redo).present).toBe("older work");
});
