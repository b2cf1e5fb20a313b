import { compileMessages } from "../scripts/messages.mjs";

export default function setup() {
  compileMessages();
}
