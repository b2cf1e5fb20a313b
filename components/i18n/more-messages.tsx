"use client";

import { NextIntlClientProvider, useLocale, useMessages } from "next-intl";
import { type ReactElement, type ReactNode, useMemo } from "react";

/** A provider inside another would otherwise replace its messages. */
export function MoreMessages({ json, children }: { json: string; children: ReactNode }): ReactElement {
  const held = useMessages();
  const messages = useMemo(() => ({ ...held, ...JSON.parse(json) }), [held, json]);
  return (
    <NextIntlClientProvider locale={useLocale()} messages={messages}>
      {children}
    </NextIntlClientProvider>
  );
}
