import { createECDH } from "node:crypto";
import { PASSWORD } from "@/test/api";
import { alertRows } from "./alert-rows";
import { circleRows } from "./circle-rows";
import { classes } from "./class-rows";
import { credentialRows } from "./credential-rows";
import { deviceRows } from "./device-rows";
import { byLink, game, link } from "./game-rows";
import { invitingRows } from "./inviting-rows";
import {
  accounts,
  anyone,
  type Matrix,
  nobody,
  type Outcomes,
  type Row,
  signedIn,
  signedInToNothing,
} from "./outcomes";
import { ownerRows } from "./owner-rows";

// Every page, action and route, and who gets through it. The test fails until a new one is listed here.

const given = (outcomes: Outcomes, input: unknown): Row => [outcomes, () => ({ input })];

const password = "a snake down to earth";
const signUp = given(anyone, { username: "newcomer", password });
const signIn: Row = [anyone, ({ people }) => ({ input: { username: people.other.username, password: PASSWORD } })];
const deleteAccount = given(signedIn, { password: PASSWORD });
const otherById = (outcomes: Outcomes): Row => [
  outcomes,
  ({ people: { other } }) => ({ params: { userId: other.id }, input: { userId: other.id } }),
];
const otherByName = (outcomes: Outcomes): Row => [
  outcomes,
  ({ people }) => ({ input: { username: people.other.username } }),
];
const recoveryLink: Row = [
  anyone,
  ({ recovery: { link: token } }) => ({ params: { token }, input: { token, password } }),
];

const pages: Matrix = {
  "/": [anyone],
  "/sign-in": [anyone],
  "/sign-up": [anyone],
  "/goodbye": [anyone],
  "/play": [anyone],
  "/offline": [anyone],
  "/recover": [anyone],
  "/recover/[token]": recoveryLink,
  "/choose-password": [signedIn],
  "/friends": [signedIn],
  "/profile": [signedIn],
  "/replays": [signedIn],
  "/settings": [signedIn],
  "/new": [signedIn],
  "/games/[id]": game.readAsMember,
  "/games/[id]/lobby": game.readLobby,
  "/games/[id]/replay": game.readReplay,
  "/join/[token]": link.invite,
  "/watch/[token]": link.watch,
  "/replays/[token]": link.replay,
};

const accountActions: Matrix = {
  "/ signUpAction": signUp,
  "/ signInAction": signIn,
  "/ signOutAction": [anyone],
  "/ isUnsavedCodeAction": given(signedIn, { code: "abcd" }),
  "/ markCodeSavedAction": given(signedIn, { code: "abcd" }),
  "/ chooseLanguageAction": given(anyone, { language: "de" }),
  "/recover recoverByCodeAction": [
    anyone,
    ({ people, recovery: { code } }) => ({ input: { username: people.other.username, code, password } }),
  ],
  "/recover requestRecoveryMailAction": given(anyone, { who: "other@example.org" }),
  "/recover recoverByLinkAction": recoveryLink,
  "/profile changeProfileAction": given(signedIn, { name: "Renamed", token: null }),
  "/settings changePasswordAction": given(accounts, { current: PASSWORD, password }),
  "/settings makeRecoveryCodeAction": given(accounts, { password: PASSWORD }),
  "/settings createTokenAction": given(accounts, { label: "Script" }),
  "/settings endSessionAction": [signedIn, (_, { viewer }) => ({ input: { id: viewer?.sessionId } })],
  "/settings endOtherSessionsAction": [signedIn],
  "/settings deleteAccountAction": deleteAccount,
  "/friends requestFriendAction": otherByName(accounts),
  // Only the player was asked.
  "/friends acceptFriendAction": otherById([
    "unauthorized",
    "unauthorized",
    "not_found",
    "not_found",
    "ok",
    "not_found",
  ]),
  "/friends dropRequestAction": [signedIn, ({ people }) => ({ input: { userId: people.other.id, sent: true } })],
  "/friends removeFriendAction": otherById(signedIn),
  "/friends blockAction": otherById(["unauthorized", "unauthorized", "not_found", "ok", "ok", "ok"]),
  "/friends blockByUsernameAction": otherByName(signedIn),
  "/friends unblockAction": otherById(signedIn),
  "/friends setFriendsOnlyAction": given(signedIn, { friendsOnly: true }),
};

