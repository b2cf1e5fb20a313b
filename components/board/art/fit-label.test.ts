import fc from "fast-check";
import { expect, test } from "vitest";
import { fitLabel, LABEL_BOX, LINE_HEIGHT } from "./fit-label";

const measure = (text) => [...text].reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.55), 0);

test.each([
  ["cat", ["cat"], 26],
  ["Name a fruit", ["Name a", "fruit"], 25],
  ["¿Qué es esto?", ["¿Qué es", "esto?"], 22],
  ["Schmetterling", ["Schmetterling"], 12],
])("%s is as large as it can be without breaking a word", (text, lines, fontSize) => {
  expect(fitLabel(text, measure)).toEqual({ lines, fontSize });
});

test("any label lies inside its square, with nothing left out", () => {
  const unit = fc.constantFrom(..."aW ?(水果بกा🍎");
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 60, size: "max" }), (text) => {
      const { lines, fontSize } = fitLabel(text, measure);
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect(Math.max(...lines.map(measure)) * fontSize).toBeLessThanOrEqual(LABEL_BOX.width);
      expect(lines.length * fontSize * LINE_HEIGHT).toBeLessThanOrEqual(LABEL_BOX.height);
    }),
    { seed: 1, numRuns: 100 },
  );
});
