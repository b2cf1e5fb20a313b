"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { joinCircleAction } from "@/app/(site)/circles/actions";
import { JoinFields } from "@/components/invitations/join-fields";
import { useForm } from "@/components/ui/use-form";
import { browserTimeZone } from "@/lib/client/time-zone";

export function JoinCircleForm({ token, playingAs }: { token: string; playingAs?: string }): ReactElement {
  const router = useRouter();
  const form = useForm(
    ({ name }, attempt) => joinCircleAction({ token, name, timeZone: browserTimeZone() }, attempt),
    ({ id }) => router.replace(`/circles/${id}`),
  );
  return <JoinFields form={form} path={`/circles/join/${token}`} playingAs={playingAs} />;
}
