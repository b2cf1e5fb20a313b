import { execFileSync } from "node:child_process";
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { hashSecret } from "@/lib/server/platform/secrets";
import { createDatabase } from "@/test/processes/postgres";
import { type Server, startServer } from "@/test/processes/server";
import { newPlayer, visit } from "./browser";
import { openStream } from "./http";
import { newParty, ourMatches } from "./our-match";
import { contests, race } from "./race";
import type { Section } from "./section";
import { median, times } from "./statistics";

const STREAMS = 5000;
const AT_ONCE = 100;
const SOAK_MS = 10 * 60_000;
const [KB, MB] = [1024, 1024 * 1024];

type Memory = { rssCollected: number; live: number };

async function memoryOf(server: Server): Promise<Memory> {
  const from = server.output().length;
  process.kill(server.pid, "SIGUSR2");
  for (let waited = 0; waited < 200; waited++) {
    await sleep(50);
    const line = server
      .output()
      .slice(from)
      .match(/^memory (.+)\n/m)?.[1];
    if (line) return JSON.parse(line);
  }
  throw new Error("The server did not report its memory");
}

/** Straight into the database, because hashing 5,000 passwords would take minutes. */
async function makeTokens(url: string): Promise<string[]> {
  const tokens = Array.from({ length: STREAMS }, (_, index) => `token-${index}`);
  const sql = postgres(url, { max: 1 });
  await sql`with made as (insert into users (display_name) select unnest(${tokens.map(hashSecret)}::text[]) returning *)
    insert into sessions (secret_hash, user_id, kind, label, expires_at)
    select display_name, id, 'api', 'Benchmark', now() + interval '1 day' from made`;
  await sql.end();
  return tokens;
}

/** What an idle stream holds, each of a different user, and what is left of it after the disconnect. */
export const measureStreams: Section = async (postgresUrl) => {
  const { url } = await createDatabase(postgresUrl);
  const server = await startServer({
    DATABASE_URL: url,
    NODE_OPTIONS: "--expose-gc --import ./bench/memory-probe.mjs",
  });
  const tokens = await makeTokens(url);
  const before = await memoryOf(server);
  const streams: IncomingMessage[] = [];
  while (streams.length < STREAMS) {
    streams.push(
      ...(await times(AT_ONCE, (index) =>
        openStream(server.url, { authorization: `Bearer ${tokens[streams.length + index]}` }),
      )),
    );
  }
  const during = await memoryOf(server);
  for (const stream of streams) stream.destroy();
  await sleep(2000);
  const after = await memoryOf(server);
  await server.stop();
  const each = (bytes: number): number => bytes / STREAMS / KB;
  return {
    idleStream: {
      residentKb: each(during.rssCollected - before.rssCollected),
      liveKb: each(during.live - before.live),
      leftKb: each(after.live - before.live),
    },
  };
};

/** Ten minutes of games at full speed, with pages in between. The server is left to collect garbage as it likes. */
export const measureSoak: Section = async (postgresUrl) => {
  const server = await startServer({ DATABASE_URL: (await createDatabase(postgresUrl)).url });
  const { games, players, rolls } = contests.two;
  const openMatch = ourMatches(await newParty(server.url, games * players), contests.two);
  const visitor = await newPlayer(server.url);
  const samples: number[] = [];
  const sample = (): number =>
    samples.push((Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)])) * KB) / MB);
  const sampler = setInterval(sample, 2000);
  let moves = 0;
  for (const end = Date.now() + SOAK_MS; Date.now() < end; moves += games * players * rolls) {
    await race(contests.two, openMatch);
    for (const path of ["/", "/new", "/profile", "/boards"]) await visit(visitor, path);
  }
  clearInterval(sampler);
  await server.stop();
  const minute = (n: number): number => median(samples.slice((n - 1) * 30, n * 30));
  return {
    soak: { moves, minute2Mb: minute(2), minute6Mb: minute(6), minute10Mb: minute(10), peakMb: Math.max(...samples) },
  };
};
