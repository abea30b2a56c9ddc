import type { Progress, Task } from './protocol.js';

/** The task that a module exports under a name. A worker loads the module only if it is given that task. */
export const lazy =
  <Name extends string, Module extends Record<Name, Task>>(name: Name, load: () => Promise<Module>) =>
  async (
    input: Parameters<Module[Name]>[0],
    progress: Progress,
  ): Promise<Awaited<ReturnType<Module[Name]>>> =>
    (await (await load())[name](input, progress)) as Awaited<ReturnType<Module[Name]>>;
