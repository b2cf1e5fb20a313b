import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { presetBoards } from "@/lib/engine/presets";
import { shareSketches } from "./shared-sketches";

test("copies of a board share one drawing, and another board has its own", () => {
  const { classic } = presetBoards;
  const boards = [classic, { ...classic, jumps: classic.jumps.slice(1) }, structuredClone(classic)];
  const { sketches, idOf } = shareSketches(boards);
  const drawn = [...renderToStaticMarkup(sketches).matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  expect(new Set(drawn).size).toBe(2);
  expect(boards.map(idOf)).toEqual([drawn[0], drawn[1], drawn[0]]);
});
