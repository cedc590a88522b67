import { finishInSlices, mapInSlices } from '@skein/engine'
import { Compiler, callsIn, errorsOf, type JsonObject, type Problem, readDocument, SLUG_PATTERN } from '@skein/flow'
import { requireAgents } from '../../access/rights/permissions.ts'
import { compileError } from '../../platform/errors.ts'
import { groupBy } from '../../platform/group-by.ts'
import type { Org, Scope } from '../context.ts'
import { catalogOf } from '../registry/catalog.ts'
import { type DraftEdit, differsBeyondLayout } from '../registry/drafts.ts'
import type { Registry } from '../registry/registry.ts'
import type { Bundle } from './bundle.ts'
import { pinKey, placePins, type RevisionDocument } from './import-pins.ts'

/** A revision may outlive what it needs, so it may arrive before that too. It cannot go live meanwhile. */
const LACKS = new Set<Problem['code']>(['unknown-model', 'unknown-knowledge', 'unknown-server'])

function refuse(agent: string, message: string): never {
  throw compileError([{ code: 'invalid-document', severity: 'error', agent, field: 'slug', message }])
}

/** A draft may hold errors, but it needs a slug to be stored under, and must be within the limits. */
async function draftsOf({ app }: Org, documents: unknown[], list: string): Promise<DraftEdit[]> {
  const refusals: Problem[] = []
  const drafts = await mapInSlices(documents, (raw, index) => {
    const { document, problems } = readDocument(raw, app.settings.limits)
    const slug = (raw as JsonObject | null)?.slug === document.slug ? document.slug : ''
    if (!SLUG_PATTERN.test(slug) || problems.some(({ code }) => code === 'limit-exceeded')) {
      refusals.push(...problems.map((problem) => ({ ...problem, agent: problem.agent || `${list}[${index}]` })))
    }
    return { slug, draft: raw as JsonObject }
  })
  if (refusals.length > 0) throw compileError(refusals)
  return drafts
}

async function carriedBy(org: Org, { pinned = [] }: Bundle): Promise<Map<string, RevisionDocument>> {
  const carried = new Map<string, RevisionDocument>()
  const documents = pinned.map(({ document }) => document)
  for (const [index, { slug, draft: document }] of (await draftsOf(org, documents, 'pinned')).entries()) {
    const revision = pinned[index]?.revision ?? 0
    const other = carried.get(pinKey(slug, revision))
    if (other && differsBeyondLayout(other.document, document)) {
      refuse(slug, `${slug} r${revision} is given twice, and differs. Import the files one after the other`)
    }
    carried.set(pinKey(slug, revision), { slug, revision, document })
  }
  return carried
}

/** One draft for each slug. Exports that share a sub-agent each hold it, and one may hold it only as it pins it. */
function distinct(drafts: DraftEdit[], isPinned: (edit: DraftEdit) => boolean, followed: Set<string>): DraftEdit[] {
  const bySlug = new Map<string, DraftEdit[]>()
  for (const edit of drafts) {
    const others = bySlug.get(edit.slug) ?? []
    if (others.every(({ draft }) => differsBeyondLayout(draft, edit.draft))) bySlug.set(edit.slug, [...others, edit])
  }
  return [...bySlug].flatMap(([slug, all]) => {
    const own = all.filter((edit) => !isPinned(edit))
    const left = own.length > 0 ? own : followed.has(slug) ? all : all.slice(0, 1)
    return left.length === 1 ? left : refuse(slug, `${slug} is given twice, and differs`)
  })
}

/** What an import would write, checked with each draft standing in for its agent. Nothing changes. */
export async function planImport(org: Scope, current: Registry, bundle: Bundle) {
  const { limits } = org.app.settings
  const given = await draftsOf(org, bundle.agents, 'agents')
  const carried = await carriedBy(org, bundle)
  const revisions = [...carried.values()]
  const documents = [...given.map(({ draft }) => draft), ...revisions.map(({ document }) => document)]
  const calls = (await mapInSlices(documents, (raw) => callsIn(readDocument(raw, limits).document))).flat()
  // A key could otherwise reach any agent by calling it from one of its own.
  requireAgents(org.actor, [...[...given, ...revisions].map(({ slug }) => slug), ...calls.map(({ agent }) => agent)])
  const followed = new Set(calls.flatMap(({ agent, revision }) => (revision === undefined ? agent : [])))
  const wanted = groupBy(
    given.filter((_, index) => index === 0 || bundle.wanted?.includes(index)),
    ({ slug }) => slug,
  )
  const pinned = groupBy(revisions, ({ slug }) => slug)
  const isPinned = (edit: DraftEdit) =>
    (pinned.get(edit.slug) ?? []).some(({ document }) => !differsBeyondLayout(document, edit.draft)) &&
    (wanted.get(edit.slug) ?? []).every(({ draft }) => differsBeyondLayout(draft, edit.draft))
  const all = distinct(given, isPinned, followed)
  // An old revision that came along for a pin must not replace the draft, or what is deployed, of an agent that is here.
  const kept = all.filter((edit) => isPinned(edit) && !followed.has(edit.slug) && current.agents.has(edit.slug))
  const taken = all.filter((edit) => !kept.includes(edit))

  const callers = taken.map(({ draft }) => draft)
  const { pins, added, repin, registry } = await placePins(org, current, callers, carried)
  const drafts = await mapInSlices(taken, ({ slug, draft }): DraftEdit => ({ slug, draft: repin(draft) }))
  for (const { slug, document } of added) {
    if (!current.agents.has(slug) && !drafts.some((edit) => edit.slug === slug)) drafts.push({ slug, draft: document })
  }

  const draftOverrides = new Map(drafts.map(({ slug, draft }) => [slug, draft]))
  const catalog = await catalogOf(org, registry, { draftOverrides })
  for (const { slug, draft } of drafts) {
    if (!registry.agents.has(slug)) catalog.agents.push({ slug, deployed: null, revisions: [], draftOverride: draft })
  }
  const compiler = new Compiler(catalog, limits)
  const checked = await mapInSlices(drafts, ({ draft }) => finishInSlices(compiler.checkGradually(draft)))
  const checkedAdded = await mapInSlices(added, ({ document }) =>
    finishInSlices(compiler.checkGradually(document, { asPinned: true, isStored: true })),
  )
  const addedErrors = errorsOf(checkedAdded.flatMap(({ problems }) => problems))
  const unsound = addedErrors.filter(({ code }) => !LACKS.has(code))
  const problems = [...checked.flatMap(({ problems }) => problems), ...addedErrors]
  return {
    drafts,
    kept: kept.map(({ slug }) => slug),
    pins,
    added,
    registry,
    catalog,
    /** The errors for which a pinned revision cannot be added. */
    unsound,
    problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()],
    documents: [...checked, ...checkedAdded].map(({ document }) => document),
  }
}
