import * as z from 'zod'
import type { AgentCall } from '../compile/catalog.ts'
import { countSchema, mappingSchema, shareSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { ANY } from '../types/type.ts'
import { defineKind, slotsAt } from './definition.ts'
import { mapping } from './ports.ts'

const schema = z.strictObject({
  kind: z.literal('subagent'),
  ...commonSettings,
  agent: z.string(),
  input: mappingSchema.optional(),
  revision: countSchema.optional(),
  share: shareSchema.optional(),
})

export type SubAgentStep = z.infer<typeof schema>

const callOf = ({ agent, revision }: SubAgentStep): AgentCall => ({ agent, revision, via: 'step', path: [] })

export const subagent = defineKind(schema, {
  label: 'Sub-agent',
  summary: 'Run another agent and use its outputs',
  blank: () => ({ agent: '', input: {} }),
  slots: () => slotsAt('input'),
  check(step, check) {
    const callee = check.callee(callOf(step))
    if (!callee) return ANY
    check.expectInputs(['input'], callee.inputs, step.agent)
    return callee.outputs
  },
  inputs({ agent, revision, input }, agents) {
    if (typeof input === 'string') return mapping('input', input)
    const declared = Object.entries(agents.signature(agent, revision)?.inputs ?? {})
    return { ports: declared.map(([name, field]) => ({ name, path: ['input', name], field })) }
  },
  asSubAgent: (step) => step,

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: (step) => [callOf(step)],
  effects: null,
  history: null,
  holdsSteps: false,
  keeps: null,
  needs: null,
  shares: (step) => step.share ?? [],
  tools: null,
})
