import type { EventEmitter } from "node:events";
import { once } from "node:events";
import { createRequire } from "node:module";
import { type Server, startServer } from "@/test/processes/server";
import { send } from "./http";
import { BOARD, type Contest, finishLine, type Match } from "./race";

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

type State = { G: { rolls: number[] }; _stateID: number };

/** The peer has one game for each order of play. */
export async function openPeerMatch(origin: string, { players, order }: Contest): Promise<Match> {
  const { matchID } = await post(`${origin}/games/${order}/create`, { numPlayers: players });
  const seats = [...Array(players).keys()].map(String);
  // Joining and connecting each rewrite the match's record, so they go one at a time, and the joins first.
  const credentials: (string | undefined)[] = [];
  for (const playerID of seats) {
    const joined = await post(`${origin}/games/${order}/${matchID}/join`, { playerID, playerName: playerID });
    credentials.push(joined.playerCredentials);
  }
  const { report, heldByAll } = finishLine(players);
  const sockets: Socket[] = [];
  let stateId = 0;
  for (const [seat, playerID] of seats.entries()) {
    const socket = connect(`${origin}/${order}`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", matchID, playerID, credentials[seat], players);
    await once(socket, "sync");
    socket.on("update", (_match: string, state: State) => {
      stateId = Math.max(stateId, state._stateID);
      report(seat, state.G.rolls);
    });
    sockets.push(socket);
  }
  return {
    roll: (seat, n) => {
      const held = heldByAll(seat, n);
      const payload = { type: "roll", args: [], playerID: seats[seat], credentials: credentials[seat] };
      sockets[seat]?.emit("update", { type: "MAKE_MOVE", payload }, stateId, matchID, seats[seat]);
      return held;
    },
    close: async () => {
      for (const socket of sockets) socket.close();
    },
  };
}
