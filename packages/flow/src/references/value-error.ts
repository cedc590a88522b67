/** A value that a step cannot go on with. `skipped` is met only by a caller that did not ask `isSkipped` first. */
export class ValueError extends Error {
  constructor(
    readonly code: 'missing-value' | 'invalid-input' | 'limit-exceeded' | 'skipped',
    message: string,
    /** What has no value is a secret. */
    readonly secretMissing = false,
  ) {
    super(message)
  }
}
