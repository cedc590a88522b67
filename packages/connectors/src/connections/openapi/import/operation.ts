import type { Operation } from '@skein/flow'
import type { OperationSummary } from '../../definition.ts'
import { fieldsOfMembers } from '../../json-schema/expand.ts'
import { plainText } from '../../json-schema/plain-text.ts'
import type { Details } from '../details.ts'
import { type ApiDocument, type Endpoint, stringsIn, textIn } from './document.ts'
import { declaredParameters, readParameters } from './parameters.ts'
import { readPathKey } from './path.ts'
import { readRequestBody } from './request-body.ts'
import { readResponses } from './responses.ts'
import { serverOf } from './servers.ts'

const LENGTHS = { summary: 120, description: 600, words: 300 }

const EFFECTS: Partial<Record<Details['method'], Operation['effect']>> = {
  GET: 'none',
  HEAD: 'none',
  POST: 'once',
  PATCH: 'once',
}

export type ReadOperation = { operation: Operation; details: Details; entry: OperationSummary }

export function readOperation(
  document: ApiDocument,
  endpoint: Endpoint,
  { name, security }: Pick<Operation, 'name'> & Pick<Details, 'security'>,
): ReadOperation {
  const { method, route } = endpoint
  const server = serverOf(document, endpoint)
  const pathKey = readPathKey(endpoint.path)
  const declared = declaredParameters(document, endpoint)
  const sent = readRequestBody(document, endpoint, declared)
  const parameters = readParameters(document, declared, { pathKey, server, hasBody: !!sent })
  const input = fieldsOfMembers([...parameters, ...(sent ? [sent] : [])].map(({ member }) => member))
  const { result, ...reading } = readResponses(document, endpoint)
  const { summary, description, words } = textsOf(endpoint)
  const effect = EFFECTS[method] ?? 'repeatable'
  return {
    operation: { name, summary, description, input, result, effect },
    details: {
      method,
      path: pathKey.path,
      query: pathKey.query,
      server,
      parameters: parameters.map(({ parameter }) => parameter),
      body: sent?.body,
      security,
      ...reading,
    },
    entry: { name, summary, effect, hint: route, ...(words && { words }) },
  }
}

/** Without a summary, the first sentence of the description serves. */
function textsOf({ operation, item, route }: Endpoint) {
  const text = plainText(textIn(operation.description) ?? '', LENGTHS.description)
  const written = textIn(operation.summary) ?? (text.split(/(?<=[a-z)]{2}\.) (?=[A-Z])/, 1)[0] || textIn(item.summary))
  const summary = plainText(written ?? '', LENGTHS.summary) || route
  const note = operation.deprecated === true ? 'Deprecated.' : ''
  const description = [note, text === summary ? '' : text].filter(Boolean).join(' ') || undefined
  const more = text.startsWith(summary) ? text.slice(summary.length) : text
  const words = [...stringsIn(operation.tags).slice(0, 5), plainText(more, LENGTHS.words)].join(' ').trim()
  return { summary, description, words }
}
