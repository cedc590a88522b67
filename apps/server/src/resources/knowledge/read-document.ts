import { createHash } from 'node:crypto'
import { setImmediate as yieldTurn } from 'node:timers/promises'
import { skippedPages } from '@skein/connectors/documents'
import { CallError } from '@skein/engine'
import {
  addPassages,
  type DocumentWarning,
  type IndexingRound,
  markReading,
  type NewPassage,
} from '@skein/store/knowledge'
import type { OrgWith } from '../../platform/context.ts'
import type { ResourceServices } from '../context.ts'
import { readFile } from '../files/service.ts'
import { splitDocument } from './split.ts'

type ReadingOrg = OrgWith<Pick<ResourceServices, 'connectors' | 'models'>>

/** One transaction. */
const BATCH = 64
const MOST_FRESH_STARTS = 3

/** Parses, splits, embeds and stores one document. Stops quietly once this round of reading is no longer wanted. */
export async function readDocument(org: ReadingOrg, reading: IndexingRound, signal: AbortSignal): Promise<void> {
  if (!(await markReading(org.db, reading))) return
  const file = await readFile(org, reading.fileId)
  const document = await org.app.connectors.reader.for([org.id]).read(file, signal)
  const all = splitDocument(document)
  const total = all.length
  if (total === 0) throw new CallError('invalid-input', `${file.name} has no text`)
  const skipped = skippedPages(file.name, document)
  const warnings: DocumentWarning[] = skipped ? [{ code: 'pages-skipped', message: skipped }] : []
  const digest = createHash('sha256').update(JSON.stringify(all)).digest('base64url')

  let from = reading.done < total ? reading.done : 0
  let before = reading.stagedAs
  let freshStarts = 0
  while (from < total) {
    const { passages, embedder } = await withVectors(org, reading, all.slice(from, from + BATCH), signal)
    const stagedAs = JSON.stringify([digest, embedder?.modelId, passages[0]?.vector?.length])
    if (from > 0 && stagedAs !== before) {
      // The model was changed midway, or a newer release splits the text differently.
      if (++freshStarts > MOST_FRESH_STARTS) throw unevenVectors(reading)
      from = 0
      continue
    }
    if (!(await addPassages(org.db, reading, { from, total, passages, stagedAs, embedder, warnings }))) return
    before = stagedAs
    from += BATCH
    await yieldTurn(undefined, { signal })
  }
}

async function withVectors(org: ReadingOrg, reading: IndexingRound, passages: NewPassage[], signal: AbortSignal) {
  const name = reading.embeddingModel
  if (name === null) return { passages }
  const modelId = (await org.app.models.providerIdOf(org, name)) ?? ''
  const texts = passages.map(({ text }) => text)
  const vectors = await org.app.models.embed(org, name, texts, signal)
  if (vectors.some(({ length }) => length === 0 || length !== vectors[0]?.length)) throw unevenVectors(reading)
  return { passages: passages.map((passage, at) => ({ ...passage, vector: vectors[at] })), embedder: { name, modelId } }
}

const unevenVectors = ({ embeddingModel }: IndexingRound) =>
  new CallError('model-error', `The model ${embeddingModel} gave vectors that are empty or differ in length`)
