import type { Compiler } from '../compile/compiler.ts'
import type { Field } from '../document/fields.ts'
import { isObject, type Json, type Path } from '../json.ts'
import type { Type } from '../types/type.ts'

/** A field that a wire can fill. `path` is within the step, or for Exit within the document. */
export type InputPort = {
  name: string
  path: Path
  field: Field
  /** Prose, to which a reference is added. Any other port holds one value. */
  prose?: boolean
  /** A key, to which a reference is added with no space, and only by a wire to this very port. */
  isKey?: boolean
  /** The name of the field that it matches, if not its own: `title` for `body.title`. */
  matches?: string
}

export type Inputs = {
  ports: InputPort[]
  /** An object to which a wire may add a key of its own. */
  open?: Path
  /** Too many to draw. One is filled by a field of the same name that is dropped on the node, or when it is chosen. */
  optional?: InputPort[]
}

export type Signatures = Pick<Compiler, 'signature' | 'operation'>

export const port = (name: string, type: Field['type']): InputPort => ({ name, path: [name], field: { type } })
export const prose = (name: string): InputPort => ({ ...port(name, 'string'), prose: true })

export function mapping(key: string, value: Json | undefined = {}): Inputs {
  if (!isObject(value)) return { ports: [port(key, 'object')] }
  return { ports: Object.keys(value).map((name) => ({ name, path: [key, name], field: { type: 'any' } })), open: [key] }
}

/** What a wire carries. `path` is a reference without its marks. */
export type WireValue = { name: string; path: string; type: Type }

export const isBlank = (value: Json | undefined) => value === undefined || value === ''
