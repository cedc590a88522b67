// The keys under which tests and cases supply results and decisions.
import { type SpanNode, stubPlaceOf } from '@skein/engine'
import { keyOfPath, withoutPlainGroups } from '../../runs/records/effect-stubs.ts'

export const STUB_KEYS =
  'A key is the name of a step or a tool, and applies at any depth and in every member of a loop. To narrow it, write STEP.TOOL, SUBAGENT_STEP.STEP, STEP[0] for one member of a step that loops, or GROUP[0].STEP within a group that loops'

/** The key that names this span and no other place. */
export const keyOfSpan = (span: SpanNode) => keyOfPath(withoutPlainGroups(stubPlaceOf(span)))

export const lastNameIn = (key: string) =>
  key
    .replace(/\[\d+\]/g, '')
    .split('.')
    .at(-1) ?? ''
