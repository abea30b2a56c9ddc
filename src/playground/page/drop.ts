import { useEffect, useState } from 'preact/hooks';

/** Takes files that are dropped or pasted anywhere on the page, and says whether some are being dragged over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const over = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(true);
    };
    const take = (event: Event, transfer: DataTransfer | null): void => {
      setDragging(false);
      if (!transfer?.files.length) return;
      event.preventDefault();
      onFiles(Array.from(transfer.files));
    };
    addEventListener('dragover', over, { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? setDragging(false), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, [onFiles]);
  return dragging;
}
