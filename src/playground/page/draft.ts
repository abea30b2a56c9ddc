import { useRef, useState } from 'preact/hooks';
import type { Example } from '../protocol.js';
import { parseLine } from '../standin/typing.js';
import { assign, filesOf, typing, type Attachment } from './attachments.js';
import { useProblem } from './problem.js';
import { useRoom } from './room.js';

/** The command that the visitor is putting together. */
export interface Draft {
  readonly attachments: readonly Attachment[];
  /** Why the last attempt to send failed. */
  readonly problem: string | undefined;
  /** The line that this person sent last. */
  readonly previous: string;
  readonly write: (line: string) => void;
  readonly attach: (files: readonly File[], option?: string) => void;
  readonly remove: (file: File) => void;
  readonly send: () => Promise<void>;
  readonly tryExample: (example: Example) => Promise<void>;
}

/** Holds the files that go with `line`, and sends the two. A draft that could not be sent comes back whole. */
export function useDraft(line: string, setLine: (line: string) => void): Draft {
  const { scene, act, compose } = useRoom();
  const [files, setFiles] = useState<readonly Attachment[]>([]);
  const [problem, setProblem] = useProblem();
  const previous = useRef(new Map<string, string>());
  const attachments = assign(files, parseLine(line, scene.usages)?.usage);
  const untouched = useRef(true);
  untouched.current = line === '' && files.length === 0;

  async function run(text: string, attached: Attachment[] | Promise<Attachment[]>): Promise<boolean> {
    const outcome = await Promise.resolve(attached)
      .then((ready) => typing(text, ready))
      .then(act, (error: Error) => ({ problem: error.message }));
    setProblem(outcome.problem);
    return outcome.problem === undefined;
  }

  return {
    attachments,
    problem,
    previous: previous.current.get(scene.me.id) ?? '',
    write(text) {
      setProblem(undefined);
      setLine(text);
    },
    attach(added, option = '') {
      setProblem(undefined);
      setFiles([...files, ...added.map((file, index) => ({ file, option: index === 0 ? option : '' }))]);
      compose(line || '/');
    },
    remove(file) {
      setProblem(undefined);
      setFiles(files.filter((it) => it.file !== file));
      compose(line);
    },
    async send() {
      if (line.trim() === '' && files.length === 0) return;
      previous.current.set(scene.me.id, line);
      setLine('');
      setFiles([]);
      if ((await run(line, attachments)) || !untouched.current) return;
      setLine(line);
      setFiles(files);
    },
    async tryExample(example) {
      await run(example.line, filesOf(example));
    },
  };
}
