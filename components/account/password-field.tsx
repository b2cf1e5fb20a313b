"use client";

import { Eye, EyeOff } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { FieldFrame } from "@/components/ui/field-frame";
import { limits } from "@/lib/contracts/limits";

type Props = { label?: string; name?: string; error?: string; purpose: "current" | "new" };

export function PasswordField({ label = "Password", name = "password", error, purpose }: Props): ReactElement {
  const [shown, setShown] = useState(false);
  const hint = purpose === "new" && `At least ${limits.password.min} characters. A few unrelated words work well.`;
  return (
    <FieldFrame label={label} hint={hint} error={error}>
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
            className="control pr-13!"
          />
          <Button
            variant="quiet"
            size="icon"
            className="absolute inset-y-0 right-0.5 my-auto"
            aria-label="Show what I typed"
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
