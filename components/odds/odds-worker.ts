// The entry of a Web Worker, so that no page waits for its odds.
import { answer, type OddsRequest } from "./questions";

addEventListener("message", ({ data }: MessageEvent<OddsRequest>) => {
  // A rejection alone would never reach the page, which would wait for ever.
  answer(data).then((reply) => postMessage(reply), reportError);
});
