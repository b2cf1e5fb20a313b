export const PLAY_PAGE = "/play";

/** Stands in for any other page that can't be fetched. */
export const OFFLINE_PAGE = "/offline";
