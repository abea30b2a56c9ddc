import { type Caller, type ChosenPerson, isTeacher } from '../../../caller.js';
import type { Person } from '../../../games/rules/entries.js';
import { Mistake } from '../../../language/mistake.js';
import { tidy } from '../../../language/spelling.js';
import {
  admits,
  checkTeaches,
  CLASS_LIMITS,
  type Member,
  type SchoolClass,
  teaches,
} from '../rules/class.js';
import type { ClassStore } from '../store/classes.js';

const full = (): Mistake =>
  new Mistake('class-full', { pupils: CLASS_LIMITS.pupils, teachers: CLASS_LIMITS.teachers });

/** Creates classes, and keeps their rosters. */
export class Classes {
  constructor(private readonly store: ClassStore) {}

  /** Makes the caller's channel a class, or changes the one that it is. A role of null lets anyone in, and none changes nothing. */
  async create(caller: Caller, text: string, roleId: string | null | undefined): Promise<SchoolClass> {
    const { homeChannelId: id, serverId, userId } = caller;
    const name = tidy(text);
    if (serverId === null) throw new Mistake('class-none-here');
    if (name === '') throw new Mistake('class-name-empty');
    if (!(await this.here(caller))) {
      if (!isTeacher(caller)) throw new Mistake('class-for-teachers');
      // Its teachers will see the marks of all the homework that was ever set there.
      if (!caller.manager && (await this.store.hasHomeworkOfOthers(serverId, id, userId)))
        throw new Mistake('class-has-other-homework');
      const created = { id, serverId, name, roleId: roleId ?? null, teacherIds: [] };
      await this.store.create(created, { id: userId, name: caller.name }, caller.at);
    }
    const stored = await this.here(caller);
    if (stored) checkTeaches(stored, caller);
    const changed = stored && { ...stored, name, roleId: roleId === undefined ? stored.roleId : roleId };
    if (!changed || !(await this.store.change(changed))) throw new Mistake('class-name-taken', { name });
    return changed;
  }

  /** Deletes a class and its roster. Its homework and marks stay, and a class that is created there takes them over. */
  async delete(caller: Caller, schoolClass: SchoolClass): Promise<void> {
    checkTeaches(schoolClass, caller);
    await caller.confirm?.();
    await this.store.delete(schoolClass);
  }

  /** The class that the caller's channel is, if it is one. */
  async here({ homeChannelId }: Caller): Promise<SchoolClass | undefined> {
    return (await this.store.of([homeChannelId]))[0];
  }

  /** The classes that the caller has to do with: all of them, for a manager. */
  async theirs({ serverId, userId, manager }: Caller): Promise<SchoolClass[]> {
    return serverId === null ? [] : this.store.all(serverId, manager ? undefined : userId);
  }

  /** The class that a button names, or else this channel's, or else the first of the caller's. */
  async meant(caller: Caller, id?: string): Promise<SchoolClass> {
    const found = id
      ? (await this.store.of([id]))[0]
      : ((await this.here(caller)) ?? (await this.theirs(caller))[0]);
    if (found?.serverId !== caller.serverId) throw new Mistake('class-none-here');
    return found;
  }

  /** Makes the caller a pupil of a class, if it admits them. Its teachers stay what they are. */
  async join(caller: Caller, schoolClass: SchoolClass): Promise<void> {
    if (schoolClass.teacherIds.includes(caller.userId)) return;
    if (!admits(schoolClass, caller.roleIds))
      throw new Mistake('class-needs-role', { name: schoolClass.name });
    if (
      !(await this.store.enrol(
        schoolClass,
        [{ id: caller.userId, name: caller.name, teacher: false }],
        caller.at,
      ))
    )
      throw full();
  }

  /** Lets the caller at a class's homework, which joins them. A manager may look at it without joining. */
  async admit(caller: Caller, schoolClass: SchoolClass): Promise<void> {
    if (!teaches(schoolClass, caller)) await this.join(caller, schoolClass);
  }

  roster(caller: Caller, schoolClass: SchoolClass): Promise<Member[]> {
    checkTeaches(schoolClass, caller);
    return this.store.roster(schoolClass.id);
  }

  /** Puts people on a roster, and gives those who cannot be: bots, and pupils without the class's role. */
  async add(
    caller: Caller,
    schoolClass: SchoolClass,
    people: readonly ChosenPerson[],
    teacher: boolean,
  ): Promise<Person[]> {
    checkTeaches(schoolClass, caller);
    const fit = people.filter(({ bot, roleIds }) => !bot && (teacher || admits(schoolClass, roleIds)));
    const members = fit.map(({ id, name }) => ({ id, name, teacher }));
    if (!(await this.store.enrol(schoolClass, members, caller.at))) throw full();
    return people.filter((person) => !fit.includes(person));
  }

  /** Takes people off a roster. A teacher cannot take themselves off, unless they manage the server and so can come back. */
  async remove(caller: Caller, schoolClass: SchoolClass, userIds: readonly string[]): Promise<void> {
    checkTeaches(schoolClass, caller);
    if (!caller.manager && userIds.includes(caller.userId)) throw new Mistake('class-remove-self');
    await this.store.remove(schoolClass.id, userIds, caller.at);
  }
}
