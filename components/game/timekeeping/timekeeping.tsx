import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, useOptimistic } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import { serverNow } from "@/lib/client/server-clock";
import type { Game } from "@/lib/contracts/game";
import type { TimekeepingInput } from "@/lib/contracts/game-inputs";
import { MINUTE } from "@/lib/contracts/limits";
import type { Result } from "@/lib/contracts/result";
import { policyOf } from "@/lib/games/policy";
import { formatDuration } from "@/lib/i18n/duration";

type Props = { game: Game; set: (input: TimekeepingInput) => Promise<Result<unknown>> };

const USUAL_SECONDS = [10 * MINUTE, 20 * MINUTE, 30 * MINUTE];

/** The host's choices for a game that has to fit a slot: its end time, and whether latecomers may join. */
export function Timekeeping({ game, set }: Props): ReactElement {
  const t = useTranslations("groups.time");
  const locale = useLocale();
  const { id: gameId, endsAt } = game;
  const { run, error } = useAction();
  const [latecomers, setLatecomers] = useOptimistic(game.latecomers);
  const form = useForm(({ endsAt: typed = "" }) => set({ gameId, endsAt: new Date(typed).toISOString() }));
  const endIn = (seconds: number | null): void =>
    run(() => set({ gameId, endsAt: seconds ? new Date(serverNow() + seconds * 1000).toISOString() : null }));
  return (
    <div className="grid gap-4">
      <p role="status" className="text-lg">
        {endsAt ? t.rich("set", { time: () => <LocalTime at={endsAt} className="font-bold" /> }) : t("unset")}
      </p>
      <fieldset className="flex min-w-0 flex-wrap gap-2 *:grow">
        <legend className="mb-1.5 font-bold">{t("fromNow")}</legend>
        {USUAL_SECONDS.map((seconds) => (
          <Button key={seconds} size="small" onClick={() => endIn(seconds)}>
            {formatDuration(locale, seconds)}
          </Button>
        ))}
      </fieldset>
      <form {...form.props} className="grid gap-2">
        <Field name="endsAt" type="datetime-local" required label={t("at")} error={form.errorFor("endsAt")} />
        <div className="flex flex-wrap gap-2 *:grow">
          <Button type="submit" size="small" pending={form.pending}>
            {t("save")}
          </Button>
          {endsAt && (
            <Button size="small" variant="quiet" onClick={() => endIn(null)}>
              {t("clear")}
            </Button>
          )}
        </div>
      </form>
      <Notice tone="error">{error ?? form.error}</Notice>
      {game.rules.order === "rounds" && policyOf(game.origin).invitesLatecomers && (
        <Switch
          className="border-line border-t-2 pt-2"
          label={t("latecomers")}
          hint={t("latecomersHint")}
          checked={latecomers}
          onChange={({ target: { checked } }) =>
            run(() => {
              setLatecomers(checked);
              return set({ gameId, latecomers: checked });
            })
          }
        />
      )}
    </div>
  );
}
