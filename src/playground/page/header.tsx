import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Venue } from '../protocol.js';
import { Avatar } from './avatar.js';
import { Icon } from './icon.js';
import { useRoom } from './room.js';

interface Look {
  /** The class that it gives the page's root, while it is on. */
  readonly name: string;
  readonly label: string;
  readonly icon: 'phone' | 'moon';
  readonly byDefault?: boolean;
}

/** Turns a look on and off, and keeps the choice for this tab. */
function Switch({ name, label, icon, byDefault = false }: Look): VNode {
  const [on, setOn] = useState((sessionStorage.getItem(name) ?? String(byDefault)) === 'true');
  useLayoutEffect(() => void document.documentElement.classList.toggle(name, on), [name, on]);
  function toggle(): void {
    sessionStorage.setItem(name, String(!on));
    setOn(!on);
  }
  return (
    <button class={`tool ${name}-switch`} aria-pressed={on} aria-label={label} title={label} onClick={toggle}>
      <Icon name={icon} />
    </button>
  );
}

/** The bar that says where the visitor is and who they are being, and changes both. */
export function Header(): VNode {
  const { scene, act } = useRoom();
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const sit = (name: string, place: Venue): void =>
    void act({ kind: 'sit', name, place, locale: navigator.language });

  return (
    <header class="header">
      <nav class="places" aria-label="Channels">
        <button aria-pressed={scene.place === 'channel'} onClick={() => sit(scene.me.name, 'channel')}>
          <Icon name="hash" />
          general
        </button>
        <button
          aria-pressed={scene.place === 'direct'}
          aria-label="Direct messages"
          title="Direct messages"
          onClick={() => sit(scene.me.name, 'direct')}
        >
          <Icon name="at" />
          <span class="wide">{scene.bot}</span>
        </button>
        <button
          aria-pressed={scene.place === 'elsewhere'}
          aria-label="Another server"
          title="A server that has not added the bot"
          onClick={() => sit(scene.me.name, 'elsewhere')}
        >
          <Icon name="globe" />
        </button>
      </nav>
      <div class="people" role="group" aria-label="Who you are">
        <span class="wide">You are</span>
        {scene.people.map(({ id, name, admin, roles }) => (
          <button
            key={id}
            aria-pressed={id === scene.me.id}
            aria-label={admin ? `${name} (admin)` : name}
            title={`${name} ${admin ? 'may manage the server' : 'is an ordinary member'}, in ${roles.join(' and ')}`}
            onClick={() => sit(name, scene.place)}
          >
            <Avatar name={name} />
            <span class="wide">{name}</span>
            {admin && <span class="wide role">admin</span>}
          </button>
        ))}
      </div>
      <Switch name="phone" label="Phone width" icon="phone" />
      <Switch name="dark" label="Dark theme" icon="moon" byDefault={prefersDark} />
    </header>
  );
}