const gameActions: Matrix = {
  "/ createComputerGameAction": [anyone],
  "/replays starGameAction": game.star,
  "/new createGameAction": game.create,
  "/join/[token] previewInviteAction": link.invite,
  "/join/[token] joinByLinkAction": link.invite,
  "/join/[token] claimSeatAction": link.claim,
  "/join/[token] withdrawClaimAction": link.withdrawClaim,
  "/games/[id]/lobby invitePeopleAction": game.invite,
  "/games/[id]/lobby withdrawInvitationAction": game.withdraw,
  "/games/[id]/lobby joinGameAction": game.join,
  "/games/[id]/lobby declineGameAction": game.decline,
  "/games/[id]/lobby addBotAction": game.addBot,
  "/games/[id]/lobby addLocalPlayerAction": game.addLocalPlayer,
  "/games/[id]/lobby pickTokenAction": game.pickToken,
  "/games/[id]/lobby renamePlayerAction": game.rename,
  "/games/[id]/lobby removePlayerAction": game.remove,
  "/games/[id]/lobby answerClaimAction": game.answerClaim,
  "/games/[id]/lobby readLinksAction": game.readLinks,
  "/games/[id]/lobby setLinkAction": game.setLink,
  "/games/[id]/lobby startGameAction": game.start,
  "/games/[id]/lobby changeSettingsAction": game.changeSettings,
  "/games/[id]/lobby cancelGameAction": game.cancel,
  "/games/[id] roll": game.roll,
  "/games/[id] rollAll": game.roll,
  "/games/[id] choose": game.choose,
  "/games/[id] answer": game.answer,
  "/games/[id] seen": game.seen,
  "/games/[id] away": game.away,
  "/games/[id] resign": game.resign,
  "/games/[id] remind": game.prod,
  "/games/[id] stopWaiting": game.prod,
  "/games/[id] pause": game.pause,
  "/games/[id] resume": game.resume,
  "/games/[id] say": game.say,
  "/games/[id] react": game.react,
  "/games/[id] rematch": game.rematch,
  "/games/[id] switchChat": game.switchChat,
  "/games/[id]/replay readReplayLink": game.readLinks,
  "/games/[id]/replay setReplayLink": game.setReplayLink,
};

const routes: Matrix = {
  "GET /api/health": [anyone],
  "GET /api/v1/openapi.json": [anyone],
  "GET /api/alive": [anyone],
  "POST /api/v1/accounts": signUp,
  "POST /api/v1/tokens": signIn,
  "DELETE /api/v1/tokens/current": [signedIn],
  "GET /api/v1/me": [signedIn],
  "DELETE /api/v1/me": deleteAccount,
  "GET /api/v1/me/export": [signedIn],
  "GET /api/v1/me/waiting": [signedIn],
  "GET /api/v1/stream": [["unauthorized", "ok", "ok", "ok", "ok", "ok"], ({ games }) => ({ game: games.playing })],
  "GET /api/v1/games": [signedIn],
  "POST /api/v1/games": game.create,
  "GET /api/v1/games/[id]": game.read,
  "GET /api/v1/games/[id]/moves": game.read,
  "GET /api/v1/games/[id]/export": game.read,
  "GET /api/v1/games/[id]/messages": game.readAsMember,
  "POST /api/v1/games/[id]/invitations": game.invite,
  "POST /api/v1/games/[id]/join": game.join,
  "POST /api/v1/games/[id]/decline": game.decline,
  "POST /api/v1/games/[id]/start": game.start,
  "POST /api/v1/games/[id]/cancel": game.cancel,
  "POST /api/v1/games/[id]/resign": game.resign,
  "POST /api/v1/games/[id]/pause": game.pause,
  "POST /api/v1/games/[id]/resume": game.resume,
  "POST /api/v1/games/[id]/rolls": game.roll,
  "POST /api/v1/games/[id]/choices": game.choose,
  "POST /api/v1/games/[id]/answers": game.answer,
  "GET /api/v1/games/[id]/answers": game.ownAnswers,
  "POST /api/v1/games/[id]/cards": game.playCard,
  "PUT /api/v1/games/[id]/settings": game.changeSettings,
  "POST /api/v1/games/[id]/bots": game.addBot,
  "POST /api/v1/games/[id]/seats": game.addLocalPlayer,
  "DELETE /api/v1/games/[id]/seats/[seatId]": game.remove,
  "GET /api/v1/games/[id]/links": game.readLinks,
  "POST /api/v1/games/[id]/links": game.setLink,
  "POST /api/v1/games/[id]/messages": [game.say, game.react],
  "PUT /api/v1/games/[id]/chat": game.switchChat,
  "POST /api/v1/games/[id]/rematch": game.rematch,
  "POST /api/v1/invites/[token]/join": [
    [signedIn, ({ games }) => ({ params: { token: games.ready.invite } })],
    [signedInToNothing, ({ games }) => ({ params: { token: games.ready.watch } })],
  ],
  "GET /api/v1/friends": [signedIn],
  "POST /api/v1/friends": otherByName(accounts),
  "DELETE /api/v1/friends/[userId]": otherById(signedIn),
  "DELETE /api/v1/friends/[userId]/request": otherById(signedIn),
  "POST /api/v1/blocks": otherByName(signedIn),
  "DELETE /api/v1/blocks/[userId]": otherById(signedIn),
  "GET /replays/[token]/preview.png": link.replay,
  "POST /api/v1/simulation": given(signedIn, { players: 1, rolls: [[1]] }),
  "POST /api/v1/analysis": [signedIn],
};

const owner: Outcomes = ["unauthorized", "unauthorized", "not_found", "not_found", "not_found", "ok"];
const drawing = { name: "Changed", board: { size: 20, jumps: [] } };
const hostsBoard = (outcomes: Outcomes): Row => [
  outcomes,
  ({ board: { id } }) => ({ params: { id }, input: { id, shared: false, ...drawing } }),
];

