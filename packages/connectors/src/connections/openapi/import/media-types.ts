import type { Json } from '@skein/flow'
import type { Shape } from '../../json-schema/shape.ts'
import { type ApiDocument, objectIn, stringsIn } from './document.ts'

/** One of the forms that a body may take. */
export type Media = { mediaType: string; shape: Shape; encoding?: Json }

export const essenceOf = (mediaType: string) => mediaType.replace(/;.*/s, '').trim().toLowerCase()

/** AWS writes `application/x-amz-json-1.1`. */
export const isJson = (mediaType: string) => /[/+]json$|-json-[\d.]+$/.test(essenceOf(mediaType))

export const isWildcard = (mediaType: string) => mediaType.includes('*') || !mediaType.includes('/')

export const isStructured = ({ type }: Shape) => type === 'object' || type === 'array'

/** Plain JSON before a vendor's. Generators write a wildcard for JSON, with the schema of an object. */
export const findJson = (offered: Media[]) =>
  offered.find(({ mediaType }) => essenceOf(mediaType) === 'application/json') ??
  offered.find(({ mediaType }) => isJson(mediaType) && !isWildcard(mediaType)) ??
  offered.find(({ mediaType, shape }) => isJson(mediaType) || (isWildcard(mediaType) && isStructured(shape)))

export const mediaOfContent = ({ schemas }: ApiDocument, content: Json | undefined): Media[] =>
  Object.entries(objectIn(content)).map(([mediaType, media]) => {
    const { schema, encoding } = objectIn(media)
    return { mediaType: mediaType.trim(), shape: schemas.shapeOf(schema), encoding }
  })

/** Swagger 2 has one schema for all that an operation `consumes` or `produces`. */
export function mediaOfSchema(shape: Shape, mediaTypes: Json | undefined): Media[] {
  const listed = stringsIn(mediaTypes)
  const usual = shape.isBinary ? 'application/octet-stream' : 'application/json'
  return (listed.length > 0 ? listed : [usual]).map((mediaType) => ({ mediaType, shape }))
}
