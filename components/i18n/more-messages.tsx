"use client";

import { NextIntlClientProvider, useLocale, useMessages } from "next-intl";
import { type ReactElement, type ReactNode, useMemo } from "react";

/** A provider inside another would otherwise replace its messages. */
export function MoreMessages({ more, children }: { more: object; children: ReactNode }): ReactElement {
  const held = useMessages();
  const messages = useMemo(() => ({ ...held, ...more }), [held, more]);
  return (
    <NextIntlClientProvider locale={useLocale()} messages={messages}>
      {children}
    </NextIntlClientProvider>
  );
}
