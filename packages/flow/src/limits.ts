const MB = 1024 * 1024

/** Each is a server setting; a refusal names the one that was passed. */
export const DEFAULT_LIMITS = {
  requestBytes: 10 * MB,
  resultBytes: 10 * MB,
  fileBytes: 50 * MB,
  jsonDepth: 64,
  stepsPerAgent: 2_000,
  loopSize: 50_000,
  spansPerRun: 500_000,
  agentDepth: 16,
  /** A server sets it from the size of its heap. */
  runMemoryBytes: 1024 * MB,
}

export type Limits = typeof DEFAULT_LIMITS

export function limitMessage(subject: string, name: keyof Limits, limits: Limits): string {
  return `${subject} is past the limit ${name} (${limits[name].toLocaleString('en-US')})`
}
