// A class is a channel, with its threads. It has a roster, and the homework that is set there.
import type { Caller } from '../../../caller.js';
import type { Person } from '../../../games/rules/entries.js';
import { Mistake } from '../../../language/mistake.js';

/** How much a class may hold. */
export const CLASS_LIMITS = { pupils: 250, teachers: 25, name: 40 } as const;

export interface SchoolClass {
  /** The id of its channel. */
  readonly id: string;
  readonly serverId: string;
  readonly name: string;
  /** The role that its pupils must hold, if any. */
  readonly roleId: string | null;
  readonly teacherIds: readonly string[];
}

/** Someone on a class's roster. */
export interface Member extends Person {
  readonly teacher: boolean;
}

/** Whether someone may see a class's marks, set its homework and change its roster. */
export const teaches = ({ teacherIds }: SchoolClass, { userId, manager }: Caller): boolean =>
  manager || teacherIds.includes(userId);

/** Refuses anyone else. */
export function checkTeaches(schoolClass: SchoolClass, caller: Caller): void {
  if (!teaches(schoolClass, caller)) throw new Mistake('class-for-its-teachers', { name: schoolClass.name });
}

/** Whether someone with these roles may be a pupil of a class. */
export const admits = ({ roleId }: SchoolClass, roleIds: readonly string[]): boolean =>
  roleId === null || roleIds.includes(roleId);
