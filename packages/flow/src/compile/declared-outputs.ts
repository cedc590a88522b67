import { FIELD_TYPES } from '../document/fields.ts'
import { isObject, type Json } from '../json.ts'
import type { ParsedSlot } from './parsed-step.ts'
import type { ReportProblem } from './problem.ts'

const DECLARING = ['type', 'value', 'description', 'required']

function isDeclaration(output: Json): boolean {
  if (!isObject(output) || !Object.keys(output).every((key) => DECLARING.includes(key))) return false
  if (output.type !== undefined) return FIELD_TYPES.some((type) => type === output.type)
  // A description that a reference fills is data.
  return 'value' in output && typeof output.description === 'string' && !/<<|\{\{/.test(output.description)
}

/** An output that is written as an input is, such as `{ type: string, value: … }`, gives that very object. */
export function checkDeclaredOutputs(outputs: Iterable<ParsedSlot>, report: ReportProblem): void {
  for (const { slot, value } of outputs) {
    if (!isDeclaration(value)) continue
    const message = `This output is the whole object. Outputs declare no type: write the value alone, as in ${slot.path.at(-1)}: <<step.NAME.FIELD>>`
    report('invalid-document', slot.path, message, { severity: 'warning' })
  }
}
