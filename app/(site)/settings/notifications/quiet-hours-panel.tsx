"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { Panel } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { useFollowing } from "@/components/ui/use-following";
import { useForm } from "@/components/ui/use-form";
import type { NotificationSettings } from "@/lib/contracts/notifications";
import { setQuietHoursAction } from "./actions";

type Props = Pick<NotificationSettings, "timeZone" | "quietFrom" | "quietUntil"> & { timeZones: string[] };

function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function QuietHoursPanel({ timeZone, quietFrom, quietUntil, timeZones }: Props): ReactElement {
  const t = useTranslations("settings.quiet");
  const router = useRouter();
  const [hours, setHours] = useFollowing({
    timeZone,
    quiet: quietFrom !== null,
    from: clockTime(quietFrom ?? 22 * 60),
    until: clockTime(quietUntil ?? 7 * 60),
  });
  const { quiet, from, until } = hours;
  const change = (part: Partial<typeof hours>): void => setHours({ ...hours, ...part });
  const form = useForm(
    () =>
      setQuietHoursAction({
        timeZone: hours.timeZone,
        quietFrom: quiet ? from : null,
        quietUntil: quiet ? until : null,
      }),
    router.refresh,
  );
  return (
    <Panel title={t("title")}>
      <form {...form.props} className="flex flex-col gap-4">
        <Select
          label={t("zone")}
          name="timeZone"
          translate="no"
          value={hours.timeZone}
          onChange={({ target }) => change({ timeZone: target.value })}
          error={form.errorFor("timeZone")}
        >
          {timeZones.map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll("_", " ")}
            </option>
          ))}
        </Select>
        <Switch
          label={t("sleep")}
          hint={t("hint")}
          checked={quiet}
          onChange={({ target }) => change({ quiet: target.checked })}
        />
        {quiet && (
          <div className="grid gap-4 min-[24rem]:grid-cols-2">
            <Field
              label={t("from")}
              name="quietFrom"
              type="time"
              required
              value={from}
              onChange={({ target }) => change({ from: target.value })}
              error={form.errorFor("quietFrom")}
            />
            <Field
              label={t("until")}
              name="quietUntil"
              type="time"
              required
              value={until}
              onChange={({ target }) => change({ until: target.value })}
              error={form.errorFor("quietUntil")}
            />
          </div>
        )}
        <FormEnd form={form} done={t("saved")} className="sm:self-start">
          {t("save")}
        </FormEnd>
      </form>
    </Panel>
  );
}
