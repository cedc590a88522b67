import * as z from 'zod'
import { countSchema, templateSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { listOf, NUMBER, objectOf, STRING } from '../types/type.ts'
import { defineKind, slotsAt } from './definition.ts'
import { prose } from './ports.ts'

const schema = z.strictObject({
  kind: z.literal('search'),
  ...commonSettings,
  knowledge: z.string(),
  query: templateSchema,
  limit: countSchema.optional(),
})

export const search = defineKind(schema, {
  label: 'Search knowledge',
  summary: 'Find passages in a collection of documents',
  defaultName: 'search',
  blank: () => ({ knowledge: '', query: '' }),
  slots: () => slotsAt('query'),
  check: () => objectOf({ passages: listOf(objectOf({ text: STRING, source: STRING, score: NUMBER })) }),
  inputs: () => ({ ports: [prose('query')] }),

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: null,
  history: null,
  holdsSteps: false,
  keeps: null,
  needs: (step) => [{ kind: 'knowledge', name: step.knowledge, path: ['knowledge'] }],
  shares: null,
  tools: null,
})
