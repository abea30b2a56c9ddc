import type { Option } from './standin/rules/command.js';
import type { Usage } from './standin/typing.js';

const languageIn = (locale: string): string | undefined => locale.split('-')[0];

/** A browser's locale, such as `de-AT`, may be none of Discord's. Then any of the same language serves. */
function descriptionIn(
  locale: string,
  { description, description_localizations = {} }: Usage | Option,
): string {
  const near = Object.entries(description_localizations).find(
    ([it]) => languageIn(it) === languageIn(locale),
  );
  return description_localizations[locale] ?? near?.[1] ?? description;
}

/** A command as Discord's app describes it to someone with this locale. */
export const describedIn = (locale: string, usage: Usage): Usage => ({
  ...usage,
  description: descriptionIn(locale, usage),
  options: usage.options.map((option) => ({ ...option, description: descriptionIn(locale, option) })),
});
