import type { VNode } from 'preact';
import { useRoom } from './room.js';

/** A test user's initial on their colour. */
export function Avatar({ name }: { name: string }): VNode {
  const index = useRoom().scene.people.findIndex((person) => person.name === name);
  return (
    <span class={`avatar avatar-${index}`} aria-hidden="true">
      {name.charAt(0)}
    </span>
  );
}
