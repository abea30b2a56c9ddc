import { english } from '../../language/say.js';
import { wrapped } from '../rules/alignment.js';
import { proteinCount } from '../rules/proteins.js';
import { type Found, isPlace, type SearchResult, type Search } from '../rules/search.js';
import { Sentences } from '../rules/sentences.js';

const ALIGNMENT_WIDTH = 60;

/**
 * How a run of results is written as text. Each has its sentence, and its alignment if `aligned`. With `each`, a
 * protein ends with its closest marker, so a run must hold whole proteins.
 */
export function matchText(
  search: Search,
  aligned: boolean,
): { text: (result: SearchResult) => string; lastText: () => string } {
  const sentences = new Sentences(search);
  /** The protein whose results are being written, once any marker was short enough for it. */
  let open: { readonly only: number; closest?: Found } | undefined;

  function alignment(result: SearchResult): string {
    if (!isPlace(result)) return '\n';
    const blocks = wrapped(search.align(result), ALIGNMENT_WIDTH).join('\n\n');
    return `${`${english(sentences.range(result.match))}\n${blocks}`.replace(/^(?=.)/gm, '  ')}\n\n`;
  }

  function verdict(): string {
    if (!open) return '';
    const { only, closest } = open;
    open = undefined;
    const spacing = aligned && only < proteinCount(search.proteins) - 1 ? '\n' : '';
    return `${english(sentences.verdict(closest, only))}\n${spacing}`;
  }

  function text(result: SearchResult): string {
    const { only, match } = result;
    const before = open?.only === only ? '' : verdict();
    if (only !== undefined && match !== 'long') open ??= { only };
    if (open && result.closest && isPlace(result)) open.closest = result;
    return `${before}${english(sentences.result(result))}\n${aligned ? alignment(result) : ''}`;
  }

  return { text, lastText: verdict };
}
