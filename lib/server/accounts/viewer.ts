import { type Failure, fail } from "@/lib/contracts/result";
import type { Person } from "./person";

/** The person behind a request. */
export type Viewer = Person & { sessionId: string };

/** What the API says about its caller. */
export function describeUser({ id, username, name }: Viewer): Omit<Person, "token"> {
  return { id, username, name };
}

export function ifGuest(viewer: Viewer): Failure | null {
  return viewer.username === null ? fail("forbidden", "accountFailures.needsAccount") : null;
}

export function signedOut(): Failure {
  return fail("unauthorized", "accountFailures.signedOut");
}
