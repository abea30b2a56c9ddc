import type { MessagePort } from 'node:worker_threads';
import type { Phrase } from '../language/phrase.js';

/** Tells the person who is waiting how far a task has come. */
export type Progress = (line: Phrase) => void;

/** A function that runs in a worker. What it takes and gives is copied between threads, so is plain data. */
export type Task = (input: never, progress: Progress) => unknown;

/** What a worker is asked to do: call the export `name` of the module at the URL `tasks`. */
export interface Order {
  readonly tasks: string;
  readonly name: string;
  readonly input: unknown;
  readonly progressPort: MessagePort;
}

/** What a worker answers. An error loses its class between threads, so a `Mistake` travels as its phrase. */
export type TaskResult = { readonly value: unknown } | { readonly mistake: Phrase };
