/** Sent with a new account or guest, so that quiet hours start out on the right clock. */
export function browserTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
