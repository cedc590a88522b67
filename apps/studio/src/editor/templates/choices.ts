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

/** Follows fields, and `[*]` for the sake of the fields below it. */
function withParts(choice: ReferenceChoice, around: ChoiceContext): ReferenceChoice[] {
  const { segments } = choice.path
  const isLeaf = segments.length >= DEEPEST || typeof segments.at(-1) === 'number'
  const parts = isLeaf
    ? []
    : partsOf(choice.path, around).filter(({ path }) => typeof path.segments.at(-1) !== 'number')
  const below = parts.flatMap((part) => withParts(part, around))
  return segments.at(-1) === EACH ? below : [choice, ...below]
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
  for (const part of roots.flatMap((choice) => withParts(choice, around)))
    if (!all.has(part.text)) all.set(part.text, part)
  return { choices: [...all.values()], offset: 0 }
}
