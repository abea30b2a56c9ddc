import { useLayoutEffect, useState } from 'preact/hooks';
import { useRoom } from './room.js';

/** Why the latest action failed. It is forgotten when the server comes back, or the visitor changes seats. */
export function useProblem(): [string | undefined, (problem: string | undefined) => void] {
  const { scene, online } = useRoom();
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    if (online) setProblem(undefined);
  }, [online, scene.me.id, scene.place]);
  return [problem, setProblem];
}
