"use client";

import { Star } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { useAction } from "@/components/ui/use-action";
import { useFollowing } from "@/components/ui/use-following";
import { starGameAction } from "./actions";

type Props = { gameId: string; starred: boolean; describedBy: string };

/** The star shows its new state while that is being saved. */
export function StarButton({ gameId, describedBy, ...saved }: Props): ReactElement {
  const t = useTranslations("replays");
  const [starred, setStarred] = useFollowing(saved.starred);
  const { run, pending, error } = useAction();
  const shown = starred !== pending;
  function toggle(): void {
    if (pending) return;
    run(
      () => starGameAction({ gameId, starred: !starred }),
      () => setStarred(!starred),
    );
  }
  return (
    <>
      <Button
        variant="quiet"
        size="icon"
        aria-label={t("star")}
        aria-describedby={describedBy}
        aria-pressed={shown}
        onClick={toggle}
        className="absolute end-1 top-1"
      >
        <Star className={shown ? "fill-[#ffcb3d]" : "text-muted"} />
      </Button>
      <div className="px-3 pb-3 empty:hidden">
        <FieldError>{error}</FieldError>
      </div>
    </>
  );
}
