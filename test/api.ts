import { randomBytes } from "node:crypto";

export const PASSWORD = "a ladder to the moon";

/** The JSON API of a running server. Paths are under /api/v1. */
export function apiClient(origin: string, token?: string) {
  /** Any reply, as it is. */
  async function send(method: string, path: string, body?: unknown) {
    const response = await fetch(`${origin}/api/v1${path}`, {
      method,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
  }

  /** The body of a reply that is expected to be a success. */
  async function succeed(method: string, path: string, body?: unknown) {
    const reply = await send(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  return {
    send,
    get: (path: string) => succeed("GET", path),
    post: (path: string, body: unknown = {}) => succeed("POST", path, body),
  };
}

/** A new account. Its username is `name` and a few random characters. */
export async function signUp(origin: string, name = "player", invite?: string) {
  const username = `${name}${randomBytes(3).toString("hex")}`;
  const { user, token } = await apiClient(origin).post("/accounts", { username, password: PASSWORD, invite });
  return { id: user.id as string, username, password: PASSWORD, token: token as string, api: apiClient(origin, token) };
}

export type User = Awaited<ReturnType<typeof signUp>>;

/** A started game, hosted by the first of the users. `options` is the rest of the body of POST /games. */
export async function startGame([host, ...others]: [User, ...User[]], options = {}) {
  const { game } = await host.api.post("/games", { invite: others.map((user) => user.username), ...options });
  for (const user of others) await user.api.post(`/games/${game.id}/join`);
  return (await host.api.post(`/games/${game.id}/start`)).game;
}

/** Rolls for whoever is to move, until the game ends or `rolls` are made. The users are in seat order. */
export async function playOn(users: [User, ...User[]], gameId: string, rolls = 5000) {
  let { game } = await users[0].api.get(`/games/${gameId}`);
  for (let made = 0; made < rolls && game.status === "playing"; made++) {
    const seat = game.toMove.find((index: number) => users[index]);
    if (seat === undefined) break;
    const { rolls: n, waiting } = game.seats[seat];
    const path = `/games/${gameId}/${waiting.kind === "die" ? "choices" : waiting.kind === "card" ? "cards" : "rolls"}`;
    ({ game } = await (users[seat] as User).api.post(path, { seat, n, die: 0, card: "none" }));
  }
  return game;
}
