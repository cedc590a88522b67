import type { Conflict } from '@skein/flow/merge'

const PARTS: Record<string, string> = { steps: 'Step', inputs: 'Input', outputs: 'Output' }

/** Such as "Step classify › prompt". */
export function describeConflict({ path: [first, ...rest] }: Conflict): string {
  if (first === undefined) return 'The whole draft'
  const part = PARTS[first]
  return part ? `${part} ${rest.join(' › ')}` : `The agent’s ${[first, ...rest].join(' › ')}`
}
