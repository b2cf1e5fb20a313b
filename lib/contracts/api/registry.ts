import { accountsApi } from "./accounts";
import { boardsApi } from "./boards";
import { circlesApi } from "./circles";
import { classesApi } from "./classes";
import { decksApi } from "./decks";
import type { Endpoint } from "./endpoint";
import { friendsApi } from "./friends";
import { gamesApi } from "./games";
import { hostingApi } from "./hosting";
import { notificationsApi } from "./notifications";
import { platformApi } from "./platform";

/** Every endpoint, by area. A route under /api that isn't here is answered with 404. */
export const apiAreas: Record<string, Record<string, Endpoint>> = {
  accounts: accountsApi,
  friends: friendsApi,
  games: { ...gamesApi, ...hostingApi },
  circles: circlesApi,
  boards: boardsApi,
  decks: decksApi,
  classes: classesApi,
  notifications: notificationsApi,
  platform: platformApi,
};

export const endpoints: Endpoint[] = Object.values(apiAreas).flatMap((area) => Object.values(area));
