import type { GameInput } from "@/lib/contracts/game-inputs";
import { actionId } from "@/test/action-ids";
import { signUp, type User } from "@/test/api";
import { type Reply, send } from "./http";

// What a browser sends, without the browser.

export type Device = { origin: string; cookie: string };
export type Player = User & Device;

export async function callAction(
  { origin, cookie }: Device,
  page: string,
  name: string,
  input: unknown,
  extra: Record<string, string> = {},
): Promise<Reply> {
  const headers = {
    "next-action": actionId(name),
    accept: "text/x-component",
    "content-type": "text/plain;charset=UTF-8",
    origin,
    cookie,
    ...extra,
  };
  const reply = await send(origin + page, headers, JSON.stringify([input]));
  if (!reply.text.includes('{"ok":true')) throw new Error(`An action on ${page} failed: ${reply.text.slice(0, 300)}`);
  return reply;
}

export function cookiesOf({ headers }: Reply): string {
  return (headers["set-cookie"] ?? []).map((cookie) => cookie.split(";")[0]).join("; ");
}

/** A new account, signed in through the sign-in page's own action. */
export async function newPlayer(origin: string): Promise<Player> {
  const user = await signUp(origin);
  const reply = await callAction({ origin, cookie: "" }, "/sign-in", "signInAction", {
    username: user.username,
    password: user.password,
  });
  return { ...user, origin, cookie: cookiesOf(reply) };
}

/** Where the page is in the tree of routes. Next's client sends it with every action, and the server parses it. */
function routerState(gameId: string): string {
  const segments = ["", "(board)", "games", ["id", gameId, "d", null]];
  const tree = segments.reduceRight<unknown>(
    (children, segment) => [segment, { children }, null, null, 0],
    ["__PAGE__", {}, null, null, 0],
  );
  return encodeURIComponent(JSON.stringify(tree));
}

/** React sends a long string as a row of its own, "id:Tlength,text", and a short one inside the result. */
function textIn({ text }: Reply): string {
  const [, length, rest = ""] = text.match(/^\w+:T([0-9a-f]+),(.*)/ms) ?? [];
  if (length) return String(Buffer.from(rest).subarray(0, Number.parseInt(length, 16)));
  return JSON.parse(text.match(/\{"ok":true.*/)?.[0] ?? "").value;
}

/** Calls one of the game page's actions, and gives the text that it answers with. */
export async function gameAction(
  player: Device,
  name: "roll" | "answer" | "seen",
  input: GameInput & Record<string, unknown>,
): Promise<string> {
  const headers = { "next-router-state-tree": routerState(input.gameId) };
  return textIn(await callAction(player, `/games/${input.gameId}`, name, input, headers));
}

export function visit({ origin, cookie }: Device, path: string, headers: Record<string, string> = {}): Promise<Reply> {
  return send(origin + path, { cookie, ...headers });
}
