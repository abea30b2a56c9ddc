import { useLayoutEffect, useState } from 'preact/hooks';
import type { Choice } from '../standin/rules/command.js';
import { parseLine } from '../standin/typing.js';
import { useRoom } from './room.js';

/** What the bot suggests for the option that is being typed, if it is one with autocomplete. */
export function useChoices(line: string): readonly Choice[] {
  const { scene, act } = useRoom();
  const [answer, setAnswer] = useState<{ line: string; choices: readonly Choice[] }>();
  useLayoutEffect(() => {
    if (!parseLine(line, scene.usages)?.named.at(-1)?.option.autocomplete) return;
    let current = true;
    void act({ kind: 'complete', line }).then(({ choices = [] }) => current && setAnswer({ line, choices }));
    return () => void (current = false);
  }, [line, scene.me.id, scene.place]);
  return answer?.line === line ? answer.choices : [];
}
