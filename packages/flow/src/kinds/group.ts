import * as z from 'zod'
import { nameSchema, templateSchema } from '../document/primitives.ts'
import { type CommonSettings, commonSettings } from '../document/step-settings.ts'
import type { JsonObject } from '../json.ts'
import { defineKind } from './definition.ts'
import type { Step } from './index.ts'
import { mapping } from './ports.ts'

/** Written out, since a type that holds itself cannot be inferred. */
export type GroupStep = CommonSettings & { kind: 'group'; steps: Step[]; outputs?: JsonObject }

const schema = z.strictObject({
  kind: z.literal('group'),
  ...commonSettings,
  // They are read one by one, so that a broken step hides no other problem.
  steps: z.array(z.unknown()) as unknown as z.ZodType<Step[]>,
  outputs: z.record(nameSchema, templateSchema).optional(),
})

export const group = defineKind(schema, {
  label: 'Group',
  summary: 'Hold several steps that loop, fail or are skipped as one',
  blank: () => ({ steps: [] }),
  slots: ({ outputs = {} }) => Object.keys(outputs).map((name) => ({ path: ['outputs', name], role: 'output' })),
  check: (_step, check) => check.inside(),
  inputs: ({ outputs }) => mapping('outputs', outputs),

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: null,
  history: null,
  holdsSteps: true,
  keeps: null,
  needs: null,
  shares: null,
  tools: null,
})
