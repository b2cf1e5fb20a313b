"use client";

import { Share2 } from "lucide-react";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./button";
import type { ButtonLook } from "./button-style";
import { Dialog } from "./dialog";
import type { Shared } from "./share-panel";
import { Skeleton } from "./skeleton";

const SharePanel = dynamic(() => import("./share-panel").then((module) => module.SharePanel), {
  loading: () => <Skeleton className="h-80" />,
});

type Props = Omit<Shared, "path" | "projected"> &
  ButtonLook & {
    /** Null while there is no link to show. */
    path: string | null;
    label?: ReactNode;
    icon?: ReactNode;
    onOpen?: () => void;
    /** Shown under the link, such as a way to turn it off. */
    children?: ReactNode;
  };

/** The one way to pass on any link. */
export function ShareButton(props: Props): ReactElement {
  const { path, title, message, label, icon, onOpen, children, ...look } = props;
  const [open, setOpen] = useState(false);
  const t = useTranslations("common");
  return (
    <>
      <Button
        {...look}
        onClick={() => {
          setOpen(true);
          onOpen?.();
        }}
      >
        {icon ?? <Share2 />}
        <span className={look.size === "icon" ? "sr-only" : "min-w-0"}>{label ?? t("share")}</span>
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={title}>
        {path && <SharePanel {...{ path, title, message }} />}
        {children && <div className="border-line not-first:mt-3 not-first:border-t-2 not-first:pt-2">{children}</div>}
      </Dialog>
    </>
  );
}
