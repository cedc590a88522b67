import { isObject, type Json, type JsonObject } from '@skein/flow'
import { valueOfRef } from '../../json-schema/pointer.ts'
import { SchemaReader } from '../../json-schema/reader.ts'
import type { Details } from '../details.ts'

const METHODS = /^(get|put|post|delete|options|head|patch|trace)$/i
const MOST_HOPS = 50

export const objectIn = (value: Json | undefined): JsonObject => (isObject(value) ? value : {})
export const listIn = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : [])
export const stringsIn = (value: Json | undefined) => listIn(value).filter((one) => typeof one === 'string')

/** YAML reads a name such as 404 as a number. */
export const textIn = (value: Json | undefined): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() || undefined : undefined

/** An operation as it is written. `route` is its method and path, and `item` what it shares with others of that path. */
export type Endpoint = {
  method: Details['method']
  path: string
  route: string
  operation: JsonObject
  item: JsonObject
}

/** A description in any of the versions. A part that is missing or of the wrong type reads as empty. */
export class ApiDocument {
  readonly root: JsonObject
  readonly url?: string
  readonly isSwagger: boolean
  readonly schemas: SchemaReader

  constructor(root: JsonObject, url?: string) {
    this.root = root
    this.url = url
    this.isSwagger = root.openapi === undefined
    this.schemas = new SchemaReader(root)
  }

  /** An object with its `$ref` followed. One that leads nowhere keeps its `$ref`. */
  resolve(value: Json | undefined): JsonObject {
    let object = objectIn(value)
    for (let hops = 0; typeof object.$ref === 'string' && hops < MOST_HOPS; hops++) {
      const { $ref, ...beside } = object
      const target = valueOfRef(this.root, object.$ref)
      if (!isObject(target)) break
      object = { ...target, ...beside }
    }
    return object
  }

  /** Azure lists paths that differ only in their query under `x-ms-paths`. */
  endpoints(): Endpoint[] {
    const paths = Object.entries({ ...this.resolve(this.root.paths), ...objectIn(this.root['x-ms-paths']) })
    return paths.flatMap(([path, written]) => {
      const item = path.startsWith('x-') ? {} : this.resolve(written)
      return Object.entries(item).flatMap(([key, operation]) => {
        if (!METHODS.test(key) || !isObject(operation)) return []
        const method = key.toUpperCase() as Details['method']
        return { method, path, route: `${method} ${path}`, operation: this.resolve(operation), item }
      })
    })
  }
}
