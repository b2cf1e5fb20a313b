"use client";

import { Share2 } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./button";
import type { ButtonLook } from "./button-style";
import { Dialog } from "./dialog";
import type { Shared } from "./share-panel";
import { Skeleton } from "./skeleton";

const SharePanel = dynamic(() => import("./share-panel").then((module) => module.SharePanel), {
  loading: () => <Skeleton className="h-80" />,
});

type Props = Shared &
  ButtonLook & {
    label?: string;
    icon?: ReactNode;
    /** Shown under the link, such as a way to turn it off. */
    children?: ReactNode;
  };

/** The one way to pass on any link. */
export function ShareButton({ path, title, message, label = "Share", icon, children, ...look }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {icon ?? <Share2 />}
        <span className={look.size === "icon" ? "sr-only" : "min-w-0"}>{label}</span>
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={title}>
        <SharePanel path={path} title={title} message={message} />
        {children && <div className="mt-4 border-line border-t-2 pt-3">{children}</div>}
      </Dialog>
    </>
  );
}
