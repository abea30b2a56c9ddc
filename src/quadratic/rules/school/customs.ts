// What differs between the schools of each language, beside the letters and signs that its messages hold.
import type { IntervalStyle } from '../intervals.js';
import type { Method } from './methods.js';

/** How quadratics are taught. */
export interface Customs {
  /** The methods to offer beside the formula, which every reply shows. */
  readonly methods: readonly Method[];
  /** Where there is none, an inequality is answered with inequalities. */
  readonly intervals?: IntervalStyle;
}

const methods = ['factorise', 'complete-square'] as const;

const CUSTOMS: Readonly<Record<string, Customs>> = {
  de: { methods: [...methods, 'p-q'], intervals: { name: 'L', open: '][', between: '; ', infinity: '∞' } },
  es: { methods, intervals: { open: '()', between: '; ', infinity: '+∞' } },
  fr: { methods, intervals: { name: 'S', open: '][', between: '\u00A0; ', infinity: '+∞' } },
  'pt-BR': { methods, intervals: { name: 'S', open: '][', between: '; ', infinity: '+∞' } },
  uk: { methods, intervals: { open: '()', between: '; ', infinity: '+∞' } },
};

/** The customs of a language's schools. */
export const customsIn = ({ language }: { readonly language: string }): Customs =>
  CUSTOMS[language] ?? { methods };
