import type { Checked } from '../compile/compiler.ts'
import { ENTRY, EXIT } from '../document/agent.ts'
import { isGroup } from '../document/nested-steps.ts'
import { formatPath } from '../json.ts'
import { definitionOf, type Step } from '../kinds/index.ts'
import { type InputPort, type Inputs, mapping, type Signatures } from '../kinds/ports.ts'
import { ANY, type Type, typeOfFields } from '../types/type.ts'
import { findStep } from './steps.ts'

/** What the condition of a repeating group tests, while that is a single comparison. */
export const UNTIL_PORT: InputPort = { name: 'repeat until', path: ['repeat', 'until', 'left'], field: { type: 'any' } }

const LIST_PORT: InputPort = { name: 'for each', path: ['forEach', 'in'], field: { type: 'array' } }

/** The port of a step's loop, if that has one. */
export function loopInputsOf(step: Step): InputPort[] {
  if (step.forEach) return [LIST_PORT]
  return isGroup(step) && step.repeat && 'op' in step.repeat.until ? [UNTIL_PORT] : []
}

function inputsOfStep(step: Step, agents: Signatures): Inputs {
  const inputs = definitionOf(step).inputs(step, agents)
  return { ...inputs, ports: [...loopInputsOf(step), ...inputs.ports] }
}

export function inputsOf(document: Checked['document'], node: string, agents: Signatures): Inputs {
  if (node === EXIT) return mapping('outputs', document.outputs)
  const step = findStep(document, node)
  return step ? inputsOfStep(step, agents) : { ports: [] }
}

/** The optional inputs with the parts of each, the nearest first. */
export function undrawnPorts({ optional = [] }: Inputs): InputPort[] {
  const all = [...optional]
  for (const outer of all) {
    for (const [key, field] of Object.entries(outer.field.fields ?? {}))
      all.push({ name: formatPath([...outer.path.slice(1), key]), path: [...outer.path, key], field })
  }
  return all
}

/** What a node gives: a step's result, or for Entry the agent's inputs. */
export function resultOf({ inputs, stepTypes }: Pick<Checked, 'inputs' | 'stepTypes'>, node: string): Type {
  return node === ENTRY ? typeOfFields(inputs) : (stepTypes.get(node) ?? ANY)
}
