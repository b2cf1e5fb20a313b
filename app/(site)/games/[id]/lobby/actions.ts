"use server";

import {
  addBotInput,
  addLocalInput,
  claimAnswerInput,
  entropyInput,
  gameInput,
  inviteInput,
  linkInput,
  pickTokenInput,
  renameInput,
  seatInput,
  withdrawInput,
} from "@/lib/contracts/game-inputs";
import { invitePeople, joinGame, withdrawInvitation } from "@/lib/server/games/invitations";
import { answerClaim } from "@/lib/server/games/invite-link";
import { cancelGame, declineGame, removePlayer } from "@/lib/server/games/leaving";
import { readLinks, setLink } from "@/lib/server/games/links";
import { addBot, addLocalPlayer, pickToken, renamePlayer } from "@/lib/server/games/seats";
import { startGame } from "@/lib/server/games/start";
import { action } from "@/lib/web/action";

export const invitePeopleAction = action(inviteInput, invitePeople);
export const withdrawInvitationAction = action(withdrawInput, withdrawInvitation);
export const joinGameAction = action(entropyInput, joinGame);
export const declineGameAction = action(gameInput, declineGame);

export const addBotAction = action(addBotInput, addBot);
export const addLocalPlayerAction = action(addLocalInput, addLocalPlayer);
export const pickTokenAction = action(pickTokenInput, pickToken);
export const renamePlayerAction = action(renameInput, renamePlayer);
export const removePlayerAction = action(seatInput, removePlayer);
export const answerClaimAction = action(claimAnswerInput, answerClaim);

export const readLinksAction = action(gameInput, readLinks);
export const setLinkAction = action(linkInput, setLink);

export const startGameAction = action(entropyInput, startGame);
export const cancelGameAction = action(gameInput, cancelGame);
