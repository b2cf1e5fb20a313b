"use client";

import { type ComponentType, lazy, type ReactElement } from "react";
import { LazyPart } from "@/components/ui/taken-over";

const Select = lazy<ComponentType>(() =>
  import("./language-select").then(
    (module) => ({ default: module.LanguageSelect }),
    // An error page is shown when the network is away, too.
    () => ({ default: () => null }),
  ),
);

/** Fetched only when it is shown, because the code of the error and not-found pages comes with every other page. */
export function LanguagePicker(): ReactElement {
  return (
    <LazyPart fallback={<div className="h-11 shrink-0" />}>
      <Select />
    </LazyPart>
  );
}
