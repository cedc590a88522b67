// What a step's input puts into a request, beside its path.
import { CallError } from '@skein/engine'
import { type Fields, type JsonObject, own } from '@skein/flow'
import type { Details, Parameter, Place } from '../details.ts'
import { type EncodedBody, encodeBody, holdsFile } from './body.ts'
import { refuseCollisions, type SentKeys, takenKey } from './spread.ts'
import { asItIs, type Pair, pairsOf, percentEncode, percentEncodeUnreserved, textOf } from './styles.ts'

/** `bodyFields` are those that the description declares for the body. */
export type Giving = { details: Details; input: JsonObject; bodyFields?: Fields }

type Given = Omit<EncodedBody, 'keys'> & { query: Pair[]; cookies: Pair[]; headers: Record<string, string> }

/** `isSupplied` says which names the connection itself sends. */
export function givenBy(
  { details, input, bodyFields }: Giving,
  isSupplied: (name: string, place: Place) => boolean,
): Given {
  const givenIn = (place: Place) =>
    details.parameters.flatMap((parameter) => {
      const value = own(input, parameter.input) ?? own(input, parameter.fallback ?? parameter.input) ?? null
      if (parameter.in !== place || value === null || isSupplied(parameter.name, place)) return []
      if (holdsFile(value))
        throw new CallError('invalid-input', `${parameter.input} holds a file, which it cannot carry`)
      return { parameter, value }
    })

  function pairsIn(place: Place, others: { sent?: SentKeys[]; declared?: string[] } = {}): Pair[] {
    const written = givenIn(place).map(({ parameter, value }) => {
      const pairs = pairsOf(parameter.name, value, parameter, escapeOf(parameter))
      return { input: parameter.input, name: parameter.name, keys: pairs.map(([key]) => key), pairs }
    })
    const sent = [...written, ...(others.sent ?? [])]
    const declared = details.parameters.filter((one) => one.in === place).map(({ name }) => name)
    refuseCollisions(sent, [...declared, ...(others.declared ?? [])])
    for (const { input, name, keys } of written) {
      const taken = keys.find(
        (key) => key !== name && [key, key.replace(/\[.*/s, '')].some((one) => isSupplied(one, place)),
      )
      if (taken) throw takenKey(input, taken, 'the connection')
    }
    return written.flatMap(({ pairs }) => pairs)
  }

  const value = own(input, 'body')
  const { keys = {}, ...body } = details.body && value !== undefined ? encodeBody(details.body, value) : NO_BODY
  const isForm = details.body?.form === 'form' || details.body?.form === 'multipart'
  const fields = isForm ? Object.keys({ ...bodyFields, ...details.body?.encodings }) : []
  const inForm = Object.entries(keys).map(([name, keys]) =>
    fields.includes(name) ? { input: `body.${name}`, name, keys } : { input: 'body', keys },
  )
  // Many services read the query and a form as one.
  const query = pairsIn('query', {
    sent: inForm,
    declared: [...fields, ...(details.query ?? []).map(([name]) => name)],
  })
  const headers = givenIn('header').map(({ parameter, value }) => [
    parameter.name.toLowerCase(),
    textOf(parameter.name, value, parameter, asItIs),
  ])
  return { ...body, query, cookies: pairsIn('cookie'), headers: Object.fromEntries(headers) }
}

const NO_BODY: EncodedBody = {}

const escapeOf = ({ allowReserved, in: place }: Parameter) =>
  allowReserved && place === 'query' ? percentEncodeUnreserved : percentEncode
