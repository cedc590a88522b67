import { CallError, type KnowledgePort, type Passage } from '@skein/engine'
import {
  type CollectionRow,
  findCollectionRow,
  listVectorSpaces,
  matchPassages,
  nearestPassages,
  readPassages,
  requeueVectorSpace,
  visibilityOf,
} from '@skein/store/knowledge'
import type { Hit } from '@skein/store/search'
import type { Org } from '../context.ts'
import { outdatedSpaces, queryEmbedder, type SearchCall } from './meaning.ts'

export const MOST_PASSAGES = 500
/** Each ranking offers at least this many, so that a passage which both find can rise. */
const CANDIDATES = 50
/** The usual constant of reciprocal rank fusion. */
const RANK_OFFSET = 60
/** Passages that are still being read can crowd a ranking. It is widened up to this many, to see past them. */
const MOST_CANDIDATES = 16_000
const MOST_TRIES = 3
const SLIDES = /\.p(pt|ps|ot)[xm]$/i

export type FoundPassage = Passage & { fileId: string }

type Search = {
  org: Org
  collection: CollectionRow
  query: string
  count: number
  vectorFor: ReturnType<typeof queryEmbedder> | undefined
  /** A document finished its reading meanwhile, and passages that were ranked have been replaced. */
  overtaken: boolean
}

/** Scores run from 0 to 1, as a share of the best passage's. */
export async function searchCollection(
  org: Org,
  collection: CollectionRow,
  { query, limit }: { query: string; limit: number },
  call: SearchCall,
): Promise<FoundPassage[]> {
  if (limit > MOST_PASSAGES) throw new CallError('limit-exceeded', `A search gives at most ${MOST_PASSAGES} passages`)
  if (!query.trim()) return []
  const { embeddingModel } = collection
  const vectorFor = embeddingModel === null ? undefined : queryEmbedder(org, embeddingModel, query, call)
  for (let tries = 1; ; tries++) {
    const search: Search = { org, collection, query, vectorFor, count: Math.max(limit, CANDIDATES), overtaken: false }
    const found = await passagesOf(search, (await rank(search)).slice(0, limit))
    if (!search.overtaken || tries === MOST_TRIES) return found
  }
}

async function passagesOf(search: Search, hits: Hit[]): Promise<FoundPassage[]> {
  const numbers = hits.map(({ seq }) => seq)
  const stored = new Map(
    (await readPassages(search.org.db, search.collection.id, numbers)).map((row) => [row.seq, row]),
  )
  if (stored.size < hits.length) search.overtaken = true
  const best = hits[0]?.score ?? 1
  return hits.flatMap(({ seq, score }) => {
    const passage = stored.get(seq)
    if (!passage) return []
    const { text, name, page, fileId } = passage
    const source = page === null ? name : `${name}, ${SLIDES.test(name) ? 'slide' : 'page'} ${page}`
    return { text, source, score: Number((score / best).toPrecision(3)), fileId }
  })
}

async function rank(search: Search): Promise<Hit[]> {
  const { org, collection, query, vectorFor } = search
  const byMeaning = vectorFor ? await rankByMeaning(search, vectorFor) : []
  const byWords = await shownHits(search, (count) => matchPassages(org.db, collection.id, query, count))
  return byMeaning.length > 0 ? fuse([byWords, ...byMeaning]) : byWords
}

/** A ranking for each model whose vectors the collection holds. Those of two models are never compared. */
async function rankByMeaning(search: Search, vectorFor: NonNullable<Search['vectorFor']>): Promise<Hit[][]> {
  const { org, collection } = search
  const spaces = await listVectorSpaces(org.db, collection.id)
  for (const { space } of await outdatedSpaces(org, collection, spaces)) {
    await requeueVectorSpace(org.db, collection.id, space)
    org.app.indexer.wake()
  }
  const rankings: Hit[][] = []
  for (const space of spaces) {
    const vector = await vectorFor(space)
    if (!vector) continue
    const nearest = async (count: number) => {
      const hits = await nearestPassages(org.db, space.space, vector, count)
      if (hits || !space.ready) return hits ?? []
      const cause = `The model ${collection.embeddingModel} has changed since the collection ${collection.name} was read`
      throw new CallError('model-error', `${cause}. Choose "Read all again" on its page`)
    }
    rankings.push(await shownHits(search, nearest))
  }
  const known = new Set(spaces.map(({ space }) => space))
  if ((await listVectorSpaces(org.db, collection.id)).some(({ space }) => !known.has(space))) search.overtaken = true
  return rankings
}

/** The best hits, without the passages of readings that have not finished. */
async function shownHits(search: Search, best: (count: number) => Promise<Hit[]>): Promise<Hit[]> {
  for (let count = search.count; ; count *= 4) {
    const hits = await best(count)
    const visible = await visibilityOf(
      search.org.db,
      hits.map(({ seq }) => seq),
    )
    if (visible.size < hits.length) search.overtaken = true
    const shown = hits.filter(({ seq }) => visible.get(seq))
    if (shown.length >= search.count || hits.length < count || count * 4 > MOST_CANDIDATES)
      return shown.slice(0, search.count)
  }
}

/** By rank alone, since the scores of words and of meaning have no common scale. */
function fuse(rankings: Hit[][]): Hit[] {
  const scores = new Map<number, number>()
  for (const ranking of rankings) {
    for (const [place, { seq }] of ranking.entries()) {
      scores.set(seq, (scores.get(seq) ?? 0) + 1 / (RANK_OFFSET + place + 1))
    }
  }
  return [...scores].map(([seq, score]) => ({ seq, score })).sort((a, b) => b.score - a.score)
}

export const knowledgePort = (org: Org): KnowledgePort => ({
  async search(name, query, limit, call) {
    const collection = await findCollectionRow(org.db, name)
    if (!collection) throw new CallError('invalid-input', `There is no knowledge collection named ${name}`)
    const found = await searchCollection(org, collection, { query, limit }, call)
    return found.map(({ text, source, score }) => ({ text, source, score }))
  },
})
