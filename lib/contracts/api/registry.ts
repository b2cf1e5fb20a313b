import { accountsApi } from "./accounts";
import { boardsApi } from "./boards";
import { classesApi } from "./classes";
import { decksApi } from "./decks";
import type { Endpoint } from "./endpoint";
import { gamesApi } from "./games";
import { notificationsApi } from "./notifications";
import { platformApi } from "./platform";

/** Every endpoint, by area. A route under /api that isn't here is answered with 404. */
export const apiAreas: Record<string, Record<string, Endpoint>> = {
  accounts: accountsApi,
  games: gamesApi,
  boards: boardsApi,
  decks: decksApi,
  classes: classesApi,
  notifications: notificationsApi,
  platform: platformApi,
};

export const endpoints: Endpoint[] = Object.values(apiAreas).flatMap((area) => Object.values(area));
