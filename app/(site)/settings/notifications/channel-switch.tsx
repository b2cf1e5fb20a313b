import { type ReactElement, useState } from "react";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import type { Channel } from "@/lib/contracts/notifications";
import { setChannelAction } from "./actions";

type Props = { channel: Channel; on: boolean; label: string; hint?: string };

export function ChannelSwitch({ channel, on, label, hint }: Props): ReactElement {
  const [saved, setSaved] = useState(on);
  const { run, pending, error } = useAction();
  function toggle(): void {
    if (!pending)
      run(
        () => setChannelAction({ channel, on: !saved }),
        () => setSaved(!saved),
      );
  }
  return <Switch label={label} hint={hint} error={error} checked={pending ? !saved : saved} onChange={toggle} />;
}
