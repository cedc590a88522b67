import type { Path } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import { allSlotsOf } from '../kinds/index.ts'
import { EACH, formatReferencePath, type ReferencePath, type Root, type Segment } from '../references/parse.ts'
import type { Type } from '../types/type.ts'
import type { Checked } from './check-agent.ts'
import { ReferenceTypes } from './filter-types.ts'
import { groupsAround, planOf, reach } from './plan.ts'
import { fieldsOfType, isType, type ReferenceScope, rootType, typeOfPath } from './reference-types.ts'

/** `text` is the whole path, such as `step.classify.category`. */
export type ReferenceChoice = { text: string; path: ReferencePath; type: Type }

/** A setting: `path` within the step, or with no step, within the document (`['outputs', name]`). */
export type Site = { step?: string; path: Path }

const PLAIN_ROOTS = ['item', 'index', 'arg', 'loop', 'input', 'var', 'run'] as const

function placeAt(checked: Checked, { step: name, path }: Site): ReferenceScope {
  const step = name === undefined ? undefined : planOf(checked.document).byName.get(name)?.step
  const slot: Slot | undefined = step && allSlotsOf(step).find((one) => one.path.every((key, i) => key === path[i]))
  return checked.placeOf(name, slot ?? { path })
}

function choice(place: ReferenceScope, root: Root, segments: Segment[]): ReferenceChoice[] {
  const path: ReferencePath = { root, segments, range: [0, 0], ranges: [] }
  const type = typeOfPath(path, place)
  return isType(type) ? [{ text: formatReferencePath(path), path, type }] : []
}

/** What follows `[*]` reads each member, so it sees the type that the first member has. */
export function oneMemberOf(path: ReferencePath): ReferencePath {
  return { ...path, segments: path.segments.map((segment) => (segment === EACH ? 0 : segment)) }
}

function membersOf(
  place: ReferenceScope,
  { root, segments }: Pick<ReferencePath, 'root' | 'segments'>,
  type: Type,
): ReferenceChoice[] {
  const keys: Segment[] = type.type === 'array' ? [EACH, 0] : Object.keys(fieldsOfType(type) ?? {})
  return keys.flatMap((key) => choice(place, root, [...segments, key]))
}

/**
 * What can be referenced at a site: inputs, each step that would make no cycle with its fields, and the roots that have
 * a meaning there. With `within`, the parts of that path instead.
 */
export function referenceChoices(checked: Checked, site: Site, within?: ReferencePath): ReferenceChoice[] {
  const place = placeAt(checked, site)
  if (within) {
    const type = typeOfPath(oneMemberOf(within), place)
    return isType(type) ? membersOf(place, within, type) : []
  }
  const plan = planOf(checked.document)
  const self = plan.byName.get(site.step ?? '')
  const downstream = reach(self ? [self, ...groupsAround(self)] : [], 'dependents')
  const withMembers = (whole: ReferenceChoice) => [...membersOf(place, whole.path, whole.type), whole]
  const ofSteps = plan.all
    .filter((planned) => !downstream.has(planned))
    .flatMap(({ step: { name } }) => [
      ...choice(place, 'step', [name]).flatMap(withMembers),
      ...['message', 'code', 'status', 'body'].flatMap((key) => choice(place, 'error', [name, key])),
    ])
  const ofRoots = PLAIN_ROOTS.map((root) => {
    const type = rootType(root, place)
    if (!isType(type)) return []
    return root === 'item' || root === 'index'
      ? choice(place, root, []).flatMap(withMembers)
      : membersOf(place, { root, segments: [] }, type)
  })
  return [...ofRoots.slice(0, -2).flat(), ...ofSteps, ...ofRoots.slice(-2).flat()]
}

/** Whether `secret.` or `context.` may stand at the site. Their names are not the compiler's to know. */
export function allowsHidden(checked: Checked, site: Site, root: 'secret' | 'context'): boolean {
  return isType(rootType(root, placeAt(checked, site)))
}

/** The types within a reference as seen from a site. What is wrong there is `any`. */
export function referenceTypesAt(checked: Checked, site: Site): ReferenceTypes {
  const place = placeAt(checked, site)
  return new ReferenceTypes((path) => typeOfPath(path, place))
}

/** The type of a path as seen from a site, or nothing if it is wrong there. */
export function typeOfReferencePath(checked: Checked, site: Site, path: ReferencePath): Type | undefined {
  const type = typeOfPath(path, placeAt(checked, site))
  return isType(type) ? type : undefined
}
