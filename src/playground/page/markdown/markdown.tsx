import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useRoom } from '../room.js';
import { parseMarkdown, type Dialect, type Piece } from './parse.js';
import { formatTimestamp } from './timestamp.js';

const EMOJI = new RegExp('(\\p{RGI_Emoji})', 'v');

/** Text as it is. Discord draws each emoji as a picture wider than the font's own, and so lines wrap sooner. */
export const Plain = ({ text }: { text: string }): VNode => (
  <>{text.split(EMOJI).map((part, index) => (index % 2 ? <span class="emoji">{part}</span> : part))}</>
);

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const [shown, setShown] = useState(false);
  if (shown) return <span class="spoiler shown">{children}</span>;
  return (
    <span
      class="spoiler"
      role="button"
      tabIndex={0}
      aria-label="Spoiler"
      onClick={() => setShown(true)}
      onKeyDown={({ key }) => setShown(key === 'Enter' || key === ' ')}
    >
      <span>{children}</span>
    </span>
  );
}

function Timestamp({ date, style }: { date: Date; style: string }): VNode {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = style === 'R' ? setInterval(() => setNow(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [style]);
  return (
    <time dateTime={date.toISOString()} title={formatTimestamp(date, 'F')}>
      {formatTimestamp(date, style, now)}
    </time>
  );
}

function Drawn({ piece }: { piece: Piece }): VNode {
  const { scene, compose } = useRoom();
  const inside = 'inside' in piece && piece.inside.map((it) => <Drawn piece={it} />);
  switch (piece.kind) {
    case 'text':
      return <Plain text={piece.text} />;
    case 'code':
      return <code>{piece.text}</code>;
    case 'block':
      return <pre>{piece.text}</pre>;
    case 'user':
      return (
        <span class="mention">
          @{scene.people.find(({ id }) => id === piece.text)?.name ?? 'unknown-user'}
        </span>
      );
    case 'mention': {
      const role = scene.roles.find(({ id }) => piece.text === `<@&${id}>`);
      // The playground's server has one channel.
      return (
        <span class="mention">{role ? `@${role.name}` : piece.text.replace(/^<#\d+>$/, '#general')}</span>
      );
    }
    case 'command':
      return (
        <button class="mention" onClick={() => compose(`${piece.text} `)}>
          {piece.text}
        </button>
      );
    case 'time':
      return <Timestamp date={new Date(piece.seconds * 1000)} style={piece.style} />;
    case 'link':
      return (
        <a href={piece.url} target="_blank" rel="noreferrer">
          {inside}
        </a>
      );
    case 'item':
      return (
        <div class="item" style={{ '--depth': piece.depth }}>
          <span>{piece.marker}</span>
          <div>{inside}</div>
        </div>
      );
    case 'spoiler':
      return <Spoiler>{inside}</Spoiler>;
    case 'strong':
    case 'em':
    case 'u':
    case 's':
      return <piece.kind>{inside}</piece.kind>;
    default:
      return <div class={piece.kind}>{inside}</div>;
  }
}

/** Text drawn as Discord draws it. It only ever becomes elements and text nodes, never HTML. */
export function Markdown({ text, dialect }: { text: string; dialect: Dialect }): VNode {
  const pieces = useMemo(() => parseMarkdown(text, dialect), [text, dialect]);
  return (
    <div class="markdown">
      {pieces.map((piece) => (
        <Drawn piece={piece} />
      ))}
    </div>
  );
}
