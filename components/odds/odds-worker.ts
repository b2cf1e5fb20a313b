// The entry of a Web Worker, so that no page waits for its odds.
import { answer, type Question } from "./questions";

addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
