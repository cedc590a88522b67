import * as z from 'zod'
import { named } from '../../platform/http/answers.ts'

const collectionFields = { name: z.string(), embeddingModel: z.string().nullable() }

const documentSchema = named(
  'KnowledgeDocument',
  z.object({
    id: z.string(),
    name: z.string(),
    fileId: z.string(),
    size: z.int(),
    status: z.enum(['queued', 'reading', 'ready', 'failed']),
    error: z.string().nullable(),
    done: z.int(),
    total: z.int(),
    searchable: z.int(),
    warnings: z.array(z.object({ code: z.string(), message: z.string() })),
    replacedBy: z.string().nullable(),
  }),
)

export const collectionSchema = named(
  'Collection',
  z.object({ ...collectionFields, modelChanged: z.boolean(), documents: z.array(documentSchema) }),
)

const collectionSummarySchema = named(
  'CollectionSummary',
  z.object({ ...collectionFields, ready: z.int(), pending: z.int(), failed: z.int(), passages: z.int() }),
)

export const collectionListSchema = named('CollectionList', z.object({ collections: z.array(collectionSummarySchema) }))

export const addedDocumentsSchema = named(
  'AddedDocuments',
  z.object({
    documents: z.array(documentSchema),
    refused: z.array(z.object({ name: z.string(), code: z.string(), message: z.string() })),
  }),
)

const passageSchema = named(
  'Passage',
  z.object({ text: z.string(), source: z.string(), score: z.number(), fileId: z.string() }),
)

export const passageListSchema = named('PassageList', z.object({ passages: z.array(passageSchema) }))
