import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { settingsFrom } from "@/cli/settings";
import { version } from "@/package.json";
import { apiClient, signUp } from "@/test/api";
import { launch, runCommand } from "@/test/processes/server";
import { embedded, scratchFolder, serverOn } from "./support/stage";

const oneLine = (words: string) => expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`));

test("help names every command, and the version is the package's", async () => {
  const { code, output } = await runCommand(["--help"]);
  expect(code).toBe(0);
  for (const name of ["serve", "demo", "backup", "restore", "reset-password", "owner", "verify"])
    expect(output).toContain(name);
  expect(await runCommand(["--version"])).toEqual({ code: 0, output: `${version}\n` });
});

test.for([
  [["bakup"], {}, 2, "unknown command 'bakup'"],
  [["restore"], {}, 2, "missing required argument"],
  [["--port", "high"], {}, 1, "PORT: must be a whole number"],
  [[], { APP_URL: "example" }, 1, "APP_URL: must be an address"],
  [[], { APP_URL: "https://example.org/snakes" }, 1, "APP_URL: can't have a path"],
  [[], { DATABASE_URL: "postgres://127.0.0.1/snakes?schema=games" }, 1, "schema can only be public"],
  [["backup"], {}, 1, "There is no database in"],
  [["restore", "nowhere.backup"], {}, 1, "nowhere.backup: no such file"],
])("%j with %j is refused in one line", async ([args, env, code, words]) => {
  expect(await runCommand(args, { DATA_DIR: scratchFolder(), ...env })).toEqual({ code, output: oneLine(words) });
});

const envText = "DATA_DIR=family # beside this file\r\n";

test.for([
  ["UTF-8", Buffer.from(envText), "family\\."],
  ["UTF-8 with a byte order mark", Buffer.from(`\uFEFF${envText}`), "family\\."],
  ["UTF-16", Buffer.from(`\uFEFF${envText}`, "utf16le"), "save it again as UTF-8"],
  [
    "UTF-8 that PowerShell added to",
    Buffer.concat([Buffer.from(envText), Buffer.from("SIGNUP=invite", "utf16le")]),
    "save it again as UTF-8",
  ],
])("a .env file in %s is read or refused", async ([, bytes, words]) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, ".env"), bytes);
  const { exited, output } = launch({ DATA_DIR: undefined }, { args: ["backup"], cwd });
  await exited;
  expect(output()).toEqual(oneLine(words));
});

test("a flag that npm kept for itself, as it does in PowerShell, stops the start", async () => {
  const { exited, output } = launch(embedded(), { command: ["npm", "start", "--silent", "--data-dir=elsewhere"] });
  expect([await exited, output()]).toEqual([2, expect.stringContaining("npm.cmd start -- --data-dir")]);
});

test("a running server keeps its folder and port, and takes commands through its socket", async () => {
  // Longer than a socket's path may be.
  const DATA_DIR = join(scratchFolder(), "deep".repeat(30));
  mkdirSync(DATA_DIR);
  renameSync(join(embedded().DATA_DIR, "database"), join(DATA_DIR, "database"));
  const server = await serverOn({ DATA_DIR });
  const ada = await signUp(server.url);
  expect(statSync(join(DATA_DIR, "control.sock")).mode & 0o777).toBe(0o600);

  const [sameFolder, samePort, nobody] = await Promise.all([
    runCommand([], { DATA_DIR }),
    runCommand(["--port", server.port], embedded()),
    runCommand(["reset-password", "nobody"], { DATA_DIR }),
  ]);
  expect(sameFolder).toEqual({ code: 1, output: oneLine("already in use by another server") });
  expect(samePort).toEqual({ code: 1, output: oneLine(`Port ${server.port} is already in use`) });
  expect(nobody).toEqual({ code: 1, output: oneLine("No account is called") });

  const { output } = await runCommand(["reset-password", ada.username, "--data-dir", DATA_DIR]);
  const [, password] = output.match(/: (\S+)\n/);
  expect((await ada.api.send("GET", "/me")).status).toBe(401);
  const { token } = await apiClient(server.url).post("/tokens", { username: ada.username, password });
  for (const secret of [password, token, ada.password, ada.token]) expect(server.output()).not.toContain(secret);

  expect(server.output()).toMatch(/\/become-owner\/[\w-]{22}\n/);
  expect(await runCommand(["owner", ada.username], { DATA_DIR })).toEqual({
    code: 0,
    output: oneLine("is an owner now"),
  });

  const [unknown, wrongMethod] = await Promise.all([ada.api.send("GET", "/nothing"), ada.api.send("PUT", "/games")]);
  expect([unknown.status, unknown.body.error.code]).toEqual([404, "not_found"]);
  expect([wrongMethod.status, wrongMethod.headers.get("allow")]).toEqual([405, "POST, GET"]);
});

test("the compose file's settings are ones that the server takes", () => {
  const given = { DOMAIN: "games.example.org", POSTGRES_PASSWORD: "p@ss/word" };
  const text = readFileSync("compose.yaml", "utf8").replace(
    /\$\{(\w+)(?::[-?](.*?))?\}/g,
    (_, name, usual) => given[name] ?? usual,
  );
  const { services, networks } = parse(text, { schema: "failsafe" });
  const { app, caddy } = services;
  expect([app.pull_policy, networks.default.enable_ipv6]).toEqual(["build", "true"]);
  const settings = settingsFrom(app.environment, {});
  expect(settings).toMatchObject({
    APP_URL: "https://games.example.org",
    TRUST_PROXY: 1,
    SIGNUP: "invite",
    BACKUPS: 7,
  });
  expect([app.ports, caddy.command.at(-1)]).toEqual([undefined, `app:${settings.PORT}`]);
});
