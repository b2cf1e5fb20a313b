// The same game on boardgame.io, with its storage in DATABASE_URL or, without one, in memory.
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const { size, jumps } = JSON.parse(process.env.BOARD);
const ends = new Map(jumps.map(({ from, to }) => [from, to]));

const game = {
  name: "snakes",
  setup: ({ ctx }) => ({ positions: Array(ctx.numPlayers).fill(0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: {
      client: false,
      move: ({ G, playerID, random }) => {
        const landing = G.positions[playerID] + random.D6();
        if (landing <= size) G.positions[playerID] = ends.get(landing) ?? landing;
      },
    },
  },
  endIf: ({ G }) => G.positions.includes(size) && { winner: G.positions.indexOf(size) },
};

const url = process.env.DATABASE_URL;
const db = url ? new PostgresStore(url, { logging: false }) : undefined;
const server = Server({ games: [game], origins: [], db });
server.run({ port: { port: 0, host: "127.0.0.1" } }).then(({ appServer }) => {
  console.log(`The peer is ready at http://127.0.0.1:${appServer.address().port}`);
});
