import { MapPinOff } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function MissingPage(): ReactElement {
  return (
    <EmptyState
      heading="h1"
      icon={<MapPinOff />}
      title="This square isn't on the board"
      action={
        <ButtonLink href="/" variant="accent">
          Back to the start
        </ButtonLink>
      }
    >
      There is no such page, or it belongs to a game that you aren't in. If a friend sent you here, ask for a new link.
    </EmptyState>
  );
}
