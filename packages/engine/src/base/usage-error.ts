/** A wrong call, such as a pack or a scene that is not there, as opposed to a problem in content. */
export class UsageError extends Error {
  override readonly name = 'UsageError';

  constructor(
    message: string,
    readonly help: string,
  ) {
    super(message);
  }
}
