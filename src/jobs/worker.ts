import { Mistake } from '../language/mistake.js';
import type { Order, TaskResult, Task } from './protocol.js';

/** The entry of every worker thread: runs one task. */
export default async function work({ tasks, name, input, progressPort }: Order): Promise<TaskResult> {
  try {
    const task = ((await import(tasks)) as Partial<Record<string, Task>>)[name];
    if (!task) throw new Error(`${tasks} exports no task named ${name}.`);
    return { value: await task(input as never, (line) => progressPort.postMessage(line)) };
  } catch (error) {
    if (error instanceof Mistake) return { mistake: error.phrase };
    throw error;
  } finally {
    progressPort.close();
  }
}
