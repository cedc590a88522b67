import { ANY, FILE, INTEGER, type JsonObject, objectOf, type Type } from '@skein/flow'
import { announcedForm } from '../../../http/reply-form.ts'
import { anyOf } from '../../json-schema/combine.ts'
import { typeOfShape } from '../../json-schema/expand.ts'
import { type Shape, UNKNOWN } from '../../json-schema/shape.ts'
import type { Details } from '../details.ts'
import type { ApiDocument, Endpoint } from './document.ts'
import { essenceOf, findJson, isWildcard, type Media, mediaOfContent, mediaOfSchema } from './media-types.ts'

const NOTHING: Shape = { type: 'null' }
const BYTES: Shape = { type: 'string', isBinary: true }
const TEXT: Shape = { type: 'string' }

/** The body is what any reply below 300 may hold. A description with only a `default` reply means that one. */
export function readResponses(
  document: ApiDocument,
  endpoint: Endpoint,
): { result: Type } & Pick<Details, 'accept' | 'givesFile'> {
  const responses = Object.entries(document.resolve(endpoint.operation.responses))
  const successes = responses.filter(([status]) => status.startsWith('2'))
  const replies = (successes.length > 0 ? successes : responses.length === 1 ? responses : [])
    .filter(([status]) => !/^[345]/.test(status))
    .map(([, response]) => replyOf(document, endpoint, document.resolve(response)))
  const shape = anyOf([...new Set(replies.map((reply) => reply.shape))])
  const accept = [...new Set(replies.flatMap((reply) => reply.accept))].join(', ')
  const givesFile = endpoint.method !== 'HEAD' && replies.length > 0 && replies.every((reply) => reply.shape === BYTES)
  const body = givesFile ? FILE : shape.isBinary || endpoint.method === 'HEAD' ? ANY : typeOfShape(shape)
  return {
    result: objectOf({ status: INTEGER, headers: objectOf(), body }),
    ...(accept && { accept }),
    ...(givesFile && { givesFile }),
  }
}

function replyOf(
  document: ApiDocument,
  { operation }: Endpoint,
  response: JsonObject,
): { shape: Shape; accept: string[] } {
  if (response.$ref) return { shape: UNKNOWN, accept: [] }
  const offered = response.schema
    ? mediaOfSchema(document.schemas.shapeOf(response.schema), operation.produces ?? document.root.produces)
    : mediaOfContent(document, response.content)
  if (offered.length === 0) return { shape: NOTHING, accept: [] }
  const json = findJson(offered)
  const accept = (json ? [json] : offered).map(({ mediaType }) => mediaType)
  const shapes = new Set(json ? [json.shape.isBinary ? UNKNOWN : json.shape] : offered.map(shapeOfOther))
  const [shape = UNKNOWN] = shapes.size === 1 ? shapes : []
  return { shape, accept: accept.some(isWildcard) ? [] : accept }
}

/** As the reply will be read, which goes by its media type. */
function shapeOfOther({ mediaType, shape }: Media): Shape {
  if (isWildcard(mediaType) && !/^(image|audio|video)\//.test(mediaType)) return shape.isBinary ? BYTES : UNKNOWN
  if (announcedForm({ essence: essenceOf(mediaType) }) === 'text') return shape.properties ? UNKNOWN : TEXT
  return shape.isBinary || (!shape.properties && !shape.items) ? BYTES : UNKNOWN
}
