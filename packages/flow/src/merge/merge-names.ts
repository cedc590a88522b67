import type { AgentDocument } from '../document/agent.ts'
import { freeName } from '../document/names.ts'
import { mapOutputTexts } from '../edit/disconnect.ts'
import { isEqual, mapValues, own } from '../json.ts'
import { mapDocumentTexts, renameStepsIn, renameStepsInText, replacePaths } from '../references/rewrite.ts'
import { type Identified, type Ids, namesById } from './identity.ts'
import { mapVersions, type Versions } from './merge-values.ts'
import { mapParts, membersOf, type NamedPart } from './parts.ts'

type Names = ReadonlyMap<number, string>
type ResolveNameConflict = (part: NamedPart, id: number, names: { mine: string; theirs: string }) => string

/**
 * What both sides added under one name is one thing, if it is an input or an output. Two new steps are two, unless
 * a save may have arrived twice and they are alike even in their position.
 */
function withSharedAdditions(
  { base, mine, theirs }: Versions<Identified>,
  part: NamedPart,
  areIndependent: boolean,
): Ids[NamedPart] {
  const [old, inMine, inTheirs] = [base, mine, theirs].map(({ ids }) => new Set(ids[part].values()))
  const [ours, others] = [mine, theirs].map(({ document }) => membersOf(document, part))
  const isAlike = (name: string) =>
    part !== 'steps' ||
    (!areIndependent &&
      isEqual(ours?.get(name), others?.get(name)) &&
      isEqual(own(mine.document.layout, name), own(theirs.document.layout, name)))
  return new Map(
    [...mine.ids[part]].map(([name, id]) => {
      const other = theirs.ids[part].get(name) ?? id
      const areBothNew = !old?.has(id) && !old?.has(other) && !inTheirs?.has(id) && !inMine?.has(other)
      return [name, areBothNew && isAlike(name) ? other : id]
    }),
  )
}

/** One name for each thing that any version has, and no name twice. */
function mergedNames(sides: Versions<Identified>, part: NamedPart, resolveConflict: ResolveNameConflict): Names {
  const { base, mine, theirs } = mapVersions(sides, ({ ids }) => namesById(ids[part]))
  const wishes = [...new Map([...base, ...mine, ...theirs])].map(([id, latest]) => {
    const [old, ours = latest, others = ours] = [base.get(id), mine.get(id), theirs.get(id)]
    const name =
      ours === others || ours === old
        ? others
        : others === old
          ? ours
          : resolveConflict(part, id, { mine: ours, theirs: others })
    const isRemoved = old !== undefined && !(mine.has(id) && theirs.has(id))
    // A name that is saved already goes first, since others may be using it.
    return { id, name, rank: isRemoved ? 2 : theirs.get(id) === name ? 0 : 1 }
  })
  const wished = wishes.map(({ name }) => name)
  const given = new Map<string, number>()
  for (const { id, name } of wishes.sort((a, b) => a.rank - b.rank))
    given.set(given.has(name) ? freeName(name, [...wished, ...given.keys()]) : name, id)
  return namesById(given)
}

/** A key may be a path, such as `customer.email`. */
function withKeysRenamed<T>(record: Record<string, T>, names: ReadonlyMap<string, string>): Record<string, T> {
  const renamed = (key: string) => key.replace(/^[^.]+/, (name) => names.get(name) ?? name)
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [names.get(key) ?? renamed(key), value]))
}

function withNames(document: AgentDocument, renames: Record<NamedPart, ReadonlyMap<string, string>>): AgentDocument {
  if (Object.values(renames).every(({ size }) => size === 0)) return document
  const follow = (text: string) =>
    replacePaths(text, ({ root, segments }) => {
      const name = root === 'input' ? renames.inputs.get(String(segments[0])) : undefined
      return name === undefined ? undefined : { root, segments: segments.with(0, name) }
    })
  const withInputs = mapDocumentTexts(document, follow)
  const { inputs, steps, outputs, layout, originalNames } = mapOutputTexts(withInputs, (text) =>
    renameStepsInText(text, renames.steps),
  )
  return {
    ...document,
    ...(inputs && { inputs: withKeysRenamed(inputs, renames.inputs) }),
    ...(steps && { steps: steps.map((step) => renameStepsIn(step, renames.steps)) }),
    ...(outputs && { outputs: withKeysRenamed(outputs, renames.outputs) }),
    ...(originalNames && {
      originalNames: mapValues(originalNames, (names = {}, part) => withKeysRenamed(names, renames[part as NamedPart])),
    }),
    ...(layout && { layout: withKeysRenamed(layout, renames.steps) }),
  }
}

/** The ids of what one side removed and the other gave a new name. */
export function renamedAndRemoved(sides: Versions<Identified>, part: NamedPart): Set<number> {
  const { base, mine, theirs } = mapVersions(sides, ({ ids }) => namesById(ids[part]))
  const isAffected = (id: number) =>
    mine.has(id) !== theirs.has(id) && (mine.get(id) ?? theirs.get(id)) !== base.get(id)
  return new Set([...base.keys()].filter(isAffected))
}

/** Gives each step, input and output the same name in all three versions, and rewrites what refers to it. */
export function mergeNames(given: Versions<Identified>, areIndependent: boolean, resolveConflict: ResolveNameConflict) {
  const sides = {
    ...given,
    mine: { ...given.mine, ids: mapParts((part) => withSharedAdditions(given, part, areIndependent)) },
  }
  const names = mapParts((part) => mergedNames(sides, part, resolveConflict))
  const documents = mapVersions(sides, ({ document, ids }) =>
    withNames(
      document,
      mapParts((part) => {
        // A reference to a name that this version no longer has still means what had that name.
        const meanings = [...new Map([...sides.base.ids[part], ...ids[part]])]
        const renames = meanings.map(([name, id]) => [name, names[part].get(id) ?? name] as const)
        return new Map(renames.filter(([from, to]) => from !== to))
      }),
    ),
  )
  const ids: Ids = mapParts((part) => new Map([...names[part]].map(([id, name]) => [name, id])))
  return { documents, ids }
}
