import { headers } from "next/headers";
import type { ReactElement } from "react";
import { nonceOf } from "@/lib/web/prepare-request";

/** A script that is part of the page, and so runs before any script file has arrived. */
export async function InlineScript({ children }: { children: string }): Promise<ReactElement> {
  return (
    <script nonce={nonceOf(await headers())} suppressHydrationWarning>
      {children}
    </script>
  );
}
