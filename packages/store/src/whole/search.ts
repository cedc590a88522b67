import { Prisma } from '../../generated/client.ts'
import type { UnboundDb } from '../base/handles.ts'
import { searchIndex, termsOf } from '../search/index.ts'

type Entry = { seq: number; orgId: string; space: string }

const take = 500

/** The dialects' indexes have nothing in common. Text is indexed anew, and vectors are read, so no model is called. */
export async function rebuildSearch(source: UnboundDb, target: UnboundDb): Promise<void> {
  const indexOf = (orgId: string) => searchIndex(target.forOrg(orgId))
  const page = (after: number) => ({ where: { seq: { gt: after } }, orderBy: { seq: 'asc' }, take }) as const

  const passages = async (after: number) =>
    (await source.passage.findMany(page(after))).map((row) => ({
      ...row,
      space: row.collectionId,
      terms: termsOf(row.text),
    }))
  for await (const [{ orgId, space }, rows] of bySpace(passages)) {
    await indexOf(orgId).addText({ table: 'Passage', id: space }, rows)
  }

  const notes = async (after: number) =>
    (await source.note.findMany(page(after))).map((row) => ({
      ...row,
      space: row.shelf,
      terms: termsOf(JSON.parse(row.text)),
    }))
  for await (const [{ orgId, space }, rows] of bySpace(notes)) {
    await indexOf(orgId).addText({ table: 'Note', id: space }, rows)
  }

  async function vectors(after: number) {
    const rows = await source.query<Entry & { vector: Uint8Array }>(Prisma.sql`
      SELECT "seq", "orgId", "collectionId" AS "space", "vector" FROM "PassageVector"
      WHERE "seq" > ${after} ORDER BY "seq" LIMIT ${take}`)
    const floatsIn = (bytes: Uint8Array) => [...new Float32Array(new Uint8Array(bytes).buffer)]
    return rows.map((row) => ({ ...row, seq: Number(row.seq), vector: floatsIn(row.vector) }))
  }
  for await (const [{ orgId, space }, rows] of bySpace(vectors)) await indexOf(orgId).addVectors(space, rows)
}

/** Reads page after page, and gives each page's rows in groups that share a collection or a scope of notes. */
async function* bySpace<Row extends Entry>(read: (after: number) => Promise<Row[]>): AsyncGenerator<[Entry, Row[]]> {
  for (let rows = await read(0); rows.length > 0; rows = await read(rows.at(-1)?.seq ?? 0)) {
    const keyOf = ({ orgId, space }: Entry) => `${orgId} ${space}`
    for (const [key, entry] of new Map(rows.map((row) => [keyOf(row), row]))) {
      yield [entry, rows.filter((row) => keyOf(row) === key)]
    }
  }
}
