import { type Failure, fail } from "@/lib/contracts/result";
import { log } from "@/lib/server/platform/log";
import { runtime } from "@/lib/server/platform/runtime";
import type { Notice } from "./delivery";

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

/** Beside a URL, nodemailer ignores other options. Its own timeouts run to ten minutes. */
function withTimeouts(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, ms] of Object.entries(TIMEOUTS))
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(ms));
  return url.href;
}

function isRefusedAddress(error: unknown): boolean {
  return (
    error instanceof Error &&
    "command" in error &&
    error.command === "RCPT TO" &&
    "responseCode" in error &&
    Number(error.responseCode) >= 500
  );
}

export function ifNoMail(): Failure | null {
  return runtime().settings.SMTP_URL ? null : fail("not_found", "This server sends no mail.");
}

/** Plain text only, so a player's name can never become markup. It throws if trying again could help. */
export async function sendMail(
  address: string,
  { title, body, path }: Notice,
  unsubscribeToken?: string,
): Promise<void> {
  const { settings, appUrl } = runtime();
  if (!settings.SMTP_URL) throw new Error("SMTP_URL is not set");
  const footer = unsubscribeToken ? `\n-- \nStop these emails: ${appUrl}/unsubscribe/${unsubscribeToken}\n` : "";
  const { createTransport } = await import("nodemailer");
  try {
    await createTransport(withTimeouts(settings.SMTP_URL)).sendMail({
      from: settings.MAIL_FROM ?? { name: "Snakes and Ladders", address: `no-reply@${new URL(appUrl).hostname}` },
      to: { name: "", address },
      subject: `Snakes and Ladders: ${title}`,
      text: `${body}\n\n${appUrl}${path}\n${footer}`,
      headers: {
        "Auto-Submitted": "auto-generated",
        ...(unsubscribeToken && {
          "List-Unsubscribe": `<${appUrl}/api/v1/unsubscribe/${unsubscribeToken}>`,
          "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }),
      },
    });
  } catch (error) {
    if (!isRefusedAddress(error)) throw error;
    log.warn("The mail server refused an address for good");
  }
}
