// Spells shapes out as Skein's types. Nearer parts come first, and what is past the budget is left untyped.
import { article, type Field, type Fields, stringifyJson, type Type, toText } from '@skein/flow'
import { plainText } from './plain-text.ts'
import { fitsType } from './reader.ts'
import { type Shape, UNSTATED } from './shape.ts'

/** A value with a name. `hasFiles` says that bytes can travel in it, as they cannot in JSON. */
export type Member = { name: string; shape: Shape; isRequired: boolean; hasFiles?: boolean }

type Tree<T> = { type: string; items?: T; fields?: Record<string, T>; open?: boolean; description?: string }

type Expansion<T> = {
  /** How many values are typed. Those in the first `sureDepth` levels may pass it, up to `MOST_NODES`. */
  nodes: number
  sureDepth: number
  /** The characters of one description, and of all that lie below `sureDepth`. */
  descriptionLength: number
  descriptionsLength: number
  /** The members of an object, as this direction sees them. */
  adapt(member: Member): Member | undefined
  /** Without its parts. */
  node(member: Member): T
  note?(member: Member): string | undefined
}

/** The compiler forgets the inside of a type of 5,000 nodes, and a result must leave room for what embeds it. */
const MOST_NODES = 3_000
const MOST_DEPTH = 12
const MOST_CHOICES = 100
/** How often a schema that holds itself is spelled out along one path. */
const MOST_REPEATS = 2

const READ_ONLY: Shape = { type: 'any', description: 'Set by the service.' }

/** Services ignore a read-only property, and some documents mark one wrongly. So it is allowed, and not demanded. */
const asInput = (member: Member) =>
  member.shape.readOnly ? { ...member, shape: READ_ONLY, isRequired: false } : member

/** An input becomes the schema of a model's tool, so it is kept smaller than a result. */
const INPUT: Expansion<Field> = {
  nodes: 400,
  sureDepth: 1,
  descriptionLength: 300,
  descriptionsLength: 6_000,
  adapt: asInput,
  node(member) {
    const { shape, isRequired } = member
    const type = typeOf(member)
    const nullable = shape.nullable || type === 'null'
    // What is optional is left to the service's own default.
    const preset = isRequired && !nullable && type !== 'file' ? presetOf(shape) : undefined
    return {
      type: type === 'null' ? 'any' : type,
      ...((!isRequired || nullable) && { required: false }),
      ...((nullable || (type === 'any' && isRequired)) && { nullable: true }),
      ...(shape.orEmpty && { orEmpty: true }),
      ...(shape.orFile && { orFile: true }),
      ...choicesOf(shape),
      ...(preset !== undefined && { default: preset }),
    }
  },
  note({ shape, isRequired }) {
    if (shape.alternatives) return describeAlternatives(shape.alternatives)
    if (shape.orEmpty) return 'It may also be "".'
    const shown = isRequired || shape.default === undefined ? '' : toText(shape.default)
    return shown && shown.length <= 40 ? `Default: ${shown}.` : undefined
  },
}

const RESULT: Expansion<Type> = {
  nodes: 800,
  sureDepth: 1,
  descriptionLength: 120,
  descriptionsLength: 4_000,
  adapt: (member) => (member.shape.writeOnly ? undefined : member),
  node(member) {
    const { shape, isRequired } = member
    if (shape.orEmpty) return { type: 'any' }
    // A property that was `null` in the sample that the document was made from.
    const type = shape.type === 'null' ? 'any' : typeOf(member)
    return {
      type,
      ...(type !== 'any' && (shape.nullable || !isRequired) && { nullable: true }),
      ...choicesOf(shape),
      ...(shape.mixed && { mixed: true }),
    }
  },
}

export const fieldsOfMembers = (members: Member[]): Fields =>
  Object.fromEntries(expand(members.map(asInput), INPUT).map((field, i) => [members[i]?.name, field]))

export const typeOfShape = (shape: Shape): Type => expand([{ name: '', shape, isRequired: true }], RESULT)[0] as Type

