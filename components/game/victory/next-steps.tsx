import { Film, House, RotateCcw, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { NextGameAfterResults } from "../dock/next-game";
import type { Device } from "../game-actions";
import { replayPathOf, useActor, useScene } from "../scene";

/** What a member can do after a game: one main thing, a row of lesser ones, and a line for a guest. */
export function NextSteps({ main, more }: { main: ReactElement; more?: ReactElement }): ReactElement {
  const t = useTranslations("victory");
  const home = useTranslations("game")("home");
  const { game } = useScene();
  const { isGuest } = useActor();
  return (
    <div className="victory-steps">
      <NextGameAfterResults />
      {main}
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={`/games/${game.id}/replay`} size="small" className="grow">
          <Film /> {t("replay")}
        </ButtonLink>
        <ButtonLink href="/" size="icon" aria-label={home}>
          <House />
        </ButtonLink>
      </div>
      {more}
      {isGuest && (
        <p className="basis-full! text-center text-muted text-sm">
          {t.rich("guest", {
            link: (words) => (
              <Link href="/settings" className="link">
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
