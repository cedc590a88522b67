import { isObject, type Json, stringifyJson } from '@skein/flow'
import type { ValuePreview } from '../records/views.ts'

const MIN_SHARE = 200
const ELLIPSIS = '…'

/** Keeps the value's shape, and shortens its texts and lists to about `budget` characters in all. */
export function previewOf(value: Json, budget: number): ValuePreview {
  const bytes = Buffer.byteLength(stringifyJson(value))
  return bytes <= budget ? { value, cut: false, bytes } : { value: shorten(value, budget), cut: true, bytes }
}

function shorten(value: Json, budget: number): Json {
  if (typeof value === 'string') return value.length > budget ? value.slice(0, budget) + ELLIPSIS : value
  if (Array.isArray(value)) return shortenEvenly(value, budget)
  if (!isObject(value)) return value
  const keys = Object.keys(value)
  const members = shortenEvenly(Object.values(value), budget)
  return Object.fromEntries(members.map((member, i) => [keys[i]?.slice(0, MIN_SHARE), member]))
}

/** An equal share for each member, so that one long text does not push out the fields after it. */
function shortenEvenly(members: Json[], budget: number): Json[] {
  const kept = members.slice(0, Math.max(10, Math.floor(budget / MIN_SHARE)))
  const share = Math.floor(budget / kept.length)
  return share < 10 ? [] : kept.map((member) => shorten(member, share))
}