/** A name that is only in `required` may be a slip, so it is allowed and not demanded. */
export function membersOf({ properties, required }: Shape): Member[] {
  if (!properties) return []
  const unlisted = [...(required ?? [])].filter((name) => !properties.has(name))
  return [
    ...[...properties].map(([name, shape]) => ({ name, shape: shape(), isRequired: !!required?.has(name) })),
    ...unlisted.map((name) => ({ name, shape: UNSTATED, isRequired: false })),
  ]
}

type Place<T> = { node: T; member: Member; depth: number; above?: Place<T> }

function expand<T extends Tree<T>>(roots: Member[], expansion: Expansion<T>): T[] {
  const queue: Place<T>[] = []
  let described = 0

  function add(member: Member, above?: Place<T>): T {
    const node = expansion.node(member)
    const depth = above ? above.depth + 1 : 0
    const isSure = depth <= expansion.sureDepth
    if (isSure || described < expansion.descriptionsLength) {
      const text = shortDescription(member.shape, expansion.descriptionLength)
      const description = [text, expansion.note?.(member)].filter(Boolean).join(' ')
      if (description) node.description = description
      if (!isSure) described += description.length
    }
    queue.push({ node, member, depth, above })
    return node
  }

  const nodes = roots.map((member) => add(member))
  for (const place of queue) {
    const { node, member, depth } = place
    const { shape, hasFiles } = member
    if (depth >= MOST_DEPTH || repeatsOf(place) > MOST_REPEATS) continue
    const room = (depth <= expansion.sureDepth ? MOST_NODES : expansion.nodes) - queue.length
    if (node.type === 'array' && shape.items && room > 0) {
      node.items = add({ name: '', shape: shape.items(), isRequired: true, hasFiles }, place)
    } else if (node.type === 'object' && shape.properties && shape.properties.size <= room) {
      const members = membersOf(shape).flatMap((one) => expansion.adapt({ ...one, hasFiles }) ?? [])
      node.fields = Object.fromEntries(members.map((one) => [one.name, add(one, place)]))
      if (shape.open) node.open = true
    }
  }
  return nodes
}

function repeatsOf<T>(place: Place<T>): number {
  const { properties } = place.member.shape
  let repeats = 0
  for (let at: Place<T> | undefined = place; properties && at; at = at.above) {
    if (at.member.shape.properties === properties) repeats++
  }
  return repeats
}

const typeOf = ({ shape, hasFiles }: Member) => (shape.isBinary && hasFiles ? 'file' : shape.type)

const choicesOf = ({ enum: choices }: Shape) => choices && choices.length <= MOST_CHOICES && { enum: choices }

/** The value of a required input that needs no choice. */
function presetOf({ enum: choices, default: preset, type, orEmpty }: Shape) {
  if (choices?.length === 1 && !orEmpty) return choices[0]
  if (preset === undefined || preset === '' || !fitsType(preset, type)) return undefined
  return !choices || choices.includes(preset) ? preset : undefined
}

/** Skein has no type for a choice, so whoever fills the field is told in words. */
function describeAlternatives(shapes: Shape[]): string {
  const texts = shapes.map(({ type, enum: choices, properties }) => {
    if (choices) return choices.map((choice) => stringifyJson(choice)).join(' or ')
    return properties ? `an object with ${[...properties.keys()].join(', ')}` : article(type)
  })
  return `Either ${[...new Set(texts)]
    .slice(0, 4)
    .map((text) => plainText(text, 120))
    .join(', or ')}.`
}

const shortDescriptions = new WeakMap<Shape, Map<number, string>>()

/** One schema may be spelled out for thousands of operations. */
function shortDescription(shape: Shape, length: number): string {
  if (!shape.description) return ''
  const known = shortDescriptions.get(shape) ?? new Map<number, string>()
  const text = known.get(length) ?? plainText(shape.description, length)
  shortDescriptions.set(shape, known.set(length, text))
  return text
}
