import * as z from 'zod'
import { anyObjectSchema, named, type RawAnswer, timeSchema } from '../../platform/http/answers.ts'
import { scorerSchema } from './scorers.ts'

const scorers = z.array(named('Scorer', scorerSchema))
const names = z.array(z.string())

const caseViewSchema = named(
  'Case',
  z.object({
    input: anyObjectSchema,
    expected: anyObjectSchema,
    context: anyObjectSchema.optional(),
    effects: anyObjectSchema.optional(),
    approvals: anyObjectSchema.optional(),
    calls: anyObjectSchema.optional(),
    modelLabelled: z.boolean().optional().describe('Left out, it is as its dataset says'),
  }),
)

const datasetSchema = named(
  'Dataset',
  z.object({ cases: z.array(caseViewSchema), scorers: scorers.optional(), modelLabelled: z.literal(true).optional() }),
)

export type Dataset = z.infer<typeof datasetSchema>

export const MEDIA_TYPES = {
  json: 'application/json',
  csv: 'text/csv',
  jsonl: 'application/x-ndjson',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

export const datasetFileAnswer: RawAnswer = {
  description: 'The dataset, in the format that was asked for',
  content: {
    [MEDIA_TYPES.json]: datasetSchema,
    [MEDIA_TYPES.csv]: 'bytes',
    [MEDIA_TYPES.jsonl]: 'bytes',
    [MEDIA_TYPES.xlsx]: 'bytes',
  },
}

const datasetSummarySchema = named(
  'DatasetSummary',
  z.object({
    name: z.string(),
    size: z.int(),
    scorers,
    modelLabelled: z.boolean(),
    modelLabelledCases: z.int(),
    updatedAt: timeSchema,
    updatedBy: z.string(),
    version: z.string(),
  }),
)

export const datasetListSchema = named('DatasetList', z.object({ datasets: z.array(datasetSummarySchema) }))

export const savedDatasetSchema = named('SavedDataset', z.object({ cases: z.int(), ignoredColumns: names.optional() }))

const coverageSchema = named(
  'Coverage',
  z.object({
    unchecked: z.int().describe('How many cases nothing checks'),
    firstUnchecked: z.array(z.int()).describe('The first of them, counted from 1'),
    uncheckedOutputs: names.describe('Outputs that no case checks'),
    unknownOutputs: names.describe('Names that cases or scorers ask for, and that are no outputs of the agent'),
    unknownFields: z
      .array(z.object({ part: z.enum(['input', 'expected']), name: z.string(), cases: z.int() }))
      .describe('Fields that cases have values for and the agent does not have, each with the number of those cases'),
  }),
)

export type Coverage = z.infer<typeof coverageSchema>

export const datasetPreviewSchema = named(
  'DatasetPreview',
  z.object({
    total: z.int(),
    sheets: names,
    sheet: z.string().nullable(),
    targets: names,
    columns: z.array(z.object({ header: z.string(), target: z.string().nullable(), samples: z.array(z.string()) })),
    cases: z.array(caseViewSchema),
    scorers: scorers.nullable(),
    problems: z.array(z.object({ field: z.string(), message: z.string() })),
    ignoredColumns: names,
    coverage: coverageSchema.nullable(),
  }),
)
