/** A language without its region, as an alphabet names it: `pt` for `pt-BR`. */
export const baseOf = (language: string): string => language.replace(/-.*/, '');
