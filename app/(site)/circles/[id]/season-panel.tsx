import { CalendarDays, Check, Dices, Repeat, Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { NextGameLine } from "@/components/circles/lines";
import { Button } from "@/components/ui/button";
import { ChoiceTile, ChoiceTiles } from "@/components/ui/choice-tiles";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { Panel } from "@/components/ui/panel";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import type { Season } from "@/lib/contracts/circles";
import { cadences } from "@/lib/contracts/groups";
import { changeMemberAction, startSeasonAction, stopSeasonAction } from "../actions";
import { useCirclePage } from "./circle-context";

const USUAL_GAMES = 5;
const cadenceIcons = { weekly: <CalendarDays />, "in-a-row": <Repeat /> };
const squares = ["bg-square-2", "bg-square-3", "bg-square-4", "bg-square-5", "bg-square-1"];

function SeasonForm(): ReactElement {
  const t = useTranslations("circles.season");
  const router = useRouter();
  const { circle, circleId } = useCirclePage();
  const [last] = circle.seasons;
  const [cadence, setCadence] = useState(last?.cadence ?? "in-a-row");
  const form = useForm(
    ({ games }, attempt) => startSeasonAction({ circleId, cadence, games: Number(games) || 0 }, attempt),
    ({ gameId }) => router.push(`/games/${gameId}`),
  );
  return (
    <form {...form.props} className="grid gap-4">
      <Field
        name="games"
        label={t("games")}
        inputMode="numeric"
        defaultValue={last?.games ?? USUAL_GAMES}
        error={form.errorFor("games")}
      />
      <ChoiceTiles legend={t("when")}>
        {cadences.map((name) => (
          <ChoiceTile
            key={name}
            name="cadence"
            label={t(`cadences.${name}.label`)}
            hint={t(`cadences.${name}.hint`)}
            picture={cadenceIcons[name]}
            checked={cadence === name}
            onChange={() => setCadence(name)}
          />
        ))}
      </ChoiceTiles>
      <FormEnd form={form} variant="accent" size="large">
        {t("begin")}
      </FormEnd>
    </form>
  );
}

/** A square for each game, on the way to the trophy. */
function Track({ season: { games, begun, scored } }: { season: Season }): ReactElement {
  const size = games > 12 ? "size-7 text-xs" : "size-10 text-lg";
  const square = `grid place-items-center rounded-lg font-display font-semibold [&>svg]:size-3/5 ${size}`;
  return (
    <div aria-hidden className="flex flex-wrap gap-1.5">
      {Array.from({ length: games }, (_, index) => index + 1).map((number) => {
        const running = number > scored && number <= begun;
        const paint = running
          ? "bg-accent text-on-accent"
          : number <= scored
            ? "bg-good text-card"
            : squares[number % 5];
        return (
          <span key={number} className={`${square} ${paint}`}>
            {running ? <Dices /> : number <= scored ? <Check /> : number}
          </span>
        );
      })}
      <span className={`${square} bg-token-yellow text-token-yellow-on`}>
        <Trophy />
      </span>
    </div>
  );
}

function RunningSeason({ season }: { season: Season }): ReactElement {
  const t = useTranslations("circles.season");
  const { circle, circleId, viewerId, isOwner, show } = useCirclePage();
  const { run, pending, error } = useAction();
  const [stopping, setStopping] = useState(false);
  const { number, games, begun, scored, nextAt } = season;
  const me = circle.members.find(({ userId, child }) => userId === viewerId && !child);
  return (
    <Panel title={t("numbered", { number })} className="space-y-3">
      <Track season={season} />
      <p className="text-lg">
        <strong>{t("progress", { scored, games })}</strong>{" "}
        {nextAt ? <NextGameLine at={nextAt} /> : begun < games ? t("afterThis") : t("final")}
      </p>
      {me && begun < games && (
        <Switch
          label={t("sitOut")}
          error={error}
          checked={me.sitsOut !== pending}
          onChange={() =>
            pending || run(() => show(changeMemberAction({ circleId, memberId: me.id, sitsOut: !me.sitsOut })))
          }
        />
      )}
      {isOwner && (
        <Button variant="quiet" size="small" className="-ms-3 text-danger!" onClick={() => setStopping(true)}>
          {t("stop")}
        </Button>
      )}
      <ConfirmDialog
        open={stopping}
        onClose={() => setStopping(false)}
        title={t("stop")}
        confirm={t("stop")}
        action={() => show(stopSeasonAction({ circleId, number }))}
      >
        {t("stopWords")}
      </ConfirmDialog>
    </Panel>
  );
}

function SeasonOffer(): ReactElement {
  const t = useTranslations("circles.season");
  const [open, setOpen] = useState(false);
  return (
    <Panel className="flex items-center gap-4 bg-note-soft!">
      <Trophy className="size-14 -rotate-6 self-start rounded-2xl bg-token-yellow p-3 text-token-yellow-on sm:size-20 sm:p-4" />
      <div className="min-w-0 space-y-2">
        <h2 className="text-xl sm:text-2xl">{t("offer")}</h2>
        <p>{t("offerWords")}</p>
        <Button onClick={() => setOpen(true)}>{t("start")}</Button>
      </div>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("start")}>
        <SeasonForm />
      </Dialog>
    </Panel>
  );
}

export function SeasonPanel(): ReactElement | null {
  const { seasons, members } = useCirclePage().circle;
  const running = seasons.find(({ endedAt }) => !endedAt);
  if (running) return <RunningSeason key={running.number} season={running} />;
  return members.length > 1 ? <SeasonOffer /> : null;
}
