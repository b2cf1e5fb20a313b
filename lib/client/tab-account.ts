import { ACCOUNT_COOKIE } from "@/lib/contracts/account-cookie";

// All tabs share one sign-in, so a page can outlive the account that it was made for.

function browserAccount(): string | undefined {
  if (typeof document === "undefined") return undefined;
  return document.cookie.split("; ").find((cookie) => cookie.startsWith(`${ACCOUNT_COOKIE}=`));
}

let tabAccount = browserAccount();

/** Another tab has signed in as someone else. Merely being signed out is for the server to say. */
export function accountWasSwitched(): boolean {
  const account = browserAccount();
  return account !== undefined && account !== tabAccount;
}

/** After an action of this tab's own, which may have signed it in. */
export function adoptAccount(): void {
  tabAccount = browserAccount();
}
