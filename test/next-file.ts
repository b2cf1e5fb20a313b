// A worker runs one test file after another, because loading the libraries takes longer than most files' tests.
// This gives each file its own copy of the project's modules, and of what they keep for the whole process.
import { afterAll, vi } from "vitest";

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs().resetModules();
  for (const name of Object.keys(globalThis)) if (name.startsWith("snakes")) Reflect.deleteProperty(globalThis, name);
});
