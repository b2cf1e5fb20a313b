import type { ReactElement } from "react";
import { currentPasskeySite } from "@/lib/web/passkey-action";
import { currentProvider } from "@/lib/web/provider";
import { PasskeyButton, ProviderButton } from "./sign-in-buttons";

/** The ways to sign in that need no typing, as far as they work at this address. The provider comes back to `next`. */
export async function OneTapSignIn({
  next,
  className = "",
}: {
  next: string;
  className?: string;
}): Promise<ReactElement> {
  const [site, provider] = await Promise.all([currentPasskeySite(), currentProvider()]);
  return (
    <div className={`flex flex-col gap-3 empty:hidden ${className}`}>
      {site && <PasskeyButton />}
      {provider && <ProviderButton name={provider.name} next={next} />}
    </div>
  );
}
