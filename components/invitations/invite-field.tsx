"use client";

import { Check, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useRef } from "react";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { addInvitee, finishedPart, guestsFor, type Invitee, suggestionsFor } from "./invitees";

/** The usernames as typed, and the ids of the guests who were picked. */
export type Invited = { typed: string; guestIds: string[] };

type Props = { value: Invited; onChange: (value: Invited) => void; known: readonly Invitee[]; error?: string };

export function InviteField({ value: { typed, guestIds }, onChange, known, error }: Props): ReactElement {
  const t = useTranslations("invitations.field");
  const input = useRef<HTMLInputElement>(null);
  const suggestions = suggestionsFor(typed, known);
  const guests = guestsFor(typed, guestIds, known);

  function toggle(id: string): void {
    if (guestIds.includes(id)) onChange({ typed, guestIds: guestIds.filter((other) => other !== id) });
    // What was typed only to find the guest is no username.
    else onChange({ typed: finishedPart(typed, known), guestIds: [...guestIds, id] });
  }

  return (
    <div className="space-y-2">
      <Field
        ref={input}
        name="invite"
        label={t("label")}
        placeholder={t("placeholder")}
        dir="auto"
        autoCapitalize="none"
        spellCheck={false}
        value={typed}
        onChange={(event) => onChange({ typed: event.target.value, guestIds })}
        error={error}
      />
      {suggestions.length + guests.length > 0 && (
        <ul aria-label={t("suggestions")} className="flex flex-wrap gap-2">
          {suggestions.map(({ username, name }) => (
            <li key={username} className="min-w-0">
              <Button
                size="small"
                variant="quiet"
                className="max-w-full rounded-full! bg-sunk"
                onClick={(event) => {
                  onChange({ typed: addInvitee(typed, username, known), guestIds });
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
          {guests.map(({ id, name }) => (
            <li key={id} className="min-w-0">
              <Button
                size="small"
                variant="quiet"
                aria-pressed={guestIds.includes(id)}
                className="max-w-full rounded-full! bg-sunk aria-pressed:bg-square-2"
                onClick={() => toggle(id)}
              >
                {guestIds.includes(id) ? <Check /> : <Plus />}
                <Name className="truncate">{name}</Name>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
