import { randomInt } from "node:crypto";
import { expect, test } from "vitest";
import { apiClient, signUp } from "@/test/api";
import { startLoad } from "./support/load";
import { databases, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

const KILLS = Number(process.env.KILLS ?? 2);

test.for(databases)(
  `on $name, ${KILLS} times kill -9 and then SIGTERM under load lose no roll`,
  { timeout: 120_000 + KILLS * 30_000 },
  async ({ name, fresh }) => {
    const settings = await fresh();
    let server = await serverOn(settings);
    const restart = () => serverOn({ ...settings, PORT: server.port });
    const user = await signUp(server.url);
    const load = startLoad(user, [server.url]);

    for (let kill = 0; kill < KILLS; kill++) {
      await load.rollsMore(randomInt(10, 60));
      await server.stop("SIGKILL");
      server = await restart();
    }

    const streams = await Promise.all([1, 2, 3].map(() => openStream(server.url, user)));
    await load.rollsMore(20);
    expect(await server.stop("SIGTERM")).toBe(0);
    expect(server.output()).not.toContain("still in flight");
    await expect.poll(() => streams.map((stream) => stream.response.complete)).toEqual([true, true, true]);

    server = await restart();
    await load.rollsMore(20);
    const rolls = await load.stopAndAudit();
    const { username, password } = user;
    expect((await apiClient(server.url).send("POST", "/tokens", { username, password })).status).toBe(201);
    console.log(`${name}: ${rolls} acknowledged rolls audited after ${KILLS} kills`);
  },
);
