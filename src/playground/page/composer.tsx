import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useChoices } from './choices.js';
import { useDraft } from './draft.js';
import { useDrop } from './drop.js';
import { Icon } from './icon.js';
import { useRoom } from './room.js';
import { suggest, type Suggestion } from './suggest.js';
import { Suggestions } from './suggestions.js';
import { Tray } from './tray.js';

interface ComposerProps {
  readonly line: string;
  readonly setLine: (line: string) => void;
  readonly input: RefObject<HTMLInputElement | null>;
}

/** The message box, with the examples, suggestions and attached files above it. */
export function Composer({ line, setLine, input }: ComposerProps): VNode {
  const { scene } = useRoom();
  const draft = useDraft(line, setLine);
  const dragging = useDrop(draft.attach);
  const choices = useChoices(line);
  const picker = useRef<HTMLInputElement>(null);
  const pickingFor = useRef('');
  const [hidden, setHidden] = useState(false);
  const [arrowed, setArrowed] = useState<number>();

  const attached = draft.attachments.map(({ option }) => option);
  const offer = hidden || draft.problem ? undefined : suggest(line, scene.usages, scene, attached, choices);
  const suggestions = offer?.suggestions ?? [];
  const active = arrowed ?? (offer?.unfinished && suggestions.length > 0 ? 0 : -1);

  useLayoutEffect(() => {
    input.current?.focus();
    // A slash starts a command from anywhere but a form.
    const onSlash = ({ key }: KeyboardEvent): void => {
      if (key === '/' && !document.querySelector('dialog[open]')) input.current?.focus();
    };
    addEventListener('keydown', onSlash);
    return () => removeEventListener('keydown', onSlash);
  }, [input]);
  useLayoutEffect(() => {
    setArrowed(undefined);
    setHidden(false);
  }, [line, attached.length]);

  function pick(option: string): void {
    pickingFor.current = option;
    picker.current?.click();
  }

  function take(suggestion: Suggestion): void {
    draft.write(suggestion.line);
    if (suggestion.attach) pick(suggestion.attach);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const count = suggestions.length;
    const chosen = suggestions[key === 'Tab' ? Math.max(active, 0) : active];
    if (isComposing || shiftKey) return;
    if ((key === 'Tab' || key === 'Enter') && chosen) take(chosen);
    else if (key === 'ArrowDown' && count > 0) setArrowed((active + 1) % count);
    else if (key === 'ArrowUp' && count > 0) setArrowed((Math.max(active, 0) + count - 1) % count);
    else if (key === 'ArrowUp' && line === '') draft.write(draft.previous);
    else if (key === 'Escape') setHidden(true);
    else return;
    event.preventDefault();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    void draft.send();
  }

  return (
    <footer class="composer">
      {dragging && <div class="drop-here">Drop a file to attach it</div>}
      <div class="examples" role="group" aria-label="Examples">
        {scene.examples.map((example) => (
          <button key={example.label} title={example.line} onClick={() => void draft.tryExample(example)}>
            {example.label}
          </button>
        ))}
      </div>
      <form class="box" onSubmit={onSubmit}>
        {offer && <Suggestions offer={offer} active={active} onTake={take} />}
        {draft.problem && (
          <p class="problem" role="alert">
            {draft.problem}
          </p>
        )}
        {attached.length > 0 && <Tray attachments={draft.attachments} onRemove={draft.remove} />}
        <div class="line">
          <button
            type="button"
            class="tool"
            aria-label="Attach a file"
            title="Attach a file"
            onClick={() => pick('')}
          >
            <Icon name="plus" />
          </button>
          <input
            ref={input}
            role="combobox"
            aria-label="Command"
            aria-expanded={suggestions.length > 0}
            aria-controls="suggestions"
            aria-activedescendant={active < 0 ? undefined : `suggestion-${active}`}
            placeholder={`Type / for commands, as ${scene.me.name}`}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="send"
            value={line}
            onInput={({ currentTarget }) => draft.write(currentTarget.value)}
            onKeyDown={onKeyDown}
            onFocus={() => setHidden(false)}
            onBlur={() => setHidden(true)}
          />
          <button
            class="tool send"
            aria-label="Send"
            title="Send"
            disabled={line.trim() === '' && attached.length === 0}
          >
            <Icon name="send" />
          </button>
        </div>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            draft.attach(Array.from(currentTarget.files ?? []), pickingFor.current);
            currentTarget.value = '';
          }}
        />
      </form>
    </footer>
  );
}
