import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What had the focus last, outside any form, and the message that it was in. */
interface Holder {
  readonly element: HTMLElement;
  readonly message: HTMLElement | null;
}

/**
 * Gives the focus a home whenever a drawing of the page leaves it with none: where it was, or else the first control
 * of the same message, or else the message box.
 */
export function useFocusKept(box: RefObject<HTMLElement | null>, formOpen: boolean): void {
  const holder = useRef<Holder | undefined>(undefined);
  const afterForm = useRef(false);

  useLayoutEffect(() => {
    function remember({ target: element }: FocusEvent): void {
      if (element instanceof HTMLElement && !element.closest('dialog'))
        holder.current = { element, message: element.closest('article') };
    }
    addEventListener('focusin', remember);
    return () => removeEventListener('focusin', remember);
  }, []);

  useLayoutEffect(() => {
    const formClosed = afterForm.current && !formOpen;
    afterForm.current = formOpen;
    if (formOpen || !holder.current || (holder.current.element.isConnected && !formClosed)) return;
    const { element, message } = holder.current;
    const control = message?.querySelector<HTMLElement>('.controls button:not([aria-disabled=true])');
    [element, control, box.current].find((it) => it?.isConnected)?.focus({ preventScroll: true });
  });
}
