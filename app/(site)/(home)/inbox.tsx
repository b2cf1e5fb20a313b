import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CircleLinks } from "@/app/(site)/circles/circle-links";
import { FriendRequestsNotice } from "@/app/(site)/friends/requests-notice";
import { tags } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { GamesPage } from "@/lib/client/games-query";
import type { ListedCircle } from "@/lib/contracts/circles";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { GameShelves } from "./halves";
import { PassAndPlayLink } from "./pass-and-play-link";
import { PlayComputer } from "./play-computer";

/** Every way to begin besides New game, a button each. They come after the games that wait for the viewer. */
function WaysToPlay(): ReactElement {
  return (
    <div className="flex flex-wrap items-start gap-3 max-sm:*:grow">
      <PlayComputer />
      <PassAndPlayLink />
    </div>
  );
}

type Props = { viewer: Viewer; firstPage: GamesPage; circles: ListedCircle[] };

export function Inbox({ viewer, firstPage, circles }: Props): ReactElement {
  const title = useTranslations("circles")("title");
  const t = useTranslations("home");
  return (
    <>
      <div className="mb-4 flex items-center justify-between gap-3 sm:mb-6">
        <h1 className="min-w-0 text-2xl sm:text-4xl">{t.rich("hello", { name: viewer.name, ...tags })}</h1>
        <ButtonLink
          href="/new"
          variant={firstPage.waiting > 0 ? "plain" : "accent"}
          className="shrink-0 max-sm:px-3 max-sm:text-base"
        >
          <Plus /> {t("newGame")}
        </ButtonLink>
      </div>
      <FriendRequestsNotice viewer={viewer} />
      <GameShelves viewerId={viewer.id} firstPage={firstPage}>
        {circles.length > 0 && (
          <section aria-label={title}>
            <h2 className="mb-2.5 text-xl sm:text-2xl">{title}</h2>
            <CircleLinks circles={circles} />
          </section>
        )}
        <WaysToPlay />
      </GameShelves>
      <Notice className="mt-8">
        {viewer.username === null &&
          t.rich("guest", {
            link: (words) => (
              <Link href="/sign-up" className="link">
                {words}
              </Link>
            ),
          })}
      </Notice>
    </>
  );
}
