import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Offer, Suggestion } from './suggest.js';

interface SuggestionsProps {
  readonly offer: Offer;
  /** The one that Enter would take, or -1. */
  readonly active: number;
  readonly onTake: (suggestion: Suggestion) => void;
}

/** The list above the message box. The focus never leaves the box. */
export function Suggestions({ offer, active, onTake }: SuggestionsProps): VNode {
  useLayoutEffect(
    () => document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' }),
    [active],
  );
  return (
    <div class="suggestions" onMouseDown={(event) => event.preventDefault()}>
      <p>
        <span>{offer.heading}</span>
        <span class="wide keys">
          {offer.suggestions.length > 0 && 'Tab completes'}
          {offer.suggestions.length > 0 && active < 0 && ' · '}
          {active < 0 && 'Enter sends'}
        </span>
      </p>
      <ul id="suggestions" role="listbox" tabIndex={-1} aria-label={offer.heading}>
        {offer.suggestions.map((suggestion, index) => (
          <li
            key={suggestion.label}
            id={`suggestion-${index}`}
            role="option"
            class={index === active ? 'active' : ''}
            aria-selected={index === active}
            onClick={() => onTake(suggestion)}
          >
            <span>
              <b>{suggestion.label}</b> <i>{suggestion.remark}</i>
              {suggestion.description && <small>{suggestion.description}</small>}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
