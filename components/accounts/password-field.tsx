"use client";

import { Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { FieldFrame } from "@/components/ui/field-frame";
import { limits } from "@/lib/contracts/limits";

type Props = { label?: string; name?: string; error?: string; purpose: "current" | "new" };

export function PasswordField({ label, name = "password", error, purpose }: Props): ReactElement {
  const t = useTranslations("auth.fields");
  const [shown, setShown] = useState(false);
  const hint = purpose === "new" && t("passwordHint", { min: limits.password.min });
  return (
    <FieldFrame label={label ?? t("password")} hint={hint} error={error}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            name={name}
            type={shown ? "text" : "password"}
            autoComplete={`${purpose}-password`}
            autoCapitalize="none"
            spellCheck={false}
            required
            className="control pe-13!"
          />
          <Button
            variant="quiet"
            size="icon"
            className="absolute inset-y-0 end-0.5 my-auto"
            aria-label={t("show")}
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
          >
            {shown ? <EyeOff /> : <Eye />}
          </Button>
        </div>
      )}
    </FieldFrame>
  );
}
