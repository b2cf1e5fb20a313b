// The parts of the overview that only tell.
import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Name } from "@/components/i18n/tags";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { Figures, RunningGame, SiteTrouble, Storage } from "@/lib/server/owner/overview";

const tiles = { accounts: "bg-square-1", guests: "bg-square-2", running: "bg-square-3", lobbies: "bg-square-4" };

/** Text of the computer's own, such as a path or an error, which is in no reader's language. */
function Verbatim({ children }: { children: ReactNode }): ReactElement {
  return (
    <code dir="ltr" translate="no" className="mt-1 block font-normal text-sm wrap-anywhere">
      {children}
    </code>
  );
}

export function Troubles({ troubles }: { troubles: SiteTrouble[] }): ReactElement[] {
  const t = useTranslations("owner.troubles");
  return troubles.map(({ name, cause }) => (
    <Notice key={name} tone="error">
      {t(name)}
      {cause && <Verbatim>{cause}</Verbatim>}
    </Notice>
  ));
}

export function FigureTiles({ figures }: { figures: Figures }): ReactElement {
  const t = useTranslations("owner");
  const format = useFormatter();
  return (
    <dl className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      {(Object.keys(tiles) as (keyof Figures)[]).map((name) => (
        <div key={name} className={`flex flex-col-reverse justify-end rounded-card px-4 py-3 ${tiles[name]}`}>
          <dt className="font-bold leading-tight">{t(`figures.${name}`)}</dt>
          <dd className="font-display font-semibold text-3xl">{format.number(figures[name])}</dd>
        </div>
      ))}
    </dl>
  );
}

export function formatBytes(format: ReturnType<typeof useFormatter>, bytes: number): string {
  const [unit, each] = bytes < 1e6 ? ["kilobyte", 1e3] : bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  return format.number(bytes / each, { style: "unit", unit, maximumSignificantDigits: 3 });
}

export function StoragePanel({ storage: { databaseBytes, freeBytes, backups } }: { storage: Storage }): ReactElement {
  const t = useTranslations("owner.storage");
  const format = useFormatter();
  const size = (bytes: number): string => formatBytes(format, bytes);
  const { last } = backups;
  const facts = [
    { label: t("last"), value: last ? <LocalTime at={last.at} format="relative" /> : t("none") },
    { label: t("kept", { count: backups.count }), value: last && size(backups.bytes) },
    { label: t("database"), value: size(databaseBytes) },
    { label: t("free"), value: freeBytes !== null && size(freeBytes) },
  ].filter(({ value }) => value);
  return (
    <Panel title={t("title")}>
      <dl className="divide-y-2 divide-line">
        {facts.map(({ label, value }) => (
          <div key={label} className="flex justify-between gap-4 py-2">
            <dt>{label}</dt>
            <dd className="text-end font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-2 text-muted">
        {backups.daily ? t("daily") : t("notDaily")}
        {last && <Verbatim>{last.path}</Verbatim>}
      </p>
    </Panel>
  );
}

export function GamesPanel({ games }: { games: RunningGame[] }): ReactElement {
  const t = useTranslations("owner.games");
  return (
    <Panel title={t("title")}>
      {games.length === 0 && <p className="text-muted">{t("none")}</p>}
      <ul className="divide-y-2 divide-line">
        {games.map(({ id, host, players, moves, createdAt }) => (
          <li key={id} className="flex flex-wrap items-baseline justify-between gap-x-4 py-2">
            <span className="min-w-0 truncate font-bold">{host ? <Name>{host}</Name> : t("noHost")}</span>
            <span className="text-muted">
              {t("size", { players, moves })} · <LocalTime at={createdAt} format="relative" />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
