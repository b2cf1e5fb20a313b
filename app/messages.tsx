import { NextIntlClientProvider, useMessages } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { MoreMessages } from "@/components/i18n/more-messages";
import { type MessageGroup, messageGroups } from "@/lib/i18n/message-groups";

/** Sends the browser a group of messages in the reader's language, on top of those of the layouts around it. */
export function Messages({ of, children }: { of: MessageGroup; children: ReactNode }): ReactElement {
  const all = useMessages();
  const messages = Object.fromEntries(messageGroups[of].map((area) => [area, all[area]]));
  return of === "everywhere" ? (
    <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>
  ) : (
    // As one string, because React writes an object's thousands of parts, and reads them back, one at a time.
    <MoreMessages json={JSON.stringify(messages)}>{children}</MoreMessages>
  );
}
