"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { entropyFor } from "@/lib/client/dice-entropy";
import { browserTimeZone } from "@/lib/client/time-zone";
import { withReturnPath } from "@/lib/contracts/return-path";
import { joinByLinkAction } from "./actions";

type Props = {
  token: string;
  game: Parameters<typeof entropyFor>[0];
  viewer: { name: string; isGuest: boolean } | null;
};

export function JoinForm({ token, game, viewer }: Props): ReactElement {
  const router = useRouter();
  const form = useForm(
    ({ name }) => {
      const timeZone = browserTimeZone();
      return joinByLinkAction({ token, name, timeZone, entropy: entropyFor(game) });
    },
    () => router.replace(`/games/${game.id}/lobby`),
  );
  const hasAccount = viewer !== null && !viewer.isGuest;
  return (
    <form {...form.props} className="grid gap-4">
      {!hasAccount && (
        <Field
          name="name"
          label="Your name"
          autoComplete="given-name"
          enterKeyHint="go"
          defaultValue={viewer?.name}
          error={form.errorFor("name")}
        />
      )}
      <FormEnd form={form} variant="accent" size="large">
        Join
      </FormEnd>
      <p className="text-center text-muted">
        {hasAccount ? (
          <>
            You will play as <bdi className="font-bold">{viewer.name}</bdi>.
          </>
        ) : (
          <>
            No account needed.{" "}
            <Link href={withReturnPath("/sign-in", `/join/${token}`)} className="link">
              I have one
            </Link>
          </>
        )}
      </p>
    </form>
  );
}
