import type { VNode } from 'preact';
import type { PostedFile } from '../protocol.js';
import type { Embed } from '../standin/rules/message.js';
import { fieldSpans } from './field-layout.js';
import { Markdown, Plain } from './markdown/markdown.js';
import { formatTimestamp } from './markdown/timestamp.js';

/** An embed. `files` are those of its message, which hold its pictures' descriptions. */
export function EmbedCard({ embed, files }: { embed: Embed; files: readonly PostedFile[] }): VNode {
  const { author, title, url, description, fields = [], image, thumbnail, color } = embed;
  const spans = fieldSpans(fields, Boolean(thumbnail));
  const alt = (picture: { url: string }): string =>
    files.find((it) => it.url === picture.url)?.description || 'Image';
  const footer = [embed.footer?.text, embed.timestamp && formatTimestamp(new Date(embed.timestamp), 's')];
  const heading = title && <Markdown text={title} dialect="title" />;

  return (
    <section
      class={image ? 'embed with-image' : 'embed'}
      style={color === undefined ? {} : { borderLeftColor: `#${color.toString(16).padStart(6, '0')}` }}
    >
      <div class="embed-top">
        <div class="embed-text">
          {author && (
            <p class="embed-author">
              <Plain text={author.name} />
            </p>
          )}
          {heading && (
            <h3 class="embed-title">
              {url ? (
                <a href={url} target="_blank" rel="noreferrer">
                  {heading}
                </a>
              ) : (
                heading
              )}
            </h3>
          )}
          {description && <Markdown text={description} dialect="full" />}
          {fields.length > 0 && (
            <dl class="fields">
              {fields.map(({ name, value }, index) => (
                <div key={index} style={{ '--span': spans[index] }}>
                  <dt>
                    <Markdown text={name} dialect="title" />
                  </dt>
                  <dd>
                    <Markdown text={value} dialect="field" />
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        {thumbnail && <img class="thumbnail" src={thumbnail.url} alt={alt(thumbnail)} />}
      </div>
      {image && (
        <a href={image.url} target="_blank" title="Open at full size">
          <img class="picture" src={image.url} alt={alt(image)} />
        </a>
      )}
      {footer.some(Boolean) && (
        <p class="embed-footer">
          <Plain text={footer.filter(Boolean).join(' • ')} />
        </p>
      )}
    </section>
  );
}
