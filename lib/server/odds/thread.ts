// The entry of a worker thread. It is bundled on its own, as dist/odds-thread.js.
import { parentPort } from "node:worker_threads";
import { WORK_CAP } from "@/lib/odds/budget";
import { runTask, type Task } from "./tasks";

parentPort?.on("message", (task: Task) => parentPort?.postMessage(runTask(task, WORK_CAP)));
