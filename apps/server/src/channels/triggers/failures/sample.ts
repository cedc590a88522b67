// The studio imports this too, so it imports nothing.

/** What a failed run is sure to have. What it may lack is null or empty here. */
export const SAMPLE_FAILED_RUN = {
  id: 'run_0123456789abcdef',
  agent: 'nightly-briefing',
  revision: 3,
  status: 'failed',
  output: null,
  error: { code: 'http-error', message: 'The feed answered 503', path: [] },
  usage: { inputTokens: 120, outputTokens: 40, costUsd: 0.002, partial: false },
  waitingOn: [],
  startedAt: '2027-03-01T06:00:00.000Z',
  endedAt: '2027-03-01T06:00:02.000Z',
  startedBy: null,
  sessionId: null,
  simulated: false,
  waits: [],
  warnings: [],
}
