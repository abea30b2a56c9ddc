/** What is offered before anything has been typed. */
const COMMON = [
  'UTC',
  'Europe/London',
  'Europe/Berlin',
  'Europe/Kyiv',
  'America/New_York',
  'America/Chicago',
  'America/Denver',
  'America/Los_Angeles',
  'America/Mexico_City',
  'America/Sao_Paulo',
  'Africa/Lagos',
  'Africa/Nairobi',
  'Asia/Dubai',
  'Asia/Kolkata',
  'Asia/Singapore',
  'Asia/Tokyo',
  'Australia/Sydney',
];

/** The runtime lists these zones under names that their cities no longer have, and takes both. */
const RENAMED: Readonly<Record<string, string>> = {
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Europe/Kiev': 'Europe/Kyiv',
};

const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('_', ' ').trim().toLowerCase();

/** The time zones whose names hold some text. Those whose city begins with it come first, and then the common ones. */
export function timeZonesLike(text: string): string[] {
  const wanted = folded(text);
  if (!wanted) return COMMON;
  const zones = ['UTC', ...Intl.supportedValuesOf('timeZone')].flatMap((listed) => {
    const zone = RENAMED[listed] ?? listed;
    return [zone, listed].some((name) => folded(name).includes(wanted)) ? zone : [];
  });
  const begins = (zone: string): number =>
    Number(folded(zone.slice(zone.lastIndexOf('/') + 1)).startsWith(wanted));
  const common = (zone: string): number => Number(COMMON.includes(zone));
  return [...new Set(zones)].sort((one, other) => begins(other) - begins(one) || common(other) - common(one));
}