const words = { name: "Words", cards: [{ prompt: "Say hello." }] };
const hostsDeck = (outcomes: Outcomes): Row => [
  outcomes,
  ({ deck: { id } }) => ({ params: { id }, input: { id, shared: false, ...words } }),
];
const sharedDeck = (outcomes: Outcomes): Row => [outcomes, ({ deck }) => ({ params: { id: String(deck.shareToken) } })];

const boards: Matrix = {
  "/boards": [anyone],
  "/boards/new": [signedIn],
  "/boards/import": [signedIn],
  "/boards/generate": [signedIn],
  "/boards/[id]": [
    hostsBoard(["not_found", "not_found", "not_found", "not_found", "not_found", "ok"]),
    [anyone, ({ board }) => ({ params: { id: board.shareToken } })],
  ],
  "/boards/[id]/edit": [hostsBoard(owner), [owner, ({ board }) => ({ params: { id: board.shareToken } })]],
  "/boards saveBoardAction": [given(signedIn, drawing), hostsBoard(owner)],
  "/boards deleteBoardAction": hostsBoard(owner),
  "/boards shareBoardAction": hostsBoard(owner),
  "/boards openFileAction": given(signedIn, { bytes: new TextEncoder().encode("4,14") }),
  "GET /api/v1/boards": [signedIn],
  "POST /api/v1/boards": given(signedIn, drawing),
  "GET /api/v1/boards/[id]": [hostsBoard(owner), [signedIn, ({ board }) => ({ params: { id: board.shareToken } })]],
  "PUT /api/v1/boards/[id]": hostsBoard(owner),
  "DELETE /api/v1/boards/[id]": hostsBoard(owner),
  "POST /api/v1/boards/[id]/link": hostsBoard(owner),
  "POST /api/v1/boards/parse": given(signedIn, "4,14"),
  "/print": [anyone],
  "/decks": [anyone],
  "/decks/new": [signedIn],
  "/decks/import": [signedIn],
  "/decks/[id]": [
    hostsDeck(["not_found", "not_found", "not_found", "not_found", "not_found", "ok"]),
    sharedDeck(anyone),
  ],
  "/decks/[id]/edit": [hostsDeck(owner), sharedDeck(owner)],
  "/decks saveDeckAction": [given(signedIn, words), hostsDeck(owner)],
  "/decks deleteDeckAction": hostsDeck(owner),
  "/boards readDeckAction": hostsDeck(owner),
  "/decks shareDeckAction": hostsDeck(owner),
  "POST /api/v1/decks": given(signedIn, words),
  "POST /api/v1/classes/parse": given(signedIn, "Ada, Ben"),
  "POST /api/v1/decks/parse": given(signedIn, "le chat,the cat"),
  "GET /api/v1/decks/[id]": [hostsDeck(owner), sharedDeck(owner)],
};

const confirmLink = byLink(
  anyone,
  ({ mail }) => mail.confirm,
  ({ recovery }) => recovery.link,
);
const unsubscribeLink = byLink(
  anyone,
  ({ mail }) => mail.unsubscribe,
  ({ people }) => `${people.other.id}_${"0".repeat(32)}`,
);
const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "a".repeat(22) };

const notifications: Matrix = {
  "/settings/notifications": [signedIn],
  "/settings/notifications setQuietHoursAction": given(signedIn, {
    timeZone: "UTC",
    quietFrom: null,
    quietUntil: null,
  }),
  "/settings/notifications setChannelAction": given(signedIn, { channel: "push", on: false }),
  "/settings/notifications subscribeDeviceAction": given(signedIn, { endpoint: "https://push.invalid/1", keys }),
  "/settings/notifications unsubscribeDeviceAction": [signedIn],
  "/settings/notifications setEmailAction": given(accounts, { email: "me@example.org", password: PASSWORD }),
  "/settings/notifications removeEmailAction": [signedIn],
  "/confirm-email/[token]": [anyone, ({ mail }) => ({ params: { token: mail.confirm } })],
  "/confirm-email/[token] confirmEmailAction": confirmLink,
  "/unsubscribe/[token]": [anyone],
  "/unsubscribe/[token] unsubscribeAction": unsubscribeLink,
  "POST /api/v1/unsubscribe/[token]": unsubscribeLink,
  "GET /api/v1/unsubscribe/[token]": [anyone, ({ mail }) => ({ params: { token: mail.unsubscribe } })],
  "POST /api/v1/push/renewals": given(nobody, {
    old: { endpoint: "https://push.invalid/unknown", keys },
    next: { endpoint: "https://push.invalid/2", keys },
  }),
};

export const matrix: Matrix = {
  ...pages,
  ...accountActions,
  ...credentialRows,
  ...gameActions,
  ...routes,
  ...boards,
  ...classes,
  ...circleRows,
  ...invitingRows,
  ...alertRows,
  ...deviceRows,
  ...notifications,
  ...ownerRows,
};
