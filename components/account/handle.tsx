import type { ReactElement } from "react";

/** "@ada", or "Guest" for someone with no username. */
export function Handle({ username }: { username: string | null }): ReactElement {
  if (username === null) return <>Guest</>;
  return (
    <>
      @<bdi>{username}</bdi>
    </>
  );
}
