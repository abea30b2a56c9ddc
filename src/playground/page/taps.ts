import { useLayoutEffect, useState } from 'preact/hooks';
import type { Completion, Post } from '../protocol.js';
import type { Control } from '../standin/rules/message.js';
import { useProblem } from './problem.js';
import { useRoom } from './room.js';

/** A press of a button or a choice in a select, with the control as it was drawn then. */
interface Tap {
  readonly control: Control;
  readonly values: string[];
}

/** The taps on one message that are still to be answered. */
interface Taps {
  readonly waiting: boolean;
  readonly problem: string | undefined;
  readonly tap: (control: Control, values?: string[]) => void;
}

const captionOf = (it: Control): string =>
  'style' in it ? `${it.emoji?.name} ${it.label}` : `${it.placeholder}`;

/** The control that a tap was meant for, if the message still has it. An edit may have given it another id. */
function meant({ control }: Tap, { rows }: Post): Control | undefined {
  const controls = rows.flatMap(({ components }): Control[] => components);
  return (
    controls.find((it) => it.custom_id === control.custom_id) ??
    controls.find((it) => captionOf(it) === captionOf(control))
  );
}

/** Sends a message's taps one at a time, each to the message as the one before left it. */
export function useTaps(post: Post): Taps {
  const { act } = useRoom();
  const [queue, setQueue] = useState<readonly Tap[]>([]);
  const [problem, setProblem] = useProblem();
  const [next] = queue;

  async function send(tap: Tap): Promise<Completion> {
    const control = meant(tap, post);
    if (!control?.custom_id || control.disabled) return {};
    return act({ kind: 'use', post: post.id, customId: control.custom_id, values: tap.values });
  }

  useLayoutEffect(() => {
    if (!next) return;
    void send(next).then((outcome) => {
      setProblem(outcome.problem);
      setQueue((taps) => (outcome.problem || outcome.form ? [] : taps.slice(1)));
    });
  }, [next]);

  return {
    waiting: next !== undefined,
    problem,
    tap: (control, values = []) => setQueue((taps) => [...taps, { control, values }]),
  };
}
