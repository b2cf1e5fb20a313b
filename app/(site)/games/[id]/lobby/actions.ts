"use server";

import { headers } from "next/headers";
import {
  addBotInput,
  addLocalInput,
  claimAnswerInput,
  entropyInput,
  gameInput,
  inviteInput,
  linkInput,
  lobbySettingsInput,
  pickTokenInput,
  renameInput,
  seatInput,
  startInput,
  timekeepingInput,
  withdrawInput,
} from "@/lib/contracts/game-inputs";
import { answerClaim } from "@/lib/server/games/claims";
import { invitePeople, joinGame, withdrawInvitation } from "@/lib/server/games/invitations";
import { cancelGame, declineGame, removePlayer } from "@/lib/server/games/leaving";
import { readLinks, setLink } from "@/lib/server/games/links";
import { addBot, addLocalPlayer, pickToken, renamePlayer } from "@/lib/server/games/seats";
import { changeSettings } from "@/lib/server/games/settings";
import { startGame } from "@/lib/server/games/start";
import { setTimekeeping } from "@/lib/server/games/timekeeping";
import { readGameCode } from "@/lib/server/groups/join-codes";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";
import { addressOf } from "@/lib/web/visitor";

export const invitePeopleAction = action(inviteInput, invitePeople);
export const withdrawInvitationAction = action(withdrawInput, withdrawInvitation);
export const joinGameAction = action(entropyInput, joinGame);
export const declineGameAction = action(gameInput, declineGame);

export const addBotAction = once(action(addBotInput, addBot));
export const addLocalPlayerAction = once(action(addLocalInput, addLocalPlayer));
export const pickTokenAction = action(pickTokenInput, pickToken);
export const renamePlayerAction = action(renameInput, renamePlayer);
export const removePlayerAction = action(seatInput, removePlayer);
export const answerClaimAction = action(claimAnswerInput, answerClaim);

export const readLinksAction = action(gameInput, readLinks);
export const setLinkAction = action(linkInput, setLink);

export const startGameAction = action(startInput, startGame);
export const changeSettingsAction = action(lobbySettingsInput, changeSettings);
export const cancelGameAction = action(gameInput, cancelGame);
export const setTimekeepingAction = action(timekeepingInput, setTimekeeping);
export const readCodeAction = action(gameInput, async (viewer, input) =>
  readGameCode(viewer, input, addressOf(await headers())),
);
