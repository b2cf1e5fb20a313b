import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname, "use-intl/format-message": "use-intl/format-message/format-only" } },
  test: {
    // The first imports next/headers, which the access test replaces. The others need the alias for compiled messages.
    server: { deps: { inline: ["next-auth", "next-intl", "use-intl"] } },
    globalSetup: "test/compile-messages.ts",
    // Generous, because no test may depend on the machine's speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One more than two cores, as a test often waits for a server or a timer.
    maxWorkers: 3,
    // Optimising the embedded database's WebAssembly anew for each file takes longer than the file's tests.
    execArgv: ["--liftoff-only"],
    projects: [
      {
        extends: true,
        // Beside their source. They use TEST_DATABASE_URL when it is set, and otherwise the embedded database.
        test: {
          name: "source",
          exclude: ["**/node_modules", ".next", "dist", "e2e", "test/{system,access,model}"],
          isolate: false,
          setupFiles: "test/next-file.ts",
        },
      },
      // These two replace modules, so each needs a process of its own.
      { extends: true, test: { name: "model", include: ["test/model/*.test.ts"] } },
      // Who may use which route doesn't depend on the database, so this runs on only one.
      { extends: true, test: { name: "access", include: ["test/access/*.test.ts"] } },
      {
        extends: true,
        // The production build, as real processes.
        test: {
          name: "system",
          include: ["test/system/*.test.ts"],
          globalSetup: "test/system/support/global-setup.ts",
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
