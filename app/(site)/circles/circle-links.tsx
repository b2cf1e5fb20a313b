import { ChevronRight, Crown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenRow } from "@/components/circles/token-row";
import { Names } from "@/components/game/names";
import { Name } from "@/components/i18n/tags";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { panelStyle } from "@/components/ui/panel";
import type { ListedCircle } from "@/lib/contracts/circles";

export function CircleLinks({ circles }: { circles: ListedCircle[] }): ReactElement {
  const t = useTranslations("circles.lead");
  const common = useTranslations("common");
  return (
    <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,22rem),1fr))] gap-4">
      {circles.map(({ id, name, members, leaders }) => (
        <li key={id} className="min-w-0">
          <Link
            href={`/circles/${id}`}
            className={`${panelStyle} pressable flex h-full items-center gap-3 bg-square-2! p-3 sm:p-4`}
          >
            <TokenRow of={members} most={3} size="size-10" />
            <span className="min-w-0 grow leading-snug">
              <Name className="font-display font-semibold text-xl">{name}</Name>
              <span className="block">
                {leaders.length > 0 && <Crown className="me-1.5 inline size-4.5 fill-token-yellow align-[-0.15em]" />}
                {leaders.length > 0
                  ? t.rich("overall", {
                      count: leaders.length,
                      who: () => <Names of={leaders.map((leader) => ({ name: leader }))} />,
                    })
                  : common("players", { count: members.length })}
              </span>
            </span>
            <ChevronRight className="rtl:-scale-x-100" />
            <LinkProgress />
          </Link>
        </li>
      ))}
    </ul>
  );
}
