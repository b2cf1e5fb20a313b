"use server";

import { z } from "zod";
import { byUserId, byUsername } from "@/lib/contracts/api/friends";
import { befriendByLink, ownFriendLink } from "@/lib/server/friends/friend-link";
import {
  acceptFriend,
  dropRequest,
  removeFriend,
  requestFriend,
  setFriendsOnly,
} from "@/lib/server/friends/friendships";
import { blockPerson, unblockPerson } from "@/lib/server/top/blocks";
import { action } from "@/lib/web/action";

export const requestFriendAction = action(byUsername, requestFriend);
export const acceptFriendAction = action(byUserId, acceptFriend);
export const dropRequestAction = action(byUserId.extend({ sent: z.boolean() }), dropRequest);
export const removeFriendAction = action(byUserId, removeFriend);
export const blockAction = action(byUserId, blockPerson);
export const blockByUsernameAction = action(byUsername, blockPerson);
export const unblockAction = action(byUserId, unblockPerson);
export const setFriendsOnlyAction = action(z.object({ friendsOnly: z.boolean() }), setFriendsOnly);
export const friendLinkAction = action(
  z.object({
    replacing: z
      .string()
      .regex(/^[\w-]{22}$/)
      .optional(),
  }),
  ownFriendLink,
);
export const befriendByLinkAction = action(z.object({ token: z.string() }), befriendByLink);
