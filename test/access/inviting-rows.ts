import { byLink, link } from "./game-rows";
import { accounts, anyone, type Matrix, nobody, signedIn } from "./outcomes";
import type { World } from "./world";

const friendLink = ({ friendLink: token }: World) => token;
const gameLink = ({ games }: World) => games.ready.invite;
const lateLink = ({ games }: World) => games.playing.invite;

export const invitingRows: Matrix = {
  "/ hostGameAction": [anyone, () => ({ input: { name: "Ada" } })],
  "GET /join/[token]/preview.png": link.invite,
  "GET /watch/[token]/preview.png": link.watch,
  "GET /circles/join/[token]/preview.png": byLink(anyone, ({ circle }) => circle.token, gameLink),
  "GET /friends/add/[token]/preview.png": byLink(anyone, friendLink, gameLink),
  "/friends/add/[token]": byLink(anyone, friendLink, gameLink),
  "/friends friendLinkAction": [accounts],
  "/friends befriendByLinkAction": [
    [accounts, (world) => ({ input: { token: friendLink(world) } })],
    [
      ["unauthorized", "unauthorized", "not_found", "forbidden", "not_found", "not_found"],
      (world) => ({ input: { token: gameLink(world) } }),
    ],
  ],
  "/join/[token] askForNextGameAction": [
    [
      ["ok", "ok", "ok", "wrong_moment", "wrong_moment", "wrong_moment"],
      (world) => ({ input: { token: lateLink(world), name: "Cy" } }),
    ],
    [nobody, ({ games }) => ({ input: { token: games.playing.watch, name: "Cy" } })],
  ],
  "/join/[token] leaveNextGameAction": [signedIn, (world) => ({ input: { token: lateLink(world) } })],
  "/join/[token] answerNextGameAction": [
    ["unauthorized", "unauthorized", "not_found", "not_found", "not_found", "ok"],
    ({ nextGameRequest: id }) => ({ input: { id, welcome: false } }),
  ],
};
