import type { VNode } from 'preact';
import type { Attachment } from './attachments.js';
import { formatSize } from './file-card.js';
import { Icon } from './icon.js';

/** The files that wait in the message box, each with the option that it will fill. */
export const Tray = ({
  attachments,
  onRemove,
}: {
  attachments: readonly Attachment[];
  onRemove: (file: File) => void;
}): VNode => (
  <ul class="tray" aria-label="Attached files">
    {attachments.map(({ file, option }, index) => (
      <li key={index}>
        <Icon name="file" />
        <span>
          {option && <b>{option}: </b>}
          {file.name} <small>{formatSize(file.size)}</small>
        </span>
        <button type="button" class="tool" aria-label={`Remove ${file.name}`} onClick={() => onRemove(file)}>
          <Icon name="close" />
        </button>
      </li>
    ))}
  </ul>
);
