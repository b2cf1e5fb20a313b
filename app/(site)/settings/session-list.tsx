import type { ReactElement } from "react";
import { ActionButton } from "@/components/account/action-button";
import { LocalTime } from "@/components/ui/local-time";
import type { ListedSession } from "@/lib/server/accounts/overview";
import { endSessionAction } from "./actions";

const words = { browser: { since: "Signed in", end: "Sign out" }, api: { since: "Created", end: "End" } };

export function SessionList({ sessions }: { sessions: ListedSession[] }): ReactElement {
  return (
    <ul className="divide-y-2 divide-line empty:hidden">
      {sessions.map(({ id, kind, label, createdAt, current }) => (
        <li key={id} className="flex flex-wrap items-center gap-x-3 py-2.5">
          <div className="min-w-0 grow basis-24 leading-snug">
            <bdi className="font-bold">{label}</bdi>
            <div className="text-muted text-sm">
              {words[kind].since} <LocalTime at={createdAt} />
            </div>
          </div>
          {current ? (
            <span className="rounded-full bg-good-soft px-3 py-1 font-bold text-sm">This device</span>
          ) : (
            <ActionButton action={endSessionAction} input={{ id }} aria-label={`${words[kind].end} ${label}`}>
              {words[kind].end}
            </ActionButton>
          )}
        </li>
      ))}
    </ul>
  );
}
