import { type JsonObject, own } from '@skein/flow'
import type { Member } from '../../json-schema/expand.ts'
import { type Shape, UNSTATED } from '../../json-schema/shape.ts'
import type { Encoding, Parameter, Place, Style } from '../details.ts'
import { type ApiDocument, type Endpoint, listIn, objectIn, textIn } from './document.ts'
import { isJson } from './media-types.ts'
import { isGoogleResourceName, type PathKey } from './path.ts'

/** In the order in which they may claim a name. */
const PLACES: Place[] = ['path', 'query', 'header', 'cookie']
/** OpenAPI says to ignore the first three. The rest describe the connection or the body, which Skein does itself. */
const OWN_HEADERS =
  /^(accept|content-type|authorization|host|content-length|transfer-encoding|connection|accept-encoding)$/i
const STYLES = new Set(['simple', 'label', 'matrix', 'form', 'spaceDelimited', 'pipeDelimited', 'deepObject'])
const COLLECTION_STYLES: Record<string, Style> = { ssv: 'spaceDelimited', pipes: 'pipeDelimited', tsv: 'tabDelimited' }

export type DeclaredParameter = JsonObject & { name: string }

/** Those of the path and of the operation, whose own replace the path's. */
export function declaredParameters(document: ApiDocument, { item, operation }: Endpoint): DeclaredParameter[] {
  const declared = new Map<string, DeclaredParameter>()
  for (const written of [...listIn(item.parameters), ...listIn(operation.parameters)]) {
    const parameter = document.resolve(written)
    const name = textIn(parameter.name) ?? (parameter.in === 'body' ? 'body' : undefined)
    const place = textIn(parameter.in) ?? 'query'
    const key = place === 'body' ? place : `${place} ${place === 'header' ? name?.toLowerCase() : name}`
    if (name) declared.set(key, { ...parameter, name, in: place })
  }
  return [...declared.values()]
}

type Surroundings = { pathKey: PathKey; server?: string; hasBody: boolean }

/**
 * A name that is taken, by an earlier place or by the body, gets its place before it: `query_id`. Two required
 * parameters of one name nearly always mean one value, so the second need not be given.
 */
export function readParameters(
  document: ApiDocument,
  declared: DeclaredParameter[],
  surroundings: Surroundings,
): { parameter: Parameter; member: Member }[] {
  const matched = matchedToPath(declared, surroundings.pathKey)
  const sent = PLACES.flatMap((place) => matched.filter((one) => one.in === place)).filter(
    (one) => one.in !== 'header' || !OWN_HEADERS.test(one.name),
  )
  const written = new Set(sent.map(({ name }) => name))
  const taken = new Set(surroundings.hasBody ? ['body'] : [])
  const demanded = new Set<string>()
  return sent.map((one) => {
    const [name, place] = [one.name, one.in as Place]
    let input = name
    while (taken.has(input) || (input !== name && written.has(input))) input = `${place}_${input}`
    taken.add(input)
    const parameter: Parameter = { input, name, in: place, ...encodingOf(document, one) }
    const shape = shapeOfParameter(document, one)
    const isRequired = place === 'path' || one.required === true
    if (isRequired && input !== name && demanded.has(name)) {
      const member = {
        name: input,
        shape: { ...shape, description: `If left out, the same as ${name}.` },
        isRequired: false,
      }
      return { parameter: { ...parameter, fallback: name }, member }
    }
    if (isRequired) demanded.add(input)
    if (place !== 'path') return { parameter, member: { name: input, shape, isRequired } }
    return {
      parameter: { ...parameter, ...(spansSegments(one, surroundings) && { allowReserved: true }) },
      member: { name: input, shape: { ...shape, nullable: false }, isRequired },
    }
  })
}

const spansSegments = (parameter: DeclaredParameter, { pathKey, server }: Surroundings) =>
  pathKey.placeholders.get(parameter.name) ||
  parameter['x-multi-segment'] === true ||
  parameter['x-ms-skip-url-encoding'] === true ||
  isGoogleResourceName(parameter.name, pathKey.path, server)

/** The path decides which parameters it has: descriptions forget some, and declare others that it lacks. */
function matchedToPath(declared: DeclaredParameter[], { placeholders, queryNames }: PathKey): DeclaredParameter[] {
  const find = (place: Place, name: string) => declared.find((one) => one.in === place && one.name === name)
  const inPath = [...placeholders.keys()].map((name) => find('path', name) ?? { name, in: 'path' })
  const inQuery = [...queryNames]
    .filter(([, name]) => !find('query', name))
    .map(([placeholder, name]) => ({ ...(find('path', placeholder) ?? find('query', placeholder)), name, in: 'query' }))
  const isRenamed = (one: DeclaredParameter) =>
    one.in === 'query' && (queryNames.get(one.name) ?? one.name) !== one.name
  return [...inPath, ...inQuery, ...declared.filter((one) => one.in !== 'path' && !isRenamed(one))]
}

/** In Swagger 2, a parameter is its own schema. */
export function shapeOfParameter({ schemas }: ApiDocument, parameter: JsonObject): Shape {
  const [media] = Object.values(objectIn(parameter.content))
  const schema = parameter.schema ?? objectIn(media).schema ?? (parameter.type ? parameter : undefined)
  const shape = schema === undefined ? UNSTATED : schemas.shapeOf(schema)
  return { ...shape, readOnly: false, description: textIn(parameter.description) ?? shape.description }
}

export function encodingOf({ isSwagger }: ApiDocument, parameter: JsonObject): Encoding {
  const usual = parameter.in === 'path' || parameter.in === 'header' ? 'simple' : 'form'
  const format = textIn(parameter.collectionFormat) ?? (isSwagger ? 'csv' : undefined)
  if (format) return { style: own(COLLECTION_STYLES, format) ?? usual, explode: format === 'multi' }
  const [mediaType] = Object.keys(objectIn(parameter.content))
  if (mediaType && isJson(mediaType)) return { style: 'json', explode: false }
  const style = STYLES.has(parameter.style as string) ? (parameter.style as Style) : usual
  return {
    style,
    explode: typeof parameter.explode === 'boolean' ? parameter.explode : style === 'form',
    ...(parameter.allowReserved === true && { allowReserved: true }),
  }
}
