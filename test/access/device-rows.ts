import { makeDeviceLink } from "@/lib/server/accounts/device-links";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { askToRejoin, readRejoinStatus } from "@/lib/server/top/rejoining";
import { must } from "@/test/people";
import { anyone, type Matrix, nobody, type Row, signedIn } from "./outcomes";

/** An account's link for another device, and a stranger's request to be the guest of a game. */
export async function buildDevices(account: Viewer, gameId: string) {
  const asker = { path: `/games/${gameId}`, secret: "a stranger's" };
  await must(askToRejoin(null, { ...asker, name: "Guest" }, "elsewhere"));
  return { ...(await must(makeDeviceLink(account))), requestId: (await readRejoinStatus(asker))?.id };
}

const atGame = (outcomes: Row[0]): Row => [
  outcomes,
  ({ games }) => ({ input: { path: `/games/${games.playing.gameId}`, name: "Guest" } }),
];

export const deviceRows: Matrix = {
  "/settings/devices": [signedIn],
  // The world's guest holds a pupil's name, which makes it a class's tablet.
  "/settings/devices makeDeviceLinkAction": [["unauthorized", "unauthorized", "ok", "forbidden", "ok", "ok"]],
  "/settings/devices makePrivateLinkAction": [
    ["unauthorized", "unauthorized", "forbidden", "forbidden", "forbidden", "forbidden"],
  ],
  "/settings/devices endPrivateLinkAction": [signedIn],
  "/device": [anyone, ({ devices }) => ({ params: { c: devices.token } })],
  "/device followLinkAction": [
    [anyone, ({ devices }, { viewer }) => ({ input: { key: devices.code, effect: viewer ? "switch" : "sign-in" } })],
    [nobody, ({ games }) => ({ input: { key: games.ready.invite, effect: "sign-in" } })],
  ],
  "/back": [anyone],
  // Nobody is asked about the host's own request, and a tablet can't ask.
  "/back askToRejoinAction": [
    atGame(["ok", "ok", "ok", "not_found", "ok", "not_found"]),
    [nobody, ({ school }) => ({ input: { path: `/games/${school.gameId}`, name: "Guest" } })],
  ],
  "/back rejoinStatusAction": atGame(anyone),
  "/back withdrawRejoinAction": atGame(anyone),
  "/back finishRejoinAction": atGame(nobody),
  "/back answerRejoinAction": [
    ["unauthorized", "unauthorized", "not_found", "not_found", "not_found", "ok"],
    ({ devices, people }) => ({ input: { id: devices.requestId, guestId: people.guest.id } }),
  ],
  "/back readNoticesAction": [signedIn],
  "/back answerNewDeviceAction": [signedIn, ({ people }) => ({ input: { id: people.other.sessionId, mine: false } })],
};
