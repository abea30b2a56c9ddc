import type { ModalBuilder } from '@discordjs/builders';
import { pasteForm } from '../../discord/views/form.js';
import type { Say } from '../../language/say.js';

/** The form of a bare `/match`. */
export const matchForm = (id: string, markers: string, say: Say): ModalBuilder =>
  pasteForm(
    say,
    id,
    say('match-form-title'),
    {
      id: 'proteins',
      label: say('match-form-proteins'),
      description: say('match-form-proteins-description'),
      example: 'STTECQLKDNRAWTSLFIHTGHTECA',
      required: true,
    },
    {
      id: 'markers',
      label: say('match-form-markers'),
      description: say('match-form-markers-description'),
      example: 'TECQRKMN\nSpiff: ALFHHTTGT\nC-x(2,4)-[DE]',
      required: false,
      text: markers,
    },
  );
