"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useOptimistic } from "react";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import type { Result } from "@/lib/contracts/result";

type Props = { label: string; hint: string; saved: boolean; save: (on: boolean) => Promise<Result> };

/** Moves at once, and then shows what the server has. */
export function SavedSwitch({ saved, save, ...words }: Props): ReactElement {
  const router = useRouter();
  const { run, error } = useAction();
  const [shown, show] = useOptimistic(saved);
  const change = (on: boolean): void =>
    run(() => {
      show(on);
      return save(on);
    }, router.refresh);
  return <Switch {...words} checked={shown} error={error} onChange={(event) => change(event.target.checked)} />;
}
