import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { actionId } from "@/test/action-ids";
import { signUp, type User } from "@/test/api";
import { createDatabase } from "@/test/processes/postgres";
import { startServer, temporaryFolder } from "@/test/processes/server";

export type Player = User & { page: Page };

type Fixtures = {
  /** Any console error or uncaught exception fails the test, unless it matches a pattern given to `allow`. */
  browserErrors: { allow: (pattern: RegExp) => void; watch: (context: BrowserContext) => void };
  /** A new account, with a client for the API. */
  newUser: (name?: string) => Promise<User>;
  /** A signed-out page in a browser context of its own: another person's device. */
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
  /** A new account, signed in on a device of its own, with no page open yet. */
  newPlayer: (name?: string, options?: BrowserContextOptions) => Promise<Player>;
  /** The same, on the test's own `page`. */
  player: Player;
  /** The settings for an empty site, for a server and the commands to share. */
  newData: () => Promise<{ DATA_DIR: string; DATABASE_URL: string }>;
  /** A server of the test's own, for other settings or a restart. */
  newServer: typeof startServer;
  /** Adds something to undo when the test ends, however it ends. The last one added runs first. */
  afterwards: (undo: () => unknown) => void;
};

/** A tab's poll or stream can be refused in the moment between the end of its session and its leaving the page. */
export const AFTER_SIGNING_OUT = /401.*\/(me\/waiting|stream)\)/;

/** Leaves the page at home. Give `origin` for a server that the test started itself. */
export async function signIn(page: Page, { username, password }: { username: string; password: string }, origin = "") {
  await page.goto(`${origin}/sign-in`);
  await page.getByLabel("Username", { exact: true }).fill(username);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("main").getByRole("button", { name: "Sign in", exact: true }).click();
  await page.waitForURL(({ pathname }) => pathname === "/");
}

/** Calls the form's action, which spares each test two pages. */
export async function withSession(page: Page, user: User, origin: string): Promise<Player> {
  const reply = await page.request.post(`${origin}/sign-in`, {
    headers: { "next-action": actionId("signInAction"), origin },
    data: JSON.stringify([{ username: user.username, password: user.password }]),
  });
  expect(await reply.text()).toContain('{"ok":true');
  return { ...user, page };
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  baseURL: ({}, use) => use(process.env.E2E_URL),

  // biome-ignore lint/correctness/noEmptyPattern: as above
  browserErrors: async ({}, use) => {
    const seen: string[] = [];
    const allowed: RegExp[] = [];
    await use({
      allow: (pattern) => allowed.push(pattern),
      watch: (context) => {
        context.on("weberror", (thrown) => seen.push(String(thrown.error().stack ?? thrown.error())));
        context.on("console", (message) => {
          if (message.type() === "error") seen.push(`${message.text()} (${message.location().url})`);
        });
      },
    });
    const unexpected = seen.filter((text) => !allowed.some((pattern) => pattern.test(text)));
    expect(unexpected, "errors in the browser").toEqual([]);
  },

  context: async ({ context, browserErrors }, use) => {
    browserErrors.watch(context);
    await use(context);
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  afterwards: async ({}, use) => {
    const undos: (() => unknown)[] = [];
    await use((undo) => undos.unshift(undo));
    for (const undo of undos) await undo();
  },

  newData: ({ afterwards }, use) =>
    use(async () => {
      const folder = temporaryFolder();
      afterwards(folder.remove);
      // PostgreSQL, where there is one, starts far sooner than a new embedded database.
      const { TEST_DATABASE_URL: shared } = process.env;
      const database = shared ? await createDatabase(shared) : null;
      if (database) afterwards(database.drop);
      return { DATA_DIR: folder.path, DATABASE_URL: database?.url ?? "" };
    }),

  newServer: ({ afterwards, newData }, use) =>
    use(async (env = {}, how) => {
      const data = "DATABASE_URL" in env || "DATA_DIR" in env ? {} : await newData();
      const server = await startServer({ ...data, ...env }, how);
      afterwards(server.stop);
      return server;
    }),

  newUser: ({ baseURL }, use) => use((name) => signUp(String(baseURL), name)),

  // Asking for `afterwards` makes these pages close before the test's own servers stop.
  newPage: async ({ browser, browserErrors, afterwards: _ }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      browserErrors.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  newPlayer: ({ newUser, newPage, baseURL }, use) =>
    use(async (name, options) => {
      const [user, page] = await Promise.all([newUser(name), newPage(options)]);
      return withSession(page, user, String(baseURL));
    }),

  player: async ({ newUser, page, baseURL }, use) => use(await withSession(page, await newUser(), String(baseURL))),
});
