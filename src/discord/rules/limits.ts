/** How many options a select holds, and how many suggestions are shown as someone types. */
export const MOST_OPTIONS = 25;
