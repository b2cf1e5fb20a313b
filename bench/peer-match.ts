import type { EventEmitter } from "node:events";
import { once } from "node:events";
import { createRequire } from "node:module";
import { type Server, startServer } from "@/test/processes/server";
import { send } from "./http";
import { BOARD, type Match } from "./race";

// Speaks boardgame.io's wire protocol directly. Its own client also runs the game, which would count against it.

type Socket = EventEmitter & { close: () => void };
type Connect = (url: string, options: object) => Socket;

const connect: Connect = createRequire(import.meta.resolve("./peer/"))("socket.io-client").io;

export function startPeer(databaseUrl?: string): Promise<Server> {
  const env = { DATABASE_URL: databaseUrl, BOARD: JSON.stringify(BOARD), NODE_ENV: "production" };
  return startServer(env, { command: [process.execPath, "bench/peer/server.cjs"] });
}

async function post(url: string, body: object): Promise<Record<string, string>> {
  return JSON.parse((await send(url, { "content-type": "application/json" }, JSON.stringify(body))).text);
}

function heardOf(socket: Socket, stateId: number): Promise<void> {
  return new Promise((resolve) => {
    socket.on("update", function listen(_match: string, state: { _stateID: number }): void {
      if (state._stateID !== stateId) return;
      socket.off("update", listen);
      resolve();
    });
  });
}

export async function openPeerMatch(origin: string): Promise<Match> {
  const { matchID } = await post(`${origin}/games/snakes/create`, { numPlayers: 2 });
  // Joining and connecting each rewrite the match's record, so they go one at a time, and the joins first.
  const credentials: (string | undefined)[] = [];
  for (const playerID of ["0", "1"]) {
    credentials.push(
      (await post(`${origin}/games/snakes/${matchID}/join`, { playerID, playerName: playerID })).playerCredentials,
    );
  }
  const sockets: Socket[] = [];
  for (const seat of [0, 1]) {
    const socket = connect(`${origin}/snakes`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", matchID, String(seat), credentials[seat], 2);
    await once(socket, "sync");
    sockets.push(socket);
  }
  return {
    move: (index) => {
      const seat = index % 2;
      const told = heardOf(sockets[1 - seat] as Socket, index + 1);
      const payload = { type: "roll", args: [], playerID: String(seat), credentials: credentials[seat] };
      sockets[seat]?.emit("update", { type: "MAKE_MOVE", payload }, index, matchID, String(seat));
      return told;
    },
    close: async () => {
      for (const socket of sockets) socket.close();
    },
  };
}
