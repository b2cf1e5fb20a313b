"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { UsernameField } from "@/components/account/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { mapResult, type Result } from "@/lib/contracts/result";
import { blockByUsernameAction, requestFriendAction } from "./actions";

type Props = {
  label: string;
  verb: string;
  variant: "accent" | "plain";
  /** Gives the sentence that confirms it. */
  send: (username: string) => Promise<Result<string>>;
};

function UsernameForm({ label, verb, variant, send }: Props): ReactElement {
  const router = useRouter();
  const [outcome, setOutcome] = useState("");
  const form = useForm(
    ({ username = "" }) => send(username),
    (sentence) => {
      setOutcome(sentence);
      form.reset();
      router.refresh();
    },
  );
  return (
    <form {...form.props} className="flex flex-col gap-3">
      <UsernameField label={label} autoComplete="off" error={form.errorFor("username")} />
      <FormEnd form={form} done={outcome} variant={variant}>
        {verb}
      </FormEnd>
    </form>
  );
}

const answers = { asked: "Asked. They will find it on their Friends page.", friends: "You are friends." };

export function AddFriendForm(): ReactElement {
  const send: Props["send"] = async (username) =>
    mapResult(await requestFriendAction({ username }), (answer) => answers[answer]);
  return <UsernameForm label="Their username" verb="Ask to be friends" variant="accent" send={send} />;
}

export function BlockForm(): ReactElement {
  const send: Props["send"] = async (username) =>
    mapResult(await blockByUsernameAction({ username }), () => "Blocked. They are not told.");
  return <UsernameForm label="Username to block" verb="Block" variant="plain" send={send} />;
}
