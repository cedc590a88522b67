// The operations that Test may call: reads that need no value from a person.
import { isRequired, own, toText } from '@skein/flow'
import type { Probe } from '../details.ts'
import type { ReadOperation } from './operation.ts'

const MOST_PROBES = 4
const ABOUT_THE_CALLER =
  /\/(me|myself|self|whoami|user|account|profile|userinfo|current[-_]?user|balance)(\.json)?\/?$/i
/** Some services act on a GET. */
const SOUNDS_LIKE_ACTION =
  /\b(log ?(in|out|off)|sign ?(in|out|up)|delete|remove|revoke|reset|clear|purge|flush|cancel|close|send|create|add|new|set|update|start|stop|restart|reboot|shutdown|kill|run|execute|trigger|sync|refresh|renew|rotate|regenerate|generate|enable|disable|(de)?activate|(un)?subscribe|(un)?lock|pause|resume|toggle|import|export|download|stream|authorize|callback)\b/i

export type RankedProbe = { probe: Probe; rank: number }

export function probeOf({ operation, details }: ReadOperation): RankedProbe | undefined {
  if (details.method !== 'GET' || details.body || details.givesFile || details.security?.length === 0) return undefined
  const words = `${operation.name} ${details.path} ${operation.summary.split(' ', 1)[0]}`
  if (SOUNDS_LIKE_ACTION.test(words.replace(/(?<=[a-z])(?=[A-Z])|[\W_]+/g, ' '))) return undefined
  const required = details.parameters.flatMap((parameter) => {
    const field = own(operation.input, parameter.input)
    return field && field.required !== false ? [{ parameter, field }] : []
  })
  const needs = required.filter(({ field }) => isRequired(field)).map(({ parameter }) => parameter)
  if (needs.some((parameter) => parameter.in === 'path')) return undefined
  const presets = required.flatMap(({ parameter, field }) =>
    field.default === undefined ? [] : [[parameter.input, toText(field.default)]],
  )
  return {
    probe: {
      details: { ...details, parameters: required.map(({ parameter }) => parameter) },
      input: Object.fromEntries(presets),
      needs: needs.map(({ input }) => input),
    },
    rank: needs.length * 100 + (ABOUT_THE_CALLER.test(details.path) ? 0 : 50) + details.path.split('/').length,
  }
}

export const bestProbes = (ranked: RankedProbe[]): Probe[] =>
  ranked
    .toSorted((a, b) => a.rank - b.rank)
    .slice(0, MOST_PROBES)
    .map(({ probe }) => probe)
