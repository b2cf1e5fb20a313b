import { describe, expect, test } from "vitest";
import { themes, tokenPaints } from "./tailwind.config";

// The contrast ratio as WCAG 2.2 defines it.
function contrast(...pair: [string, string]) {
  const levels = pair.map((hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const channel = Number.parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
      return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(...levels) / Math.min(...levels);
}

describe.each(Object.entries(themes))("the %s theme", (_, theme) => {
  const surfaces = ["paper", "card", "sunk", "accent-soft", "good-soft", "danger-soft", "note-soft"] as const;

  test("every text colour is readable on every surface", () => {
    for (const text of ["ink", "muted", "accent-ink", "good", "danger"] as const) {
      for (const surface of surfaces)
        expect(contrast(theme[text], theme[surface]), `${text} on ${surface}`).toBeGreaterThan(4.5);
    }
    expect(contrast(theme["on-accent"], theme.accent)).toBeGreaterThan(4.5);
  });

  test("outlines and the focus ring stand out", () => {
    for (const outline of ["edge", "focus"] as const) {
      for (const surface of surfaces)
        expect(contrast(theme[outline], theme[surface]), `${outline} on ${surface}`).toBeGreaterThan(3);
    }
  });
});

test.each(Object.entries(tokenPaints))("an initial is readable on a %s token", (_, paint) => {
  expect(contrast(paint.on, paint.DEFAULT)).toBeGreaterThan(4.5);
});
