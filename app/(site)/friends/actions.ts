"use server";

import { z } from "zod";
import { usernameInput } from "@/lib/contracts/accounts";
import { blockPerson, unblockPerson } from "@/lib/server/friends/blocks";
import {
  acceptFriend,
  dropRequest,
  removeFriend,
  requestFriend,
  setFriendsOnly,
} from "@/lib/server/friends/friendships";
import { action } from "@/lib/web/action";

const byId = z.object({ userId: z.uuid() });
const byUsername = z.object({ username: usernameInput });

export const requestFriendAction = action(byUsername, requestFriend);
export const acceptFriendAction = action(byId, acceptFriend);
export const dropRequestAction = action(byId.extend({ sent: z.boolean() }), dropRequest);
export const removeFriendAction = action(byId, removeFriend);
export const blockAction = action(byId, blockPerson);
export const blockByUsernameAction = action(byUsername, blockPerson);
export const unblockAction = action(byId, unblockPerson);
export const setFriendsOnlyAction = action(z.object({ friendsOnly: z.boolean() }), setFriendsOnly);
