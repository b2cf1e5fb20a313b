import { Dices, UserPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { LeadLine } from "@/components/circles/lines";
import { currentTable, podiumOf } from "@/components/circles/tables";
import { TokenRow } from "@/components/circles/token-row";
import { Confetti } from "@/components/game/victory/confetti";
import { Podium } from "@/components/game/victory/podium";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ShareButton } from "@/components/ui/share-button";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { isolate } from "@/lib/i18n/text";
import { editCircleAction, playTogetherAction } from "../actions";
import { useCirclePage } from "./circle-context";
import { CircleMenu } from "./circle-menu";
import "@/components/game/victory/victory.css";

function Invite({ main }: { main: boolean }): ReactElement {
  const t = useTranslations("circles.invite");
  const { circle, circleId, isOwner, show } = useCirclePage();
  const { run, pending, error } = useAction();
  const on = circle.invite !== null;
  return (
    <ShareButton
      path={circle.invite && `/circles/join/${circle.invite}`}
      title={t("title")}
      message={t("message", { name: isolate(circle.name) })}
      label={t("button")}
      icon={<UserPlus />}
      variant={main ? "accent" : "plain"}
      size="large"
      className="max-sm:px-4"
    >
      {isOwner ? (
        <Switch
          label={t("allows")}
          hint={t("switchHint")}
          error={error}
          checked={on !== pending}
          onChange={() => pending || run(() => show(editCircleAction({ circleId, invite: !on })))}
        />
      ) : (
        <p className="text-muted">{on ? t("allows") : t("off")}</p>
      )}
    </ShareButton>
  );
}

function Deeds(): ReactElement {
  const t = useTranslations("circles");
  const router = useRouter();
  const { circle, circleId } = useCirclePage();
  const { run, pending, error } = useAction();
  const alone = circle.members.length < 2;
  const busy = circle.running.length > 0;
  const play = (): void =>
    run(
      (attempt) => playTogetherAction({ circleId, after: circle.latestGameId }, attempt),
      ({ gameId }) => router.push(`/games/${gameId}`),
    );
  return (
    <div className="flex flex-wrap items-center gap-3">
      {!alone && (
        <Button variant={busy ? "plain" : "accent"} size="large" className="grow" pending={pending} onClick={play}>
          <Dices /> {busy ? t("playAnother") : t("play")}
        </Button>
      )}
      <div className="flex grow items-center gap-2 *:first:grow sm:not-only:grow-0">
        <Invite main={alone} />
        <CircleMenu />
      </div>
      <Notice tone="error" className="w-full">
        {error}
      </Notice>
    </div>
  );
}

/** The head of the page: who leads, on the stage of a game's result, and the button that starts the next. */
export function Marquee(): ReactElement {
  const t = useTranslations("circles");
  const { circle } = useCirclePage();
  const table = currentTable(circle);
  const podium = podiumOf(table);
  return (
    <>
      <div className="victory-stage h-76 sm:h-72 sm:flex-row! sm:gap-6 sm:px-10!">
        <hgroup className="sm:flex-1 sm:self-center sm:pb-5 sm:text-start">
          <h1 className="line-clamp-2 text-(--gold) text-3xl leading-tight sm:text-5xl">
            <Name>{circle.name}</Name>
          </h1>
          <p className="text-lg leading-snug sm:mt-1 sm:text-2xl">
            {circle.members.length < 2 ? t("alone") : <LeadLine table={table} />}
          </p>
        </hgroup>
        {podium.length > 0 ? (
          <Podium seats={podium} together={false} />
        ) : (
          <div className="grid flex-1 place-items-center pb-5 drop-shadow-lg">
            <TokenRow of={circle.members} most={4} size="size-16 sm:size-20 lg:size-28" />
          </div>
        )}
      </div>
      {table.season?.endedAt && <Confetti />}
      <Deeds />
    </>
  );
}
