import type { AgentDocument } from '../document/agent.ts'
import { findStep } from '../edit/steps.ts'
import { type Json, own, type Path, valueAt } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import type { Identified } from './identity.ts'
import { withAdditionsApart } from './merge-additions.ts'
import { withArmRenamesShared } from './merge-arm-names.ts'
import { nestSteps } from './merge-groups.ts'
import { mergeLayout } from './merge-layout.ts'
import { mergeNames, renamedAndRemoved } from './merge-names.ts'
import { contestedRemovals } from './merge-removals.ts'
import { mapVersions, mergeMembers, type ResolveConflict, type Side, type Versions } from './merge-values.ts'
import { mapParts, membersOf, NAMED_PARTS } from './parts.ts'

export type ConflictChoices = Record<string, Side>

/** Both sides changed one value in different ways. `undefined` stands for one that was removed. */
export type Conflict = {
  /** The key of its choice. */
  key: string
  /** Such as `['steps', 'classify', 'prompt']`. */
  path: Path
  mine: Json | undefined
  theirs: Json | undefined
}

export type MergeOptions = {
  choices?: ConflictChoices
  /** The side that a conflict without a choice takes. */
  preferred?: Side
  /** Neither side can have come from the other, so what both added is two things, however alike. */
  areIndependent?: boolean
  /** What one side removed goes without a conflict, although the other side renamed it. */
  removesRenamed?: boolean
}

/** A three-way merge, field by field. A conflict without a choice is listed. */
export function merge(
  sides: Versions<Identified>,
  { choices, preferred = 'mine', areIndependent = false, removesRenamed = false }: MergeOptions = {},
): Identified & { conflicts: Conflict[] } {
  const conflicts: Conflict[] = []
  function choose(conflict: Conflict): Side {
    const choice = own(choices, conflict.key)
    if (!choice) conflicts.push(conflict)
    return choice ?? preferred
  }

  // Keys hold ids, because a choice of name must not change the keys of the other choices.
  const { documents: named, ids } = mergeNames(sides, areIndependent, (part, id, names) => {
    return names[choose({ key: `${id}`, path: [part, names.mine, 'name'], ...names })]
  })
  const documents = withAdditionsApart(withArmRenamesShared(named), areIndependent)
  const resolveConflict: ResolveConflict = (path, versions) => {
    const part = NAMED_PARTS.find((each) => each === path[0])
    const key = JSON.stringify(part ? [ids[part].get(String(path[1])), ...path.slice(2)] : path)
    return versions[choose({ key, path, mine: versions.mine, theirs: versions.theirs })]
  }

  const parts = mapParts((part) => {
    const members = mapVersions(documents, (document) => membersOf(document, part))
    // A rename or a move is an edit too, but neither shows in the members.
    const renamedIds = removesRenamed ? new Set() : renamedAndRemoved(sides, part)
    const renamed = [...ids[part]].flatMap(([name, id]) => (renamedIds.has(id) ? [name] : []))
    for (const names of part === 'steps' ? contestedRemovals(documents, renamed) : renamed.map((name) => [name])) {
      const [name = ''] = names
      const versions = mapVersions(
        documents,
        (one) => (part === 'steps' ? findStep(one, name) : valueAt(one, [part, name])) as Json,
      )
      const chosen = resolveConflict([part, name], versions)
      const dropped = chosen === versions.mine ? members.theirs : members.mine
      // What the chosen side has then counts as added by it, and what it lacks is in no version.
      for (const one of [members.base, dropped]) for (const each of names) one.delete(each)
    }
    return mergeMembers(members, [part], resolveConflict)
  })
  // The parts stand in as null, so that each keeps its place among the settings.
  const isPart = (key: string) => key === 'layout' || Object.hasOwn(parts, key)
  const outlines = mapVersions(
    documents,
    (document) => new Map(Object.entries(document).map(([key, value]) => [key, isPart(key) ? null : (value as Json)])),
  )
  const merged: Record<string, unknown> = Object.fromEntries(mergeMembers(outlines, [], resolveConflict))
  for (const part of NAMED_PARTS) {
    if (!(part in merged) && parts[part].size === 0) continue
    merged[part] =
      part === 'steps'
        ? nestSteps(documents, [...parts.steps.values()] as Step[], resolveConflict)
        : Object.fromEntries(parts[part])
  }
  const layout = mergeLayout(documents, merged as AgentDocument, preferred)
  if ('layout' in merged || Object.keys(layout).length > 0) merged.layout = layout

  return {
    document: merged as AgentDocument,
    ids: mapParts((part) => new Map([...ids[part]].filter(([name]) => parts[part].has(name)))),
    conflicts,
  }
}
