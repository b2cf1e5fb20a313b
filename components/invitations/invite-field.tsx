"use client";

import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useRef } from "react";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { addInvitee, type Invitee, suggestionsFor } from "./invitees";

type Props = { value: string; onChange: (typed: string) => void; known: readonly Invitee[]; error?: string };

export function InviteField({ value, onChange, known, error }: Props): ReactElement {
  const t = useTranslations("invitations.field");
  const input = useRef<HTMLInputElement>(null);
  const suggestions = suggestionsFor(value, known);
  return (
    <div className="space-y-2">
      <Field
        ref={input}
        name="invite"
        label={t("label")}
        placeholder={t("placeholder")}
        dir="auto"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        error={error}
      />
      {suggestions.length > 0 && (
        <ul aria-label={t("suggestions")} className="flex flex-wrap gap-2">
          {suggestions.map(({ username, name }) => (
            <li key={username} className="min-w-0">
              <Button
                size="small"
                variant="quiet"
                className="max-w-full rounded-full! bg-sunk"
                onClick={(event) => {
                  onChange(addInvitee(value, username, known));
                  // The button is about to go. A finger doesn't need the focus, nor the keyboard that it would bring up.
                  if (event.detail === 0) input.current?.focus();
                }}
              >
                <Plus />
                <span className="truncate">
                  <Name>{name}</Name> {name !== username && <Name className="font-medium text-muted">@{username}</Name>}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
