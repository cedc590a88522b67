import { conditionSchema } from '../document/conditions.ts'
import type { Json, Path } from '../json.ts'
import { conditionInWords } from './conditions.ts'

/** The words for a step's setting whose YAML says little. `path` is within the step, which may have errors. */
export function settingInWords(path: Path, value: Json | undefined): string | undefined {
  if (path.length !== 1) return undefined
  if (path[0] === 'keep' && value === 'on-success') return 'only if the run succeeds'
  const condition = path[0] === 'if' ? conditionSchema.safeParse(value).data : undefined
  return condition && conditionInWords(condition)
}
