import type { VNode } from 'preact';
import { Message } from './message.js';
import { useRoom } from './room.js';
import { useFollowing } from './scrolling.js';

function Welcome(): VNode {
  const { bot, place } = useRoom().scene;
  const titles = {
    channel: `Welcome to the ${bot} playground`,
    direct: `Direct messages with ${bot}`,
    elsewhere: `Another server, with ${bot} on your own account`,
  };
  return (
    <div class="welcome">
      <img src="/icon.svg" alt="" />
      <h1>{titles[place]}</h1>
      <p>
        This is the real bot, talking to a stand-in for Discord on your own computer. Type <kbd>/</kbd> to see
        its commands, or try an example below. Switch between the test users at the top to play together.
      </p>
    </div>
  );
}

/** The messages, oldest first. */
export function Channel(): VNode {
  const { posts, me } = useRoom().scene;
  const newest = posts.at(-1);
  const scroller = useFollowing(newest?.id, (newest?.author ?? newest?.asker) === me.name);
  return (
    <main class="channel" ref={scroller}>
      <div role="log" aria-label="Messages">
        <Welcome />
        {posts.map((post) => (
          <Message key={post.id} post={post} />
        ))}
      </div>
    </main>
  );
}
