// The thread that holds a connection to the SQLite file that `workerData` names.
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { SqliteConnection } from './connection.js';
import type { SqliteRequest } from './messages.js';

/** With this many writes waiting, a commit waits for no more. */
const MOST_WRITES = 64;

/** What a write deletes is gone from the file and its log after this long. */
const EMPTY_LOG_MS = 5000;

const port = parentPort as MessagePort;
const connection = new SqliteConnection(workerData as string);

let emptying: NodeJS.Timeout | undefined;
function emptyLogSoon(): void {
  emptying ??= setTimeout(() => {
    emptying = undefined;
    if (!connection.emptyLog()) emptyLogSoon();
  }, EMPTY_LOG_MS);
}

/** Answers reads as they come, and then commits the writes that came meanwhile. None is reported before all are safe. */
port.on('message', (first: SqliteRequest[]) => {
  const writes: SqliteRequest[] = [];
  for (let requests: SqliteRequest[] | undefined = first; requests;) {
    const reads = requests.filter(({ kind }) => kind !== 'write');
    if (reads.length > 0) port.postMessage(reads.map((read) => connection.answer(read)));
    writes.push(...requests.filter(({ kind }) => kind === 'write'));
    if (writes.length >= MOST_WRITES) break;
    requests = receiveMessageOnPort(port)?.message as SqliteRequest[] | undefined;
  }
  if (writes.length === 0) return;
  port.postMessage(connection.commit(writes));
  connection.checkpoint();
  emptyLogSoon();
});
