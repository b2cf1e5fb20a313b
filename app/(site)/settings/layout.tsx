import type { ReactElement, ReactNode } from "react";
import { Messages } from "@/app/messages";
import type { WaysToConfirm } from "@/lib/contracts/credentials";
import { hasConfirmation } from "@/lib/server/accounts/confirmation";
import { readSignInMethods } from "@/lib/server/accounts/sign-in-methods";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { currentPasskeySite } from "@/lib/web/passkey-action";
import { currentProvider } from "@/lib/web/provider";
import { currentViewer } from "@/lib/web/viewer";
import { WaysToConfirmProvider } from "./confirmed-form";

async function readWays(viewer: Viewer): Promise<WaysToConfirm> {
  const { password, passkeys, connected } = await readSignInMethods(viewer.id, await currentPasskeySite());
  return {
    password: password !== "none",
    passkey: passkeys.some(({ worksHere }) => worksHere),
    provider: (connected && (await currentProvider())?.name) || null,
    confirmed: await hasConfirmation(viewer),
  };
}

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const viewer = await currentViewer();
  return (
    <Messages of="settings">
      {viewer?.username ? (
        <WaysToConfirmProvider ways={await readWays(viewer)}>{children}</WaysToConfirmProvider>
      ) : (
        children
      )}
    </Messages>
  );
}
