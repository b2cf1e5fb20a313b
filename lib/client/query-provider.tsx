"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";

export function makeQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // A device without internet can still reach a server on itself, so always try.
        networkMode: "always",
        refetchOnReconnect: true,
        // The next poll is the retry.
        retry: false,
        // Each page arrives with its own data, and nothing should outlive a sign-out.
        gcTime: 0,
      },
    },
  });
}

export function QueryProvider({ children }: { children: ReactNode }): ReactElement {
  const [client] = useState(makeQueryClient);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
