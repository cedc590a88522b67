import { isEqual, isObject, type Json, type JsonObject, type Path, valueAt } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { renameKey } from '../refactor/rename.ts'
import { renamedFields } from '../refactor/renamed-fields.ts'
import { TOOL_TITLE_SETTINGS } from '../tools/index.ts'

/** `undefined` stands for a value that is not there. */
export type Versions<T = Json | undefined> = { base: T; mine: T; theirs: T }

export type Side = 'mine' | 'theirs'

/** Settles a value that both sides changed in different ways. A member of a list stands in `path` by its name. */
export type ResolveConflict = (path: Path, versions: Versions) => Json | undefined

export const mapVersions = <T, U>({ base, mine, theirs }: Versions<T>, map: (version: T) => U): Versions<U> => ({
  base: map(base),
  mine: map(mine),
  theirs: map(theirs),
})

/** Half of one gate or condition and half of another would mean what nobody wrote. */
const INDIVISIBLE = new Set<Path[number]>(['when', 'if', 'until'])
const LISTS_OF_NAMES = new Set<Path[number]>(['after', 'allow', 'allowedHosts'])
const STEP_COLLECTIONS = new Set<Path[number]>(['tools', 'after', 'output', 'outputs', 'columns'])
const RECORDS_OF_FIELDS = new Set<Path[number]>(['value', 'input', 'output', 'outputs', 'params', 'fields', 'columns'])
const NAMING_KEYS = ['name', ...TOOL_TITLE_SETTINGS, 'kind']

type Members = Map<string, Json>

/** The order of keys counts, since it is the order of fields in a form. */
const isSame = (a: unknown, b: unknown) => a === b || (isEqual(a, b) && stringifyJson(a) === stringifyJson(b))

export function mergeValues(versions: Versions, path: Path, resolveConflict: ResolveConflict): Json | undefined {
  const { base, mine, theirs } = versions
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine
  if (isSame(base, mine)) return theirs
  const isList = Array.isArray(mine ?? theirs)
  const empty = isLeftOutWhenEmpty(path) ? (isList ? [] : {}) : undefined
  const members = splitIntoMembers(empty ? mapVersions(versions, (one) => one ?? empty) : versions, path)
  if (!members) return isEqual(mine, theirs) ? mine : resolveConflict(path, versions)
  const merged = mergeMembers(members, path, resolveConflict)
  if (empty && merged.size === 0) return undefined
  return isList ? [...merged.values()] : Object.fromEntries(merged)
}

/** These go with their last member, which says nothing against a member that the other side has added. */
function isLeftOutWhenEmpty(path: Path): boolean {
  if (path[0] === 'steps') return path.length === 3 && STEP_COLLECTIONS.has(path[2] ?? '')
  return path[0] === 'originalNames' ? path.length <= 2 : isEqual(path, ['limits'])
}

export function mergeMembers(members: Versions<Members>, path: Path, resolveConflict: ResolveConflict): Members {
  const merged: Members = new Map()
  for (const key of mergeOrder(mapVersions(members, (one) => [...one.keys()]))) {
    const versions = mapVersions(members, (one) => one.get(key))
    const value = mergeValues(versions, [...path, key], resolveConflict)
    if (value !== undefined) merged.set(key, value)
  }
  return merged
}

/** The members of each version by name, if they can be merged one by one. */
function splitIntoMembers({ base, mine, theirs }: Versions, path: Path): Versions<Members> | undefined {
  const isSetting = path.length > 2 || path[0] === 'limits'
  const setting = isSetting ? (path.at(-1) ?? '') : ''
  if (INDIVISIBLE.has(setting)) return undefined
  if (isObject(mine) && isObject(theirs)) {
    // What another kind or type has does not fit this one.
    const isOtherSort = ['kind', 'type'].some((key) => typeof mine[key] === 'string' && mine[key] !== theirs[key])
    if (isOtherSort || !(base === undefined || isObject(base))) return undefined
    const records = { base: base ?? {}, mine, theirs }
    const named = RECORDS_OF_FIELDS.has(setting) ? withFieldRenamesShared(records) : records
    return mapVersions(named, (one) => new Map(Object.entries(one)))
  }
  const old = membersOfList(base ?? [], setting)
  const [ours, others] = [mine, theirs].map((list) => old && membersOfList(list, setting, old))
  return old && ours && others && { base: old, mine: ours, theirs: others }
}

/** A field that one side has renamed gets that name in all versions, so that the other side's edit reaches it. */
function withFieldRenamesShared(records: Versions<JsonObject>): Versions<JsonObject> {
  const { base, mine, theirs } = records
  const renamedOnlyIn = (side: JsonObject, other: JsonObject) =>
    [...renamedFields(base, side)].filter(([from, to]) => Object.hasOwn(other, from) && !Object.hasOwn(other, to))
  return [...renamedOnlyIn(mine, theirs), ...renamedOnlyIn(theirs, mine)].reduce(
    (versions, [from, to]) => mapVersions(versions, (one) => renameKey(one, from, to)),
    records,
  )
}

/** Under another name, only a member of the same kind that has kept one of its settings is still the same one. */
function isRenameOf(old: Json, member: Json): boolean {
  if (!isObject(old) || !isObject(member) || old.kind !== member.kind) return false
  const settings = Object.keys(old).filter((key) => !NAMING_KEYS.includes(key))
  return settings.length === 0 || settings.some((key) => isEqual(old[key], member[key]))
}

/** Only a list whose members all have names of their own. A renamed member stands under the name that it had. */
export function membersOfList(list: Json | undefined, setting: Path[number], old?: Members): Members | undefined {
  if (!Array.isArray(list)) return undefined
  const names = list.map((member) =>
    LISTS_OF_NAMES.has(setting) ? member : NAMING_KEYS.map((key) => valueAt(member, [key])).find(Boolean),
  )
  const gone = [...(old ?? [])].filter(([name]) => !names.includes(name))
  const members: Members = new Map()
  for (const [i, name] of names.entries()) {
    if (typeof name !== 'string') return undefined
    const member = list[i] ?? null
    const former = old?.has(name) ? undefined : gone.find(([key, was]) => !members.has(key) && isRenameOf(was, member))
    members.set(former?.[0] ?? name, member)
  }
  return members.size === list.length ? members : undefined
}

/** The order of the side that changed it, with what only the other side has behind its predecessor there. */
export function mergeOrder({ base, mine, theirs }: Versions<string[]>): string[] {
  const [inBase, inMine] = [new Set(base), new Set(mine)]
  const isReordered = !isEqual(
    mine.filter((key) => inBase.has(key)),
    base.filter((key) => inMine.has(key)),
  )
  const [leading, other] = isReordered ? [mine, theirs] : [theirs, mine]
  const order = [...leading]
  const inOther = new Set(other)
  let place = 0
  for (const key of other) {
    const found = order.indexOf(key)
    if (found >= 0) place = found + 1
    else {
      // Behind what the leading side has added there.
      while (place < order.length && !inOther.has(order[place] ?? '')) place++
      order.splice(place++, 0, key)
    }
  }
  return order
}
