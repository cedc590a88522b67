import { type Json, mapValues } from '@skein/flow'
import { type Member, membersOf } from '../../json-schema/expand.ts'
import { type Shape, UNSTATED } from '../../json-schema/shape.ts'
import type { Body, PartEncoding } from '../details.ts'
import { type ApiDocument, type Endpoint, objectIn, stringsIn, textIn } from './document.ts'
import {
  essenceOf,
  findJson,
  isStructured,
  isWildcard,
  type Media,
  mediaOfContent,
  mediaOfSchema,
} from './media-types.ts'
import { type DeclaredParameter, encodingOf, shapeOfParameter } from './parameters.ts'

const FORM = 'application/x-www-form-urlencoded'
const MULTIPART = 'multipart/form-data'

type ReadBody = { body: Body; member: Member }
type Chosen = { body: Body; shape: Shape }

export function readRequestBody(
  document: ApiDocument,
  { operation, method }: Endpoint,
  declared: DeclaredParameter[],
): ReadBody | undefined {
  const consumes = operation.consumes ?? document.root.consumes
  const fields = declared.filter((one) => one.in === 'formData')
  if (fields.length > 0) return swaggerForm(document, fields, stringsIn(consumes))
  const parameter = declared.find((one) => one.in === 'body')
  const written = parameter ?? document.resolve(operation.requestBody)
  const offered = parameter
    ? mediaOfSchema(document.schemas.shapeOf(parameter.schema), consumes)
    : mediaOfContent(document, written.content)
  const chosen = choose(document, written.$ref ? mediaOfSchema(UNSTATED, []) : offered)
  if (!chosen) return undefined
  const { body, shape } = chosen
  // Stripe gives each GET a form with nothing in it.
  if ((method === 'GET' || method === 'HEAD') && body.form === 'form' && !shape.properties) return undefined
  const description = textIn(written.description) ?? shape.description
  const hasFiles = body.form === 'multipart' || body.form === 'raw'
  return {
    body,
    member: {
      name: 'body',
      shape: { ...shape, description, readOnly: false },
      isRequired: written.required === true,
      hasFiles,
    },
  }
}

/** JSON is preferred, unless only multipart can carry the files. */
function choose(document: ApiDocument, offered: Media[]): Chosen | undefined {
  const json = findJson(offered)
  const form = offered.find(({ mediaType }) => essenceOf(mediaType) === FORM)
  const multipart = offered.filter(({ mediaType }) => /^multipart\//i.test(mediaType)).map(withNamedParts)[0]
  const asParts = (way: 'form' | 'multipart', { mediaType, shape, encoding }: Media): Chosen => ({
    body: { form: way, mediaType: essenceOf(mediaType), encodings: encodingsOf(document, encoding) },
    shape: way === 'multipart' ? withFileParts(shape, encoding) : shape,
  })
  if (multipart && holdsFiles(multipart.shape) && (!json || holdsFiles(json.shape)))
    return asParts('multipart', multipart)
  if (json && !json.shape.isBinary) {
    const mediaType = isWildcard(json.mediaType) ? 'application/json' : json.mediaType
    return { body: { form: 'json', mediaType }, shape: json.shape }
  }
  if (form && isObjectShape(form.shape)) return asParts('form', form)
  if (multipart) return asParts('multipart', multipart)
  return asRaw(offered)
}

const isObjectShape = ({ type }: Shape) => type === 'object' || type === 'any'

/** Jira describes an upload as the file alone. Its part is called `file`, as most are. */
function withNamedParts(media: Media): Media {
  const { shape } = media
  if (isObjectShape(shape)) return media
  const properties = (shape.items?.() ?? shape).isBinary ? new Map([['file', () => shape]]) : undefined
  return { ...media, shape: { type: 'object', properties, open: true } }
}

const holdsFiles = (shape: Shape) => membersOf(shape).some((one) => (one.shape.items?.() ?? one.shape).isBinary)

/** Where several media types are offered, or a range, a file goes under its own. */
function asRaw(offered: Media[]): Chosen | undefined {
  const [first, ...others] = offered
  if (!first) return undefined
  const { mediaType, shape } = first
  const isText = /^text\/|[/+](xml|yaml|x-ndjson|sql|graphql|json)$|urlencoded$/.test(essenceOf(mediaType))
  const body: Body = { form: 'raw', mediaType, otherMediaTypes: others.map((one) => one.mediaType) }
  const isFile = shape.isBinary || (!isText && !isWildcard(mediaType) && shape.type === 'any')
  if (isFile && !isText) return { body, shape: { type: 'string', isBinary: true, description: shape.description } }
  if (essenceOf(mediaType) === 'text/plain' && !isFile && !isStructured(shape)) return { body, shape: orFile(shape) }
  return { body, shape: { type: 'any', description: `A text or a file, in ${essenceOf(mediaType)}` } }
}

/** Descriptions often call a file a plain text, as Stripe's does. */
const orFile = (shape: Shape): Shape =>
  shape.type === 'string' && !shape.isBinary && !shape.enum ? { ...shape, orFile: true } : shape

function orFiles(shape: Shape): Shape {
  const { items } = shape
  return shape.type === 'array' && items ? { ...shape, items: () => orFile(items()) } : orFile(shape)
}

/** OpenAPI 3.1 marks a part as a file by its media type alone. */
function withFileParts(shape: Shape, encoding?: Json): Shape {
  if (!shape.properties) return shape
  const isFile = (name: string, part: Shape) =>
    part.type === 'any' &&
    /^(?!text\/)(?!.*(json|xml))/.test(textIn(objectIn(objectIn(encoding)[name]).contentType) ?? 'text/')
  const parts = [...shape.properties].map(([name, read]) => {
    const part: Shape = isFile(name, read()) ? { ...read(), type: 'string', isBinary: true } : orFiles(read())
    return [name, () => part] as const
  })
  return { ...shape, properties: new Map(parts) }
}

function encodingsOf(document: ApiDocument, encoding: Json | undefined): Body['encodings'] {
  return mapValues(objectIn(encoding), (written): PartEncoding => {
    const part = objectIn(written)
    const hasStyle = part.style !== undefined || part.explode !== undefined || part.allowReserved !== undefined
    return { ...(hasStyle && encodingOf(document, part)), contentType: textIn(part.contentType) }
  })
}

function swaggerForm(document: ApiDocument, fields: DeclaredParameter[], consumes: string[]): ReadBody {
  const required = new Set(fields.filter((one) => one.required === true).map(({ name }) => name))
  const properties = new Map(fields.map((one) => [one.name, () => shapeOfParameter(document, one)]))
  const shape: Shape = { type: 'object', properties, required }
  const offered = consumes.map(essenceOf)
  const hasFiles = holdsFiles(shape) || (offered.includes(MULTIPART) && !offered.includes(FORM))
  const encodings = Object.fromEntries(fields.map((one) => [one.name, encodingOf(document, one)]))
  return {
    body: { form: hasFiles ? 'multipart' : 'form', mediaType: hasFiles ? MULTIPART : FORM, encodings },
    member: { name: 'body', shape: hasFiles ? withFileParts(shape) : shape, isRequired: required.size > 0, hasFiles },
  }
}
