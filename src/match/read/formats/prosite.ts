// PROSITE's own file, prosite.dat. An entry is a pattern, on its PA lines, or a profile or rule, which has none.
import { Mistake } from '../../../language/mistake.js';
import { checkedName, type WrittenSequence, type Source } from '../entry.js';
import { linesOf } from '../lines.js';
import type { Notes } from '../notes.js';

/** An entry's first line. */
export const PROSITE = /^ID {3}\S+; (PATTERN|MATRIX|RULE)\./m;

/** A pattern that was copied without its entry. In an EMBL entry, such a line names the parent sequence. */
export const PATTERN_LINE = /^PA {3}\S/m;

const IDENTITY = /^ID {3}([^\s;]+);? *(\w*)/;

/** The patterns of a PROSITE file, with their names. */
export function* prositeEntries(file: Source, notes: Notes): Generator<WrittenSequence> {
  const source = file.name;
  let name = '';
  let open: WrittenSequence | undefined;
  let patterns = 0;
  for (const { text, line } of linesOf(file)) {
    const [, identifier, type] = IDENTITY.exec(text) ?? [];
    if (identifier) name = checkedName({ source, line }, identifier);
    if (identifier && type !== 'PATTERN') notes.count('sequences-profiles-skipped', { source });
    if (!text.startsWith('PA   ')) {
      if (open) break;
      if (/\S/.test(text) && !/^(\w\w( {3}|\s*$)|\/\/)/.test(text))
        notes.count('sequences-not-prosite', { source, line });
      continue;
    }
    open = {
      kind: 'line',
      name,
      source,
      line: open?.line ?? line,
      body: (open?.body ?? '') + text.slice(5).trim(),
    };
    if (!open.body.endsWith('.')) continue;
    notes.count('sequences-read-as', { source, format: 'PROSITE' });
    patterns++;
    yield open;
    [open, name] = [undefined, ''];
  }
  if (open) throw new Mistake('sequences-pattern-cut', { source, line: open.line });
  if (patterns === 0) throw new Mistake('sequences-only-profiles', { source });
}
