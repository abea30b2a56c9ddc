import type { VNode } from 'preact';
import type { PostedFile } from '../protocol.js';
import { Icon } from './icon.js';

/** A file's size as Discord writes it. */
export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(2)} KB` : `${(bytes / 2 ** 20).toFixed(2)} MB`;
}

/** A file under a message: a picture is shown, and anything else can be downloaded. */
export function FileCard({ file: { name, url, size, description } }: { file: PostedFile }): VNode {
  if (/\.(png|jpg|gif)$/i.test(name)) return <img class="picture" src={url} alt={description || name} />;
  return (
    <div class="file">
      <Icon name="file" />
      <div>
        <a href={url} download={name}>
          {name}
        </a>
        <small>{formatSize(size)}</small>
      </div>
    </div>
  );
}
