import { NextIntlClientProvider, useMessages } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { type Catalogue, sections } from "#catalogues";
import { MoreMessages } from "@/components/i18n/more-messages";

function pick(group: Catalogue, keys: string[]): Catalogue {
  const picked = Object.entries(group).flatMap(([name, inner]) => {
    if (keys.includes(name)) return [[name, inner]];
    const deeper = keys.flatMap((key) => (key.startsWith(`${name}.`) ? key.slice(name.length + 1) : []));
    const isGroup = typeof inner === "object" && !Array.isArray(inner);
    return deeper.length > 0 && isGroup ? [[name, pick(inner, deeper)]] : [];
  });
  return Object.fromEntries(picked);
}

/**
 * Sends the browser the messages that the client components of a folder's pages use, in the reader's language. `of` is
 * the folder of the layout that holds it. The build works out which they are, so in development all are sent.
 */
export function Messages({ of, children }: { of: string; children: ReactNode }): ReactElement {
  const all: Catalogue = useMessages();
  const messages = process.env.NODE_ENV === "development" ? all : pick(all, sections[of] ?? []);
  return of === "app" ? (
    <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>
  ) : (
    <MoreMessages more={messages}>{children}</MoreMessages>
  );
}
