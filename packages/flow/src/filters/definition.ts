import type { Json } from '../json.ts'
import type { Limits } from '../limits.ts'
import type { Type } from '../types/type.ts'

export type FilterLimits = Pick<Limits, 'resultBytes' | 'jsonDepth'>

/** The sorts of value that filters tell apart. */
export type Shape = 'list' | 'text' | 'number' | 'boolean' | 'object'

/** Why a value will not do, and one that was likely meant. */
export type ArgumentFault = { message: string; meant?: string }

export type FilterParameter = {
  name: string
  /** Anything, if left out. */
  takes?: Shape
  /** It may be left out. */
  optional?: true
  /** It may be `null`. */
  nullable?: true
  /** It is the name of a field of the list's members. */
  namesField?: true
  /** What completion offers. The first stands in for an argument that is missing. */
  suggestions: Json[]
  /** For a value of the right shape. The compiler asks this of a literal, and a run of the rest. */
  fault?(value: never): ArgumentFault | undefined
}

/** What the compiler knows of a call. `input` is taken not to be `null`. */
export type CallTypes = {
  input: Type
  /** A member of the input, if that is a list. */
  member: Type
  /** The field that an argument names, else the member itself. */
  field: Type
  args: Type[]
  /** `undefined` for an argument that is a reference. */
  literals: (Json | undefined)[]
}

export type FilterDefinition = {
  /** What it takes as its input. Anything, if left out. */
  on?: Shape[]
  /** What it takes as the members of a list, or as the field of theirs that it is given. */
  members?: Shape[]
  parameters?: FilterParameter[]
  /** One line, for completion and for the docs. */
  summary: string
  /** The type of its result, or why these types make no sense together. */
  result(types: CallTypes): Type | string
  /** Gets an input that is not `null`, and arguments that fit `parameters`. It never changes them, since values are shared. */
  apply(input: never, args: never, limits: FilterLimits): Json
}

export type FilterTable = Record<string, FilterDefinition>
