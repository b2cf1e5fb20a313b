/** Names the user whom a browser last signed in as. Unlike the session's cookie, pages can read it, and it opens nothing. */
export const ACCOUNT_COOKIE = "snakes.account";
