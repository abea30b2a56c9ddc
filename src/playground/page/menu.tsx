import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import type { Select } from '../standin/rules/message.js';
import { Icon } from './icon.js';
import { Plain } from './markdown/markdown.js';

interface MenuProps {
  readonly select: Omit<Select, 'type'>;
  readonly values: readonly string[];
  readonly label?: string;
  readonly onChoose: (values: string[]) => void;
}

const caption = ({ emoji, label }: Select['options'][number]): string =>
  emoji ? `${emoji.name} ${label}` : label;

/** The values that a select shows as chosen at first. */
export const preselected = ({ options }: Pick<Select, 'options'>): string[] =>
  options.filter((it) => it.default).map((it) => it.value);

/**
 * A select. The browser's own would choose an option at every arrow key, and each choice may be a move.
 * One that takes several values sends them when it closes.
 */
export function Menu({ select, values, label, onChoose }: MenuProps): VNode {
  const { options, placeholder = 'Make a selection', max_values: most, disabled = false } = select;
  const id = useId();
  /** The values ticked so far, while the list is open. */
  const [ticked, setTicked] = useState<readonly string[]>();
  const [active, setActive] = useState(0);
  const shown = options.filter(({ value }) => (ticked ?? values).includes(value)).map(caption);

  useLayoutEffect(() => {
    for (const part of [id, `${id}-${active}`])
      document.getElementById(part)?.scrollIntoView({ block: 'nearest' });
  }, [id, active, Boolean(ticked)]);

  function toggle(): void {
    if (ticked && most > 1 && String(ticked) !== String(values)) onChoose([...ticked]);
    if (!ticked)
      setActive(
        Math.max(
          0,
          options.findIndex(({ value }) => values.includes(value)),
        ),
      );
    setTicked(ticked || disabled ? undefined : values);
  }

  function pick(value: string): void {
    if (most === 1) {
      setTicked(undefined);
      onChoose([value]);
    } else if (ticked?.includes(value)) setTicked(ticked.filter((it) => it !== value));
    else if (ticked && ticked.length < most) setTicked([...ticked, value]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const last = options.length - 1;
    const target = {
      ArrowDown: Math.min(active + 1, last),
      ArrowUp: Math.max(active - 1, 0),
      Home: 0,
      End: last,
    }[key];
    const typed = options.findIndex(
      (it) => key.length === 1 && it.label.toLowerCase().startsWith(key.toLowerCase()),
    );
    if (!ticked && target === undefined) return;
    if (!ticked || key === 'Escape') toggle();
    else if (key === 'Enter' || key === ' ') pick(options[active]?.value ?? '');
    else if (target !== undefined || typed >= 0) setActive(target ?? typed);
    else return;
    event.preventDefault();
  }

  return (
    <div class="menu">
      <button
        type="button"
        role="combobox"
        aria-label={label ?? placeholder}
        aria-expanded={Boolean(ticked)}
        aria-controls={id}
        aria-activedescendant={ticked && `${id}-${active}`}
        aria-disabled={disabled}
        onClick={(event) => {
          event.currentTarget.focus();
          toggle();
        }}
        onKeyDown={onKeyDown}
        onBlur={() => ticked && toggle()}
      >
        <span class={shown.length > 0 ? '' : 'muted'}>
          <Plain text={shown.join(', ') || placeholder} />
        </span>
        <Icon name="chevron" />
      </button>
      {ticked && (
        <ul
          id={id}
          role="listbox"
          tabIndex={-1}
          aria-multiselectable={most > 1}
          onMouseDown={(event) => event.preventDefault()}
        >
          {options.map((option, index) => (
            <li
              key={option.value}
              id={`${id}-${index}`}
              role="option"
              class={index === active ? 'active' : ''}
              aria-selected={ticked.includes(option.value)}
              onClick={() => pick(option.value)}
            >
              <span>
                <Plain text={caption(option)} />
                {option.description && <small>{option.description}</small>}
              </span>
              {ticked.includes(option.value) && <Icon name="check" />}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
