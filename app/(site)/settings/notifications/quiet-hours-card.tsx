"use client";

import { type ReactElement, useState } from "react";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { useForm } from "@/components/ui/use-form";
import type { NotificationSettings } from "@/lib/contracts/notifications";
import { setQuietHoursAction } from "./actions";

type Props = Pick<NotificationSettings, "timeZone" | "quietFrom" | "quietUntil"> & { timeZones: string[] };

function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function QuietHoursCard({ timeZone, quietFrom, quietUntil, timeZones }: Props): ReactElement {
  const [quiet, setQuiet] = useState(quietFrom !== null);
  const form = useForm((values) =>
    setQuietHoursAction({
      timeZone: values.timeZone ?? timeZone,
      quietFrom: values.quietFrom ?? null,
      quietUntil: values.quietUntil ?? null,
    }),
  );
  return (
    <Card title="Quiet hours">
      <form {...form.props} className="flex flex-col gap-4">
        <Select label="Time zone" name="timeZone" defaultValue={timeZone} error={form.errorFor("timeZone")}>
          {timeZones.map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll("_", " ")}
            </option>
          ))}
        </Select>
        <Switch
          label="Let me sleep"
          hint="No alerts in these hours, and a turn limit of an hour or more waits until you are up."
          checked={quiet}
          onChange={(event) => setQuiet(event.target.checked)}
        />
        {quiet && (
          <div className="grid gap-4 min-[24rem]:grid-cols-2">
            <Field
              label="From"
              name="quietFrom"
              type="time"
              required
              defaultValue={clockTime(quietFrom ?? 22 * 60)}
              error={form.errorFor("quietFrom")}
            />
            <Field
              label="Until"
              name="quietUntil"
              type="time"
              required
              defaultValue={clockTime(quietUntil ?? 7 * 60)}
              error={form.errorFor("quietUntil")}
            />
          </div>
        )}
        <FormEnd form={form} done="Saved." className="sm:self-start">
          Save
        </FormEnd>
      </form>
    </Card>
  );
}
