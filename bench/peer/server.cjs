// The same game on boardgame.io, with its storage in DATABASE_URL or, without one, in memory.
const { PostgresStore } = require("bgio-postgres");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const { size, jumps } = JSON.parse(process.env.BOARD);
const ends = new Map(jumps.map(({ from, to }) => [from, to]));

function roll({ G, playerID, random }) {
  const landing = G.positions[playerID] + random.D6();
  if (landing <= size) G.positions[playerID] = ends.get(landing) ?? landing;
  G.rolls[playerID] += 1;
}

const game = {
  setup: ({ ctx }) => ({ positions: Array(ctx.numPlayers).fill(0), rolls: Array(ctx.numPlayers).fill(0) }),
  endIf: ({ G }) => G.positions.includes(size) && { winner: G.positions.indexOf(size) },
};

const inTurns = {
  ...game,
  name: "turns",
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { roll: { client: false, move: roll } },
};

const inRounds = {
  ...game,
  name: "rounds",
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    roll: {
      client: false,
      ignoreStaleStateID: true,
      move: (turn) => (turn.G.rolls[turn.playerID] > Math.min(...turn.G.rolls) ? INVALID_MOVE : roll(turn)),
    },
  },
};

const url = process.env.DATABASE_URL;
const db = url ? new PostgresStore(url, { logging: false }) : undefined;
const server = Server({ games: [inTurns, inRounds], origins: [], db });
server.run({ port: { port: 0, host: "127.0.0.1" } }).then(({ appServer }) => {
  console.log(`The peer is ready at http://127.0.0.1:${appServer.address().port}`);
});
