import type { Catalog } from '../compile/catalog.ts'
import { type Checked, Compiler } from '../compile/compiler.ts'
import { readDocument } from '../compile/read.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import { noteRename, originalPath, presentPath, type UsedName } from '../document/original-names.ts'
import { isEqual, own, valueAt, withValueAt } from '../json.ts'
import { callsOf, type Step } from '../kinds/index.ts'
import { fieldsWithin, hasField, type Type, typeOfFields } from '../types/type.ts'
import { withDrafts } from './check-drafts.ts'
import { type FieldRename, namesAlong, renameDeclaration, renameInValue } from './rename-declaration.ts'
import { followReferences } from './rename-references.ts'
import { attempt, type RefactorResult, refuse } from './result.ts'

export type RenameAcross = FieldRename & {
  catalog: Catalog
  /** The draft that declares the field. */
  agent: AgentDocument
  /** The drafts of the agents that call it, and of their callers, since a value may be handed up whole. */
  callers: AgentDocument[]
  /** What its triggers and datasets name. */
  used?: readonly UsedName[]
}

/** Gives the renamed agent, and the callers that changed with it. A pinned call keeps the old name, as its revision does. */
export function renameAcross(rename: RenameAcross): RefactorResult<{ agent: AgentDocument; callers: AgentDocument[] }> {
  return attempt(() => {
    const { catalog, agent, step, from, to } = rename
    if (from === to) return { agent, callers: [] }
    if (step !== undefined && readDocument(agent).broken.has(step)) {
      refuse(`The settings of ${step} cannot be read, so its fields cannot be followed. Mend it first`)
    }
    const declared = renameDeclaration(agent, rename)
    const others = rename.callers.filter(({ slug }) => slug !== agent.slug)
    const before = new Compiler(withDrafts(catalog, [agent, ...others]))
    const after = new Compiler(withDrafts(catalog, [declared, ...others]))
    const follow = (document: AgentDocument, old: Checked, now: Checked) =>
      followMappings(followReferences(document, old, now, rename), rename)

    const [old, now] = [before.check(agent), after.check(declared)]
    const callers = others
      .map((caller) => follow(caller, before.check(caller), after.check(caller)))
      .filter((caller, i) => !isEqual(caller, others[i]))
    return { agent: noteRenames(follow(declared, old, now), old, now, rename), callers }
  })
}

/** The keys under which Sub-agent steps pass a renamed input. */
function followMappings(caller: AgentDocument, rename: RenameAcross): AgentDocument {
  if (rename.side !== 'input') return caller
  const parent = namesAlong(rename.within ?? [])
  const follow = (step: Step): Step => {
    const input = valueAt(step, ['input'])
    const reaches = callsOf(step).some(
      ({ agent, revision, via }) => agent === rename.agent.slug && revision === undefined && via === 'step',
    )
    if (!reaches || input === undefined) return step
    const passesWhole = () => {
      const what = parent.length > 0 && typeof input !== 'string' ? parent.join('.') : 'the input'
      refuse(
        `The step ${step.name} of ${caller.slug} passes a whole object as ${what}. Map its fields one by one first`,
      )
    }
    return withValueAt(step, ['input'], renameInValue(input, parent, rename, passesWhole))
  }
  return mapSteps(caller, follow)
}

type Place = { path: string[]; siblings: string[] }

/** Where a field of this type has gone from one name to the other. */
function renamedPlaces(old: Type, now: Type, rename: FieldRename, parent: string[] = []): Place[] {
  const [was, is] = [fieldsWithin(old), fieldsWithin(now)]
  return Object.entries(was).flatMap(([name, type]) => {
    const [kept, path] = [own(is, name), [...parent, name]]
    if (kept) return renamedPlaces(type, kept, rename, path)
    return name === rename.from && own(is, rename.to) ? [{ path, siblings: Object.keys(was) }] : []
  })
}

/** A live revision's names count as used, since a trigger or a case may be written for it at any time. */
function noteRenames(renamed: AgentDocument, old: Checked, now: Checked, rename: RenameAcross): AgentDocument {
  const { catalog, agent, to, used = [] } = rename
  const { deployed, canary, revisions = [] } = catalog.agents.find(({ slug }) => slug === agent.slug) ?? {}
  const live = revisions.filter(({ revision }) => revision === deployed || revision === canary)
  const compiler = new Compiler(catalog)
  let noted = renamed
  for (const part of ['inputs', 'outputs'] as const) {
    const typeIn = ({ inputs, outputs }: Checked) => (part === 'inputs' ? typeOfFields(inputs) : outputs)
    for (const { path, siblings } of renamedPlaces(typeIn(old), typeIn(now), rename)) {
      const original = originalPath(agent, part, path)
      const isUsed =
        used.some((one) => one.part === part && one.path === original) ||
        live.some(({ document }) => hasField(typeIn(compiler.check(document)), presentPath(document, part, original)))
      noted = noteRename(noted, { part, path, to, siblings, isUsed })
    }
  }
  return noted
}
