// How an operation is sent. This is stored with each operation, so only add to it.
import type { HttpRequest } from '@skein/engine'
import type { OpenApiAbout } from './definition.ts'

export type Place = 'path' | 'query' | 'header' | 'cookie'

/** OpenAPI's styles, Swagger's `tsv`, and `json` for a value that is described by a media type. */
export type Style =
  'simple' | 'label' | 'matrix' | 'form' | 'spaceDelimited' | 'pipeDelimited' | 'tabDelimited' | 'deepObject' | 'json'

export type Encoding = {
  style: Style
  explode: boolean
  /** In a query, reserved characters are not escaped. In a path, the value may span segments. */
  allowReserved?: boolean
}

/** `input` is its name in the operation's input. Without a value there, it takes that of the input `fallback`. */
export type Parameter = Encoding & { input: string; name: string; in: Place; fallback?: string }

/** Of one property of a form. Without a style, a list repeats its name and an object goes as JSON. */
export type PartEncoding = Partial<Encoding> & { contentType?: string }

export type Body = {
  /** `raw` is a text or a file. */
  form: 'json' | 'form' | 'multipart' | 'raw'
  mediaType: string
  /** The others that a `raw` body may have. */
  otherMediaTypes?: string[]
  encodings?: Record<string, PartEncoding>
}

export type Details = {
  method: HttpRequest['method']
  /** With a `{name}` for each parameter in it. */
  path: string
  /** What the description's path has after a `?`. */
  query?: ([name: string] | [name: string, value: string])[]
  server?: string
  parameters: Parameter[]
  body?: Body
  accept?: string
  givesFile?: boolean
  /** Any one of these sets of schemes signs in. Absent where the description never says which does. */
  security?: string[][]
}

/** An operation that Test may call. It `needs` some inputs from the connection, and has values for the rest. */
export type Probe = { details: Details; input: Record<string, string>; needs: string[] }

export type StoredAbout = OpenApiAbout & {
  probes?: Probe[]
  /** How many files that the description refers to were not read. */
  unreadFiles?: number
}

export const PLACEHOLDER = /\{([^{}]+)\}/g
