import type { ReactElement } from "react";
import type { JumpShape } from "./arrange";
import { Ladder } from "./ladder";
import { PlainJump } from "./plain-jump";
import { Snake } from "./snake";

export function JumpArt({ shape, plain = false }: { shape: JumpShape; plain?: boolean }): ReactElement {
  if (plain) return <PlainJump shape={shape} />;
  return shape.kind === "snake" ? <Snake shape={shape} /> : <Ladder shape={shape} />;
}
