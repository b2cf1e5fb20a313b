import { Film, House, RotateCcw, Users } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import type { Device } from "../game-actions";
import { circleOf, replayPathOf, useActor, useScene } from "../scene";
import { CircleSteps, KeepPlaying } from "./circle-steps";
import { RematchButton } from "./rematch-button";

/** What a member can do after a game: one main thing, a row of lesser ones, and a line for a guest. */
export function NextSteps(): ReactElement {
  const t = useTranslations("victory");
  const home = useTranslations("game")("home");
  const { game } = useScene();
  const { isGuest } = useActor();
  const circleId = circleOf(game);
  return (
    <div className="victory-steps">
      {circleId ? <CircleSteps circleId={circleId} /> : <RematchButton />}
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={`/games/${game.id}/replay`} size="small" className="grow">
          <Film /> {t("replay")}
        </ButtonLink>
        <ButtonLink href="/" size="icon" aria-label={home}>
          <House />
        </ButtonLink>
      </div>
      {!circleId && <KeepPlaying />}
      {isGuest && (
        <p className="basis-full! text-center text-muted text-sm">
          {t.rich("guest", {
            link: (words) => (
              <Link href="/settings" prefetch={false} className="link">
                {words}
              </Link>
            ),
          })}
        </p>
      )}
    </div>
  );
}

/** The same after a game on one device, none of which needs a network. */
export function DeviceSteps({ device }: { device: Device }): ReactElement {
  const t = useTranslations("victory");
  return (
    <div className="victory-steps">
      <Button variant="accent" size="large" onClick={device.playAgain}>
        <RotateCcw /> {t("again")}
      </Button>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={replayPathOf(useScene())} size="small" className="grow">
          <Film /> {t("replay")}
        </ButtonLink>
        <ButtonLink href="#new" size="icon" aria-label={t("change")}>
          <Users />
        </ButtonLink>
      </div>
    </div>
  );
}
