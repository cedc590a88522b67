import {
  type Checked,
  EACH,
  formatReferencePath,
  isObject,
  type Json,
  parsePath,
  type ReferenceChoice,
  type ReferencePath,
  referenceChoices,
  type Segment,
  type Site,
  type Type,
} from '@skein/flow'

type ChoiceContext = { checked: Checked; site: Site; valueAt(path: ReferencePath): Json | undefined }

const DEEPEST = 4
const MOST_KEYS = 200

function shallowType(value: Json | undefined): Type {
  if (value === undefined) return { type: 'any' }
  if (value === null) return { type: 'null' }
  return { type: Array.isArray(value) ? 'array' : (typeof value as 'string' | 'number' | 'boolean' | 'object') }
}

/** The parts that the compiler knows of, or where it knows none, those that the last run had. */
function partsOf(path: ReferencePath, { checked, site, valueAt }: ChoiceContext): ReferenceChoice[] {
  const known = referenceChoices(checked, site, path)
  if (known.length > 0) return known
  // Below a [*] the value is a list of members, and the first stands for them all.
  const sampleAt = (segments: Segment[]) =>
    valueAt({ ...path, segments: segments.map((key) => (key === EACH ? 0 : key)) })
  const value = sampleAt(path.segments)
  const keys: Segment[] = Array.isArray(value) ? [EACH, 0] : isObject(value) ? Object.keys(value) : []
  return keys.slice(0, MOST_KEYS).map((key) => {
    const part: ReferencePath = { ...path, segments: [...path.segments, key] }
    const type = part.segments.includes(EACH) ? { type: 'array' as const } : shallowType(sampleAt(part.segments))
    return { text: formatReferencePath(part), path: part, type }
  })
}

/** Follows fields, and `[*]` for the sake of the fields below it. A level of very many is left until a dot is typed. */
function partsBelow(choice: ReferenceChoice, around: ChoiceContext): ReferenceChoice[] {
  const isFollowed = ({ path }: ReferenceChoice) => typeof path.segments.at(-1) !== 'number'
  const found: ReferenceChoice[] = []
  let level = [choice].filter(isFollowed)
  for (let depth = choice.path.segments.length; depth < DEEPEST; depth++) {
    level = level.flatMap(({ path }) => partsOf(path, around)).filter(isFollowed)
    if (found.length > 0 && found.length + level.length > MOST_KEYS) break
    found.push(...level)
  }
  return found.filter(({ path }) => path.segments.at(-1) !== EACH)
}

/**
 * What to offer for a path typed so far. After a dot or a bracket these are the parts of what stands before it, and
 * `offset` is where their names begin. Otherwise they are all that can be referenced.
 */
export function choicesFor(typed: string, around: ChoiceContext): { choices: ReferenceChoice[]; offset: number } {
  const cut = Math.max(typed.lastIndexOf('.'), typed.endsWith(']') ? -1 : typed.lastIndexOf('['))
  const parent = cut > 0 && !typed.slice(cut).includes(']') ? parsePath(typed.slice(0, cut)) : undefined
  const parts = parent ? partsOf(parent, around) : []
  if (parts.length > 0) return { choices: parts, offset: typed[cut] === '.' ? cut + 1 : cut }

  const roots = referenceChoices(around.checked, around.site)
  const all = new Map(roots.map((choice) => [choice.text, choice]))
  // The parts of a whole result are among the roots, and are followed from there.
  const wholes = new Set(
    roots.map(({ path }) => formatReferencePath({ ...path, segments: path.segments.slice(0, -1) })),
  )
  const leaves = roots.filter(({ text, path }) => path.segments.length === 0 || !wholes.has(text))
  for (const part of leaves.flatMap((choice) => partsBelow(choice, around)))
    if (!all.has(part.text)) all.set(part.text, part)
  return { choices: [...all.values()], offset: 0 }
}
