import { CalendarDays, Timer, Zap } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ChoiceTile, ChoiceTiles } from "@/components/ui/choice-tiles";
import { Disclosure } from "@/components/ui/disclosure";
import { Select } from "@/components/ui/select";
import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";
import { paces, type Timing } from "@/lib/engine/pace";
import { ruleValues } from "@/lib/engine/rules";
import { formatDuration } from "@/lib/i18n/duration";
import { SectionIcon } from "./section-icon";
import { type SettingsProps, timingOf } from "./settings";

const usualLimits = [5, 15, 30, MINUTE, 5 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY];

const icons = { together: <Zap className="size-7" />, days: <CalendarDays className="size-7" /> };

type Props = SettingsProps & { players: number };

export function PaceDetails({ settings, onChange, players }: Props): ReactElement {
  const t = useTranslations("newGame.timing");
  const locale = useLocale();
  const timing = timingOf(settings, players);
  const { turnLimit, turnsPerRound } = timing;
  const inRounds = timing.order === "rounds";
  const bumping = settings.houseRules.collision === "bump";
  const order = inRounds ? t("rounds", { count: turnsPerRound }) : t("turns");
  const turnLimits = [...new Set([...usualLimits, turnLimit ?? MINUTE])].sort((a, b) => a - b);
  const change = (part: Partial<Timing>): void => onChange({ ownTiming: { ...timing, ...part } });

  function setOrder(typed: string): void {
    const count = ruleValues.turnsPerRound.find((each) => String(each) === typed);
    change({ order: count ? "rounds" : "turns", turnsPerRound: count ?? 1 });
  }

  return (
    <Disclosure
      title={t("title")}
      summary={
        turnLimit === null
          ? t("unlimited", { order })
          : t("limited", { order, limit: formatDuration(locale, turnLimit) })
      }
      icon={<SectionIcon icon={Timer} className="bg-square-4" />}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Select
          label={t("order")}
          hint={bumping ? t("bumpingHint") : t("roundsHint")}
          value={inRounds ? turnsPerRound : "turns"}
          onChange={(event) => setOrder(event.target.value)}
        >
          <option value="turns">{t("turns")}</option>
          {ruleValues.turnsPerRound.map((count) => (
            <option key={count} value={count} disabled={bumping}>
              {t("rounds", { count })}
            </option>
          ))}
        </Select>
        <Select
          label={inRounds ? t("roundLimit") : t("turnLimit")}
          hint={t("limitHint")}
          value={turnLimit ?? ""}
          onChange={(event) => change({ turnLimit: Number(event.target.value) || null })}
        >
          <option value="">{t("noLimit")}</option>
          {turnLimits.map((seconds) => (
            <option key={seconds} value={seconds}>
              {formatDuration(locale, seconds)}
            </option>
          ))}
        </Select>
      </div>
      <p className="text-muted">{settings.ownTiming ? t("fixed") : t("following")}</p>
    </Disclosure>
  );
}

export function PaceSection(props: Props): ReactElement {
  const t = useTranslations("newGame.pace");
  const { settings, onChange } = props;
  return (
    <div className="space-y-2">
      <ChoiceTiles
        legend={<span className="font-display font-semibold text-xl sm:text-2xl">{t("title")}</span>}
        className="sm:grid-cols-2"
      >
        {paces.map((pace) => (
          <ChoiceTile
            key={pace}
            name="pace"
            label={t(`choices.${pace}.name`)}
            hint={t(`choices.${pace}.hint`)}
            picture={icons[pace]}
            checked={settings.pace === pace}
            onChange={() => onChange({ pace, ownTiming: null })}
          />
        ))}
      </ChoiceTiles>
      <PaceDetails {...props} />
    </div>
  );
}
