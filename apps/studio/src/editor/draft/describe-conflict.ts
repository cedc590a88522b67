import { type Conflict, HELD_BY } from '@skein/flow/merge'
import { describePath } from '@skein/flow/wording'

/** Such as "Step classify › Prompt". */
export function describeConflict({ path }: Conflict): string {
  const [part, step, ...within] = path
  if (part === undefined) return 'The whole draft'
  if (part !== 'steps') return describePath(path)
  if (within[0] === HELD_BY) return `The group of step ${step}`
  return within.length > 0 ? `Step ${step} › ${describePath(within)}` : `Step ${step}`
}
