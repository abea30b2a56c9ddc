import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field, FormBody } from '../standin/rules/form.js';
import { Markdown } from './markdown/markdown.js';
import { Menu, preselected } from './menu.js';
import { useProblem } from './problem.js';
import { useRoom } from './room.js';

const PARAGRAPH = 2;

type Answer = string | string[];

interface InputProps {
  readonly field: Field;
  readonly answer: Answer | undefined;
  readonly onAnswer: (answer: Answer) => void;
}

function Input({ field: { label, description, component: input }, answer, onAnswer }: InputProps): VNode {
  const id = useId();
  let control: VNode;
  if ('options' in input) {
    control = (
      <Menu select={input} label={label} values={[answer ?? preselected(input)].flat()} onChoose={onAnswer} />
    );
  } else {
    const props = {
      id,
      value: String(answer ?? input.value ?? ''),
      placeholder: input.placeholder,
      required: input.required,
      minLength: input.min_length,
      maxLength: input.max_length,
      autocomplete: 'off',
      spellcheck: false,
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onAnswer(currentTarget.value),
    };
    control = Number(input.style) === PARAGRAPH ? <textarea rows={4} {...props} /> : <input {...props} />;
  }
  return (
    <div class="input">
      <label for={id} class={input.required === false ? '' : 'required'}>
        {label}
      </label>
      {description && <small>{description}</small>}
      {control}
    </div>
  );
}

/** A form that the bot opened, over the channel. It stays open, with what was typed, if sending it fails. */
export function Form({ form, onClose }: { form: FormBody; onClose: () => void }): VNode {
  const { act } = useRoom();
  const dialog = useRef<HTMLDialogElement>(null);
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useProblem();
  useLayoutEffect(() => {
    // A dialog hands the focus back when it closes, but in Chromium not the caret. The page hands back both.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    dialog.current?.showModal();
  }, []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    const outcome = await act({ kind: 'submit', answers });
    setSending(false);
    setProblem(outcome.problem);
    if (!outcome.problem) onClose();
  }

  // A dialog's `close` event comes a frame late, and keys pressed until then would go nowhere. `cancel` comes with
  // Escape itself, though a browser may leave it out.
  return (
    <dialog class="form" ref={dialog} aria-label={form.title} onCancel={onClose} onClose={onClose}>
      <form onSubmit={(event) => void submit(event)}>
        <h2>
          <img src="/icon.svg" alt="" />
          {form.title}
        </h2>
        {form.components.map((it, index) =>
          'component' in it ? (
            <Input
              key={index}
              field={it}
              answer={answers[it.component.custom_id]}
              onAnswer={(answer) => setAnswers((before) => ({ ...before, [it.component.custom_id]: answer }))}
            />
          ) : (
            <Markdown key={index} text={it.content} dialect="full" />
          ),
        )}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <footer>
          <button type="button" class="button secondary" onClick={onClose}>
            Cancel
          </button>
          <button class="button primary">Submit</button>
        </footer>
      </form>
    </dialog>
  );
}
