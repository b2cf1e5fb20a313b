import { FileUp } from "lucide-react";
import type { ReactElement } from "react";
import { buttonStyle } from "@/components/ui/button-style";

export function FileButton({ onChoose }: { onChoose: (file: File) => void }): ReactElement {
  const focusStyle = "has-focus-visible:outline-3 has-focus-visible:outline-focus has-focus-visible:outline-offset-2";
  return (
    <label className={buttonStyle({ className: `relative w-full ${focusStyle}` })}>
      <FileUp /> Choose a file
      <input
        type="file"
        className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // So that the same file can be chosen again after it is fixed.
          target.value = "";
        }}
      />
    </label>
  );
}
