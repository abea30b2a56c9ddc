import type { VNode } from 'preact';
import type { Post } from '../protocol.js';
import type { Button, Select, UserSelect } from '../standin/rules/message.js';
import { Plain } from './markdown/markdown.js';
import { Menu, preselected } from './menu.js';
import { useRoom } from './room.js';
import { useTaps } from './taps.js';

/** Button styles by their numbers in Discord's API. */
const LOOKS = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

function PushButton({ button, onPress }: { button: Button; onPress: () => void }): VNode {
  const { style, emoji, label, url, disabled = false } = button;
  const look = `button ${LOOKS[style]}`;
  const caption = [emoji?.name, label].filter(Boolean).join(' ');
  if (url && !disabled) {
    return (
      <a class={look} href={url} target="_blank" rel="noreferrer">
        <Plain text={`${caption} ↗`} />
      </a>
    );
  }
  // With `disabled`, a button would lose the keyboard's focus the moment that its own press disabled it.
  // It would also miss a tap that an earlier one, still unanswered, is about to allow.
  return (
    <button class={look} aria-disabled={disabled} onClick={onPress}>
      <Plain text={caption} />
    </button>
  );
}

/** A select in a message. One of people offers the test users. */
function Chooser({
  select,
  onChoose,
}: {
  select: Select | UserSelect;
  onChoose: (values: string[]) => void;
}): VNode {
  const { people } = useRoom().scene;
  const options =
    'options' in select
      ? select.options
      : people.map(({ id, name }) => ({
          label: name,
          value: id,
          default: select.default_values?.some((it) => it.id === id),
        }));
  return <Menu select={{ ...select, options }} values={preselected({ options })} onChoose={onChoose} />;
}

/** A message's buttons and selects. They are keyed by position, so the focus stays put through an edit. */
export function Controls({ post }: { post: Post }): VNode {
  const { waiting, problem, tap } = useTaps(post);

  return (
    <div class="controls" aria-busy={waiting}>
      {post.rows.map(({ components }, rowIndex) => (
        <div class="row" key={rowIndex}>
          {components.map((it, index) =>
            'style' in it ? (
              <PushButton key={index} button={it} onPress={() => tap(it)} />
            ) : (
              <Chooser key={index} select={it} onChoose={(values) => tap(it, values)} />
            ),
          )}
        </div>
      ))}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
