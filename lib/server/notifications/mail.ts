import { type Failure, fail } from "@/lib/contracts/result";
import { type Language, languages } from "@/lib/i18n/languages";
import { translatorFor } from "@/lib/server/i18n/translator";
import { log } from "@/lib/server/platform/log";
import { runtime } from "@/lib/server/platform/runtime";
import { endTrouble, startTrouble } from "@/lib/server/platform/troubles";
import type { AlertText } from "./delivery";
import { type FinalRefusal, finalRefusalIn, withSafeDefaults } from "./smtp";

type Paragraph = { words: string; link: string };

const RIGHT_TO_LEFT_MARK = "\u200f";

export function ifNoMail(): Failure | null {
  return runtime().settings.SMTP_URL ? null : fail("not_found", "accountFailures.email.none");
}

function asHtmlText(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Plain text. A right-to-left language also gets bare HTML, since most mail programs lay text out from the left. */
function contentOf(language: Language, main: Paragraph, footer: Paragraph | null): { text: string; html?: string } {
  const rightToLeft = languages[language].direction === "rtl";
  const mark = rightToLeft ? RIGHT_TO_LEFT_MARK : "";
  const text = `${mark}${main.words}\n\n${main.link}\n${footer ? `\n-- \n${mark}${footer.words}\n${footer.link}\n` : ""}`;
  if (!rightToLeft) return { text };
  const paragraphs = (footer ? [main, footer] : [main]).map(
    ({ words, link }) =>
      `<p>${asHtmlText(words).replaceAll("\n", "<br>")}<br><a dir="ltr" href="${asHtmlText(link)}">${asHtmlText(link)}</a></p>`,
  );
  return { text, html: `<div lang="${language}" dir="rtl">${paragraphs.join("<hr>")}</div>` };
}

/** It throws if trying again could help. */
export async function sendMail(
  address: string,
  { title, body, path, language }: AlertText,
  unsubscribeToken?: string,
): Promise<"sent" | FinalRefusal> {
  const { settings, appUrl } = runtime();
  if (!settings.SMTP_URL) throw new Error("SMTP_URL is not set");
  const t = translatorFor(language);
  const footer = unsubscribeToken ? { words: t("mail.stop"), link: `${appUrl}/unsubscribe/${unsubscribeToken}` } : null;
  const { createTransport } = await import("nodemailer");
  try {
    await createTransport(withSafeDefaults(settings.SMTP_URL)).sendMail({
      from: settings.MAIL_FROM ?? { name: t("common.appName"), address: `no-reply@${new URL(appUrl).hostname}` },
      to: { name: "", address },
      subject: t("mail.subject", { title }),
      ...contentOf(language, { words: body, link: appUrl + path }, footer),
      headers: {
        "Auto-Submitted": "auto-generated",
        "Content-Language": language,
        ...(unsubscribeToken && {
          "List-Unsubscribe": `<${appUrl}/api/v1/unsubscribe/${unsubscribeToken}>`,
          "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }),
      },
    });
    endTrouble("mail");
    return "sent";
  } catch (err) {
    const refusal = finalRefusalIn(err);
    if (refusal !== "no-mailbox") startTrouble("mail", err);
    if (!refusal) throw err;
    log.warn({ err, refusal }, "The mail server refused a mail for good");
    return refusal;
  }
}
