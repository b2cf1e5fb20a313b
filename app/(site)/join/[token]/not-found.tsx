import { Link2Off } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export default function DeadInvite(): ReactElement {
  return (
    <EmptyState
      heading="h1"
      icon={<Link2Off />}
      title="This invite link doesn't work"
      action={<ButtonLink href="/">Back to the start</ButtonLink>}
    >
      The host may have turned it off, or part of it is missing. Ask them for a new one.
    </EmptyState>
  );
}
