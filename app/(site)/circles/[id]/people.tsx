import { Baby, Moon, Sun } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { useNow } from "@/components/game/use-now";
import { Name, tags } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Panel } from "@/components/ui/panel";
import { RenameForm } from "@/components/ui/rename-form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { hasGamesToCome } from "@/lib/circles/seasons";
import type { CircleMember } from "@/lib/contracts/circles";
import { addChildAction } from "../actions";
import { useCirclePage } from "./circle-context";
import { MemberMenu } from "./member-menu";

const WAKING_HOURS = { from: 7, until: 21 };

function Clock({ now, timeZone }: { now: number; timeZone: string }): ReactElement {
  const t = useTranslations("circles.people");
  const time = useFormatter().dateTime(now, { timeStyle: "short", numberingSystem: "latn", timeZone });
  const hour = Number(new Date(now).toLocaleString("en", { hour: "numeric", hourCycle: "h23", timeZone }));
  const day = hour >= WAKING_HOURS.from && hour < WAKING_HOURS.until;
  return (
    <span
      className={`flex shrink-0 items-center gap-1 rounded-full px-2 py-1 font-bold text-sm ${day ? "bg-square-1" : "bg-square-4"}`}
    >
      {day ? <Sun className="size-4" /> : <Moon className="size-4" />}
      <span className="sr-only">{t("localTime")}</span> <time>{time}</time>
    </span>
  );
}

function Person({ member, now }: { member: CircleMember; now: number | null }): ReactElement {
  const t = useTranslations("circles.people");
  const { circle } = useCirclePage();
  // A menu is of no use without the page's script, and forty of them take the server long to draw.
  const hydrated = useHydrated();
  const { name, token, userId, child, timeZone, sitsOut } = member;
  const holder = circle.members.find((other) => other.userId === userId && !other.child);
  return (
    <li className="flex min-h-13 flex-wrap items-center gap-x-2">
      <TokenIcon token={token} name={name} className={`size-9 ${sitsOut ? "opacity-45" : ""}`} />
      <div className="min-w-0 flex-1 py-1 leading-tight">
        <Name className="font-display font-semibold text-lg leading-tight">{name}</Name>
        <p className="text-muted text-sm leading-tight">
          {child ? holder && t.rich("child", { name: holder.name, ...tags }) : userId === circle.ownerId && t("owner")}
        </p>
        {sitsOut && (
          <p className="font-bold text-accent-ink text-sm leading-tight">
            {t("sitsOut", { of: hasGamesToCome(circle.seasons[0]) ? "season" : "circle" })}
          </p>
        )}
      </div>
      {now !== null && timeZone && <Clock now={now} timeZone={timeZone} />}
      {hydrated ? <MemberMenu member={member} /> : <span className="w-11" />}
    </li>
  );
}

export function People(): ReactElement {
  const t = useTranslations("circles.people");
  const { circle, circleId, show } = useCirclePage();
  const now = useNow(15_000);
  const [adding, setAdding] = useState(false);
  const households = circle.members.flatMap((member) =>
    member.child ? [] : [member, ...circle.members.filter(({ child, userId }) => child && userId === member.userId)],
  );
  return (
    <Panel title={t("title")} aria-label={t("title")}>
      <ul className="mb-3">
        {households.map((member) => (
          <Person key={member.id} member={member} now={now} />
        ))}
      </ul>
      <Button size="small" onClick={() => setAdding(true)}>
        <Baby /> {t("addChild")}
      </Button>
      <Dialog open={adding} onClose={() => setAdding(false)} title={t("addChild")}>
        <p className="mb-3 text-lg">{t("addChildWords")}</p>
        <RenameForm
          label={t("childName")}
          name=""
          rename={(name, attempt) => show(addChildAction({ circleId, name }, attempt))}
          onDone={() => setAdding(false)}
        />
      </Dialog>
    </Panel>
  );
}
