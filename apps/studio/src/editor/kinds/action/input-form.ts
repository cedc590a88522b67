// What the form of an operation's input shows, and what it leaves in its lists.
import {
  describeType,
  type Field,
  type Fields,
  formatPath,
  isMainInput,
  isObject,
  isRequired,
  type Json,
  own,
  type Path,
  typeOfField,
  valueAt,
} from '@skein/flow'
import { createContext, useContext } from 'react'

/** `path` starts within `input`. */
export type InputPart = { path: Path; field: Field }

export type InputForm = {
  /** Of `input`, within the step. */
  at: Path
  input: Json | undefined
  fields: Fields
  /** The inputs of which a call gives one. */
  alternatives: readonly string[]
  /** A model gives what is left out, so nothing is required of the author. */
  isTool: boolean
  /** The inputs that the model does not get, because one that goes with them is fixed. */
  withheld: readonly string[]
  /** The optional inputs that are on screen, in the order in which they came. One stays while it is emptied. */
  opened: readonly string[]
  open(path: Path): void
  remove(path: Path): void
}

export const InputFormContext = createContext<InputForm | null>(null)

export function useInputForm(): InputForm {
  const form = useContext(InputFormContext)
  if (!form) throw new Error('An input must stand inside OperationInputs')
  return form
}

export const keyOfPart = (path: Path) => JSON.stringify(path)

export const typeLabel = (field: Field) => describeType({ ...typeOfField(field), nullable: false })

const partsOf = (path: Path, fields: Fields = {}): InputPart[] =>
  Object.entries(fields).map(([key, field]) => ({ path: [...path, key], field }))

/** With the parts of each, the nearest first. */
export function withInnerParts(parts: InputPart[]): InputPart[] {
  const all = [...parts]
  for (const { path, field } of all) all.push(...partsOf(path, field.fields))
  return all
}

/** A tool's list is fixed as a whole, so what its members require is the author's to give. */
export const isLeftToModel = (path: Path, { isTool, withheld }: InputForm) =>
  isTool && !withheld.includes(formatPath(path)) && path.every((key) => typeof key === 'string')

const isAlternative = ({ path }: InputPart, { alternatives }: InputForm) => alternatives.includes(formatPath(path))

/** An object's parts in three: those that always have a field, those that were given one, and those that are only listed. */
export function sortParts({ path, field }: InputPart, form: InputForm) {
  const toModel = isLeftToModel(path, form)
  const isMain = (part: InputPart) =>
    toModel
      ? isMainInput(part.path, part.field) && part.field.fields !== undefined
      : isMainInput(part.path, part.field) || isAlternative(part, form)
  const rankOf = (part: InputPart) => form.opened.indexOf(keyOfPart(part.path))
  const isChosen = form.alternatives.some((key) => valueAt(form.input, [key]) !== undefined)
  const parts = partsOf(path, field.fields)
  const others = parts.filter((part) => !isMain(part))
  return {
    main: parts.filter(isMain),
    added: others.filter((part) => rankOf(part) >= 0).sort((a, b) => rankOf(a) - rankOf(b)),
    listed: others.filter((part) => rankOf(part) < 0 && !(isChosen && isAlternative(part, form))),
  }
}

/** The keys of all that is written, at every depth. */
export function writtenParts(value: Json | undefined, path: Path = []): string[] {
  const members = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : []
  return members.flatMap(([key, member]) => [keyOfPart([...path, key]), ...writtenParts(member, [...path, key])])
}

function fieldAt(fields: Fields, path: Path): Field | undefined {
  const inner = (field: Field | undefined, key: Path[number]) =>
    typeof key === 'number' ? field?.items : own(field?.fields, key)
  return path.reduce(inner, { type: 'object', fields })
}

/** What goes with the value at `path`: each optional object around it that holds nothing else, since `{}` would be sent. */
export function emptiedWith(path: Path, form: Pick<InputForm, 'input' | 'fields' | 'isTool'>): Path {
  if (path.length === 0) return path
  const around = path.slice(0, -1)
  const holder = valueAt(form.input, around) ?? {}
  const field = fieldAt(form.fields, around)
  const isNeeded =
    typeof around.at(-1) === 'number' || (around.length > 0 && !form.isTool && field && isRequired(field))
  const holdsMore = Object.keys(holder).some((key) => key !== String(path.at(-1)))
  return isNeeded || holdsMore ? path : emptiedWith(around, form)
}
