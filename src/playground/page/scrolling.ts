import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Someone this close to the newest message is following along, and is kept there as messages grow. */
const NEAR_PX = 40;

/** The end of the channel, or the start of an answer that is too tall for it. One with buttons shows those. */
function restingPlace({ scrollHeight, clientHeight, firstElementChild: log }: HTMLElement): number {
  const newest = log?.lastElementChild;
  const end = scrollHeight - clientHeight;
  return newest instanceof HTMLElement && !newest.querySelector('.controls')
    ? Math.min(end, newest.offsetTop)
    : end;
}

/** Whether the view reached the end of the channel before the newest message came. */
function wasAtEnd({ scrollTop, clientHeight, firstElementChild: log }: HTMLElement): boolean {
  const newest = log?.lastElementChild;
  return newest instanceof HTMLElement && newest.offsetTop < scrollTop + clientHeight + NEAR_PX;
}

/**
 * Keeps the newest message in view, until the visitor scrolls away from it. Only an answer to their own action
 * brings them back. Gives the scrolling element's ref.
 */
export function useFollowing(newestId: string | undefined, own: boolean): RefObject<HTMLElement | null> {
  const scroller = useRef<HTMLElement>(null);
  const opening = useRef(true);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    // Measuring from where it was last put tells a person's scrolling from a picture that has loaded.
    let put = opening.current || own || wasAtEnd(element) ? element.scrollTop : Infinity;
    opening.current = false;
    function follow(it: HTMLElement): void {
      const atEnd = it.scrollHeight - it.scrollTop - it.clientHeight < NEAR_PX;
      if (Math.abs(it.scrollTop - put) > NEAR_PX && !atEnd) return;
      it.scrollTop = Math.max(it.scrollTop, restingPlace(it));
      put = it.scrollTop;
    }
    follow(element);
    const observer = new ResizeObserver(() => follow(element));
    observer.observe(element);
    observer.observe(element.firstElementChild);
    return () => observer.disconnect();
  }, [newestId]);

  return scroller;
}
