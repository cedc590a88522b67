import * as z from 'zod'
import { templateSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { objectOf, STRING } from '../types/type.ts'
import { defineKind, slotsAt } from './definition.ts'
import { port } from './ports.ts'

const schema = z.strictObject({ kind: z.literal('document'), ...commonSettings, file: templateSchema })

export const document = defineKind(schema, {
  label: 'Read document',
  summary: 'Get the text of a PDF, Word, HTML or text file',
  defaultName: 'read',
  blank: () => ({ file: '' }),
  slots: () => slotsAt('file'),
  check(_step, check) {
    check.expect(['file'], { type: 'file' })
    return objectOf({ text: STRING })
  },
  inputs: () => ({ ports: [port('file', 'file')] }),

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: null,
  history: null,
  holdsSteps: false,
  keeps: null,
  needs: null,
  shares: null,
  tools: null,
})
