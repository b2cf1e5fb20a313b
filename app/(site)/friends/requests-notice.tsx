import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { Names } from "@/components/game/names";
import { RefreshOn } from "@/components/site/refresh-on";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { listFriends } from "@/lib/server/friends/list";

/** For home, so that a request doesn't wait unseen on a page that people seldom open. */
export async function FriendRequestsNotice({ viewer }: { viewer: Viewer }): Promise<ReactElement> {
  const t = await getTranslations("friends");
  const { received } = await listFriends(viewer);
  return (
    <>
      <RefreshOn subject="friends" />
      {received.length > 0 && (
        <Notice className="mb-5">
          <Link href="/friends" className="-my-3 block py-3">
            {t.rich("requests", {
              count: received.length,
              who: () => <Names of={received} />,
              link: (words) => <span className="link">{words}</span>,
            })}
          </Link>
        </Notice>
      )}
    </>
  );
}
