"use client";

import { Bot } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { startGameAction } from "@/app/(site)/games/[id]/lobby/actions";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { type FormValues, useForm } from "@/components/ui/use-form";
import { entropyFor } from "@/lib/client/dice-entropy";
import { browserTimeZone } from "@/lib/client/time-zone";
import type { Attempt } from "@/lib/contracts/attempt";
import type { GameUpdate } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";
import { createComputerGameAction } from "./actions";

async function createAndStart(_values: FormValues, attempt: Attempt): Promise<Result<GameUpdate>> {
  const created = await createComputerGameAction({ timeZone: browserTimeZone() }, attempt);
  if (!created.ok) return created;
  const { game } = created.value;
  return startGameAction({ gameId: game.id, entropy: entropyFor(game) });
}

/** A form, so that a press made before the scripts have loaded still counts. */
export function PlayComputer(): ReactElement {
  const t = useTranslations("home");
  const router = useRouter();
  const form = useForm(createAndStart, ({ game }) => router.push(`/games/${game.id}`));
  return (
    <form {...form.props} className="grid gap-3">
      <Button type="submit" pending={form.pending}>
        <Bot /> {t("playComputer")}
      </Button>
      <FieldError>{form.error}</FieldError>
    </form>
  );
}
