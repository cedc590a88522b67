import type { Checked } from '../compile/compiler.ts'
import { ENTRY, EXIT } from '../document/agent.ts'
import { definitionOf, type Step } from '../kinds/index.ts'
import { type InputPort, type Inputs, mapping, type Signatures } from '../kinds/ports.ts'
import { ANY, type Type, typeOfFields } from '../types/type.ts'
import { findStep } from './steps.ts'

function inputsOfStep(step: Step, agents: Signatures): Inputs {
  const inputs = definitionOf(step).inputs(step, agents)
  if (!step.forEach) return inputs
  const list: InputPort = { name: 'for each', path: ['forEach', 'in'], field: { type: 'array' } }
  return { ...inputs, ports: [list, ...inputs.ports] }
}

export function inputsOf(document: Checked['document'], node: string, agents: Signatures): Inputs {
  if (node === EXIT) return mapping('outputs', document.outputs)
  const step = findStep(document, node)
  return step ? inputsOfStep(step, agents) : { ports: [] }
}

/** What a node gives: a step's result, or for Entry the agent's inputs. */
export function resultOf({ inputs, stepTypes }: Pick<Checked, 'inputs' | 'stepTypes'>, node: string): Type {
  return node === ENTRY ? typeOfFields(inputs) : (stepTypes.get(node) ?? ANY)
}
