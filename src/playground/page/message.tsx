import type { VNode } from 'preact';
import type { Post } from '../protocol.js';
import { Avatar } from './avatar.js';
import { Controls } from './controls.js';
import { EmbedCard } from './embed.js';
import { FileCard } from './file-card.js';
import { Icon } from './icon.js';
import { Markdown } from './markdown/markdown.js';
import { formatTimestamp } from './markdown/timestamp.js';
import { useRoom } from './room.js';

/** A message. One of the bot's stands under a line that says who asked for it. */
export function Message({ post }: { post: Post }): VNode {
  const { scene, act } = useRoom();
  const sentAt = new Date(post.sentAt);
  return (
    <article class={post.isPrivate ? 'message private' : 'message'} aria-busy={post.thinking}>
      {post.cause && (
        <p class="cause">
          <span class="spine" />
          <Avatar name={post.asker} />
          <b>{post.asker}</b> used <span title={post.cause}>{post.cause}</span>
        </p>
      )}
      {post.author ? (
        <span class="portrait">
          <Avatar name={post.author} />
        </span>
      ) : (
        <img class="portrait" src="/icon.svg" alt="" />
      )}
      <h2 class="byline">
        {post.author ?? scene.bot} {!post.author && <span class="tag">APP</span>}
        <time dateTime={sentAt.toISOString()}>{formatTimestamp(sentAt, 't')}</time>
      </h2>
      <div class="body">
        {post.thinking && <p class="thinking">{scene.bot} is thinking…</p>}
        {post.content && <Markdown text={post.content} dialect="full" />}
        {post.files
          .filter(({ listed }) => listed)
          .map((file) => (
            <FileCard key={file.url} file={file} />
          ))}
        {post.embeds.map((embed, index) => (
          <EmbedCard key={index} embed={embed} files={post.files} />
        ))}
        {post.rows.length > 0 && <Controls post={post} />}
        {post.author && (
          <p class="apps" role="group" aria-label="Apps">
            Apps:
            {scene.messageCommands.map((command) => (
              <button key={command} onClick={() => void act({ kind: 'apply', post: post.id, command })}>
                {command}
              </button>
            ))}
          </p>
        )}
        {post.isPrivate && (
          <p class="only-you">
            <Icon name="eye" /> Only you can see this ·
            <button onClick={() => void act({ kind: 'dismiss', post: post.id })}>Dismiss message</button>
          </p>
        )}
      </div>
    </article>
  );
}
