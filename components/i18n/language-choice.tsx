"use client";

import { createContext, type ReactElement, type ReactNode } from "react";
import type { Result } from "@/lib/contracts/result";
import type { Language } from "@/lib/i18n/languages";

type Choose = (input: { language: Language }) => Promise<Result>;

export const ChooseLanguage = createContext<Choose | null>(null);

/** Hands the action that changes the language to the picker, wherever on the page that is. */
export function LanguageChoice({ choose, children }: { choose: Choose; children: ReactNode }): ReactElement {
  return <ChooseLanguage value={choose}>{children}</ChooseLanguage>;
}
