/** A command's module exports `run`, which gives the exit status. It is imported only when it is called. */
export function lazy(
  load: () => Promise<{ run(...args: never[]): Promise<number> }>,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load()).run(...(args as never[]));
  };
}
