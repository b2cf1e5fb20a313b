import ipaddr from "ipaddr.js";

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

/** Why a mail will never be taken: there is no such mailbox, or this message is not wanted. */
export type FinalRefusal = "no-mailbox" | "unwanted";

function isLoopback(hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$/g, "").toLowerCase();
  return host === "localhost" || (ipaddr.isValid(host) && ipaddr.process(host).range() === "loopback");
}

/**
 * Beside a URL, nodemailer ignores other options. Left to itself it waits for up to ten minutes, and sends the
 * password in clear to a server that offers no STARTTLS.
 */
export function withSafeDefaults(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  const exposed = url.protocol === "smtp:" && url.password !== "" && !isLoopback(url.hostname);
  const optedOut = url.searchParams.get("ignoreTLS") === "true";
  for (const [name, value] of Object.entries({ ...TIMEOUTS, ...(exposed && !optedOut && { requireTLS: true }) }))
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  return url.href;
}

/** Goes by the enhanced status code of RFC 3463. Without one, the same 550 may mean a relay that wants a sign-in. */
function blamesMailbox(reply: string): boolean {
  if (/relay(?! recipient)|authenticat|sender|client host|helo/i.test(reply.replace(/<.*?>/g, ""))) return false;
  const [, status] = reply.match(/^\d{3}[ -]5\.(\d+\.\d+)/) ?? [];
  return status ? /^(1\.([0-36]|10)|2\.1)$/.test(status) : /^55[013]/.test(reply);
}

/** Null when trying again could help, which includes every mistake that the site's host can put right. */
export function finalRefusalIn(error: unknown): FinalRefusal | null {
  if (!(error instanceof Error && "command" in error && "response" in error)) return null;
  const reply = String(error.response);
  if (!reply.startsWith("5")) return null;
  if (error.command === "DATA") return "unwanted";
  return error.command === "RCPT TO" && blamesMailbox(reply) ? "no-mailbox" : null;
}
