// What a JSON Schema says of one value. Its parts are read on demand, since a schema may hold itself.
import type { Json, Type } from '@skein/flow'

export type LazyShape = () => Shape

export type Shape = {
  type: Exclude<Type['type'], 'file'>
  nullable?: boolean
  enum?: Json[]
  default?: Json
  description?: string
  /** A text that stands for bytes. */
  isBinary?: boolean
  /** A text in whose place a file may be sent. */
  orFile?: boolean
  /** It may also be the empty text, though its type is another. */
  orEmpty?: boolean
  readOnly?: boolean
  writeOnly?: boolean
  items?: LazyShape
  properties?: ReadonlyMap<string, LazyShape>
  required?: ReadonlySet<string>
  /** It may hold keys beside `properties`, and so may whatever it is a part of. */
  open?: boolean
  /** It is one of several objects, which do not all have the same properties. */
  mixed?: boolean
  /** It is `any` because its parts differ, and not because nothing is said of it. */
  isVaried?: boolean
  /** What it may be, where those are of different types. */
  alternatives?: Shape[]
}

export const UNSTATED: Shape = { type: 'any' }
/** For a schema that cannot be read. */
export const UNKNOWN: Shape = { type: 'any', open: true }

export function lazy(read: () => Shape): LazyShape {
  let shape: Shape | undefined
  return () => (shape ??= read())
}
