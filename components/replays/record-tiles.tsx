import { Rocket, Worm, Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import type { RecordKind } from "@/lib/circles/feats";
import { recordKinds } from "@/lib/contracts/groups";
import type { TokenLook } from "@/lib/contracts/tokens";

const looks = {
  fastest: { Icon: Zap, paint: "bg-square-1" },
  snake: { Icon: Worm, paint: "bg-square-2" },
  comeback: { Icon: Rocket, paint: "bg-square-5" },
};

const tile = "flex h-full items-center gap-x-3 gap-y-1 rounded-2xl p-3 leading-tight sm:flex-col sm:text-center";

/** A circle's record names its holder, and a personal one doesn't. */
type Held = { kind: RecordKind; value: number; gameId: string; seq: number; name?: string; token?: TokenLook };

/** Each leads to its move in a replay. `none` is said of a record that has yet to be set. */
export function RecordTiles({ records, none }: { records: readonly Held[]; none: string }): ReactElement {
  const t = useTranslations("circles.records");
  return (
    <ul className="grid gap-3 sm:grid-cols-3">
      {recordKinds.map((kind) => {
        const record = records.find((held) => held.kind === kind);
        const { Icon, paint } = looks[kind];
        const words = (
          <>
            <Icon className="size-8" />
            <span className="grow">
              <span className="block font-bold text-sm">{t(`kinds.${kind}.title`)}</span>
              <span className={record ? "font-display font-semibold text-xl leading-tight" : "text-sm"}>
                {record ? t(`kinds.${kind}.value`, { count: record.value }) : none}
              </span>
            </span>
          </>
        );
        return (
          <li key={kind} className="min-w-0">
            {record ? (
              <Link href={`/games/${record.gameId}/replay?move=${record.seq}`} className={`${tile} pressable ${paint}`}>
                {words}
                {record.name && record.token && (
                  <span className="flex min-w-0 items-center gap-1.5 font-bold wrap-anywhere max-sm:max-w-2/5">
                    <TokenIcon token={record.token} name={record.name} className="size-7" />
                    <Name>{record.name}</Name>
                  </span>
                )}
                <LinkProgress />
              </Link>
            ) : (
              <div className={`${tile} border-2 border-line border-dashed text-muted`}>{words}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
