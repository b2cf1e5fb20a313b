import { TZDate } from "@date-fns/tz";

/** Times are minutes after local midnight. The hours may run over midnight. */
export type QuietHours = { timeZone: string; quietFrom: number | null; quietUntil: number | null };

/** When the quiet hours around `moment` end, by the clock on the person's wall; null if it isn't a quiet time. */
export function quietHoursEnd({ timeZone, quietFrom, quietUntil }: QuietHours, moment: Date): Date | null {
  if (quietFrom === null || quietUntil === null) return null;
  const local = new TZDate(moment, timeZone);
  const minute = local.getHours() * 60 + local.getMinutes();
  const quiet =
    quietFrom <= quietUntil ? minute >= quietFrom && minute < quietUntil : minute >= quietFrom || minute < quietUntil;
  if (!quiet) return null;
  const day = local.getDate() + (minute < quietUntil ? 0 : 1);
  const end = new TZDate(local.getFullYear(), local.getMonth(), day, 0, quietUntil, timeZone).getTime();
  // On the night the clocks go back an hour comes twice, and its first pass may be behind us already.
  return new Date(end > moment.getTime() ? end : end + 3_600_000);
}
