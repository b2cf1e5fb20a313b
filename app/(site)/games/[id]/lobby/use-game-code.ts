import { useQuery } from "@tanstack/react-query";
import { readCodeAction } from "./actions";

/** The code that stands for the invite link. A new link has a new one. */
export function useGameCode(gameId: string, linkToken: string | null): string | null {
  const { data } = useQuery({
    queryKey: ["code", linkToken],
    queryFn: async () => {
      const code = await readCodeAction({ gameId });
      if (!code.ok) throw new Error(code.error.code);
      return code.value;
    },
    enabled: linkToken !== null,
    staleTime: Number.POSITIVE_INFINITY,
    retry: 5,
  });
  return data ?? null;
}
