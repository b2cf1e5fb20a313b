// Each folder in test/fixtures is what one release wrote. Every later release has to open it and play on.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { apiClient, PASSWORD, playOn } from "@/test/api";
import { runCommand } from "@/test/processes/server";
import { audit } from "./support/audit";
import { databases, serverOn } from "./support/stage";

async function signIn(origin: string, username: string) {
  const { token } = await apiClient(origin).post("/tokens", { username, password: PASSWORD });
  return { token, api: apiClient(origin, token) };
}

describe.for(readdirSync("test/fixtures"))("what release %s stored", (release) => {
  const path = (name: string) => `test/fixtures/${release}/${name}`;
  const json = (name: string) => JSON.parse(readFileSync(path(name), "utf8"));

  test.for(databases)("restores into $name, and plays on", async ({ fresh }) => {
    const settings = await fresh();
    expect(await runCommand(["restore", path("family.backup"), "--force"], settings)).toMatchObject({ code: 0 });
    const { url } = await serverOn(settings);
    const [ada, ben] = await Promise.all([signIn(url, "Ada"), signIn(url, "Ben")]);

    const exported = json("game.json");
    expect(await ada.api.get(`/games/${exported.id}/export`)).toMatchObject(exported);

    const { games } = await ada.api.get("/games");
    const running = games.filter(({ status }) => status === "playing");
    expect(running.length).toBeGreaterThan(0);
    for (const { id } of running) expect((await playOn([ada, ben], id)).status).toBe("finished");
    await audit(ada.api, [exported.id, ...running.map(({ id }) => id)]);

    const { size, jumps } = json("board.json");
    for (const name of ["board.json", "board.csv"]) {
      const request = {
        method: "POST",
        headers: { authorization: `Bearer ${ada.token}` },
        body: readFileSync(path(name)),
      };
      const read = await (await fetch(`${url}/api/v1/boards/parse`, request)).json();
      expect(read).toMatchObject({ board: { size, jumps }, notes: [] });
    }
  });

  test("its exported game verifies", async () => {
    expect(await runCommand(["verify", path("game.json")])).toEqual({
      code: 0,
      output: expect.stringContaining(`Verified ${json("game.json").moves.length} moves`),
    });
  });
});
