import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Message } from './message.js';
import { useRoom } from './room.js';

/** Someone this close to the end is following along, and is kept there as messages grow. */
const NEAR_END_PX = 40;

function Welcome(): VNode {
  const { bot, place } = useRoom().scene;
  return (
    <div class="welcome">
      <img src="/icon.svg" alt="" />
      <h1>{place === 'channel' ? `Welcome to the ${bot} playground` : `Direct messages with ${bot}`}</h1>
      <p>
        This is the real bot, talking to a stand-in for Discord on your own computer. Type <kbd>/</kbd> to see
        its commands, or try an example below. Switch between the test users at the top to play together.
      </p>
    </div>
  );
}

/** The messages, scrolled to each new one. */
export function Channel(): VNode {
  const { posts } = useRoom().scene;
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);

  function follow(): void {
    if (following.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }

  useLayoutEffect(() => {
    following.current = true;
    follow();
  }, [posts.at(-1)?.id]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    for (const element of [scroller.current, scroller.current?.firstElementChild]) {
      if (element) observer.observe(element);
    }
    return () => observer.disconnect();
  }, []);

  const lastTop = useRef(0);
  function onScroll(): void {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    // A picture that loads also leaves the end behind, but only a person scrolls up.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) following.current = true;
    else if (scrollTop < lastTop.current) following.current = false;
    lastTop.current = scrollTop;
  }

  return (
    <main class="channel" ref={scroller} onScroll={onScroll}>
      <div role="log" aria-label="Messages">
        <Welcome />
        {posts.map((post) => (
          <Message key={post.id} post={post} />
        ))}
      </div>
    </main>
  );
}
