// The YAML that an agent was written in. It is kept beside the document, which alone says what the agent does.
import { mapInSlices } from '@skein/engine'
import { type KeptYaml, MOST_YAML_CHARACTERS, yamlOf } from '@skein/flow'
import { DRAFT, YamlRepository, type YamlRow } from '@skein/store/agents'
import type { Org } from '../context.ts'

/** Rewriting this many characters takes about 60 ms, in which the server does nothing else. */
export const REWRITTEN_AT_A_SAVE = 20_000

/** One that has grown past the limit stays as it was, which gives the same text when it is read. */
function rewritten(document: unknown, kept: KeptYaml): KeptYaml {
  const text = yamlOf(document, kept)
  return text.length > MOST_YAML_CHARACTERS ? kept : { text }
}

/** The text of each draft, brought up to date: as it is stored, a long one may hold what has since been removed. */
export async function yamlOfDrafts({ db }: Pick<Org, 'db'>, drafts: readonly Omit<Version, 'revision'>[]) {
  const kept = await new YamlRepository(db).findAll(drafts.map(({ slug }) => ({ slug, revision: DRAFT })))
  return mapInSlices([...drafts.entries()], ([i, { document }]) => (kept[i] ? rewritten(document, kept[i]) : null))
}

/** What to store with a draft. A long text is brought up to date only when it is read, so that saving stays quick. */
export const keptWithDraft = (draft: unknown, kept: KeptYaml | null): KeptYaml | null =>
  kept && kept.text.length <= REWRITTEN_AT_A_SAVE ? rewritten(draft, kept) : kept

/** A revision, or with `DRAFT` a draft. */
export type Version = { slug: string; revision: number; document: unknown }

/**
 * The texts for revisions that are deployed from drafts. `edits` are saved in the same transaction. A draft that differs
 * from its live revision in comments alone makes no new one, and that revision takes its comments.
 */
export async function yamlOfRevisions(
  { db }: Pick<Org, 'db'>,
  revisions: readonly Version[],
  edits: readonly { slug: string; yaml?: KeptYaml | null }[] = [],
): Promise<YamlRow[]> {
  const given = new Map(edits.map(({ slug, yaml }) => [slug, yaml]))
  const stored = await new YamlRepository(db).findAll(revisions.map(({ slug }) => ({ slug, revision: DRAFT })))
  const rows = await mapInSlices([...revisions.entries()], ([i, { slug, revision, document }]) => {
    const kept = given.get(slug) === undefined ? stored[i] : given.get(slug)
    return kept ? [{ slug, revision, kept: rewritten(document, kept) }] : []
  })
  return rows.flat()
}

/** For each draft or revision, its text if it has one. */
export async function textsOf({ db }: Pick<Org, 'db'>, agents: readonly Version[]): Promise<(string | undefined)[]> {
  const kept = await new YamlRepository(db).findAll(agents)
  return mapInSlices([...agents.entries()], ([i, { document }]) => (kept[i] ? yamlOf(document, kept[i]) : undefined))
}
