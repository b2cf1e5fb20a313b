"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { UsernameField } from "@/components/accounts/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import type { Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import type { Person } from "@/lib/server/accounts/person";
import { blockByUsernameAction, requestFriendAction } from "./actions";

type Props = {
  label: string;
  verb: string;
  send: (input: { username: string }) => Promise<Result<unknown>>;
  /** What to say of the person just named, by the list that they are in now. In none, there is nothing left to say. */
  outcomes: { people: Person[]; sentence: string }[];
};

function UsernameForm({ label, verb, send, outcomes }: Props): ReactElement {
  const router = useRouter();
  const [named, setNamed] = useState("");
  const form = useForm(
    ({ username = "" }) => {
      setNamed(usernameKey(username).replace(/^@/, ""));
      return send({ username });
    },
    () => {
      form.reset();
      router.refresh();
    },
  );
  const outcome = outcomes.find(({ people }) => people.some(({ username }) => usernameKey(username ?? "") === named));
  return (
    <form {...form.props} className="flex flex-col gap-3">
      <UsernameField label={label} autoComplete="off" error={form.errorFor("username")} />
      <FormEnd form={form} done={outcome?.sentence}>
        {verb}
      </FormEnd>
    </form>
  );
}

export function AddFriendForm({ sent, friends }: { sent: Person[]; friends: Person[] }): ReactElement {
  const t = useTranslations("friends");
  const outcomes = [
    { people: sent, sentence: t("form.asked") },
    { people: friends, sentence: t("form.friends") },
  ];
  return (
    <UsernameForm label={t("form.username")} verb={t("form.ask")} send={requestFriendAction} outcomes={outcomes} />
  );
}

export function BlockForm({ blocked }: { blocked: Person[] }): ReactElement {
  const t = useTranslations("friends");
  const outcomes = [{ people: blocked, sentence: t("form.blocked") }];
  return (
    <UsernameForm
      label={t("form.toBlock")}
      verb={t("steps.block.verb")}
      send={blockByUsernameAction}
      outcomes={outcomes}
    />
  );
}
