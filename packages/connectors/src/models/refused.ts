import { REASONING_EFFORTS, type ReasoningEffort } from '@skein/flow'

/** A part of a request that some hosts refuse, and that can be said in another way or left out. */
export type Feature =
  | 'max_tokens'
  | 'max_completion_tokens'
  | 'stream_options'
  | 'temperature'
  | 'json_schema'
  | 'thinkingLevel'
  | 'cache_control'
  /** An earlier turn's reasoning, handed back with that turn. */
  | 'earlier-reasoning'
  /** `any`, spelled out as a list of all types. */
  | 'type-lists'
  /** Parameter names with more than ASCII letters, digits and `_ . -`. */
  | 'free-names'
  | `effort:${ReasoningEffort}`

export type RefusedFeatures = ReadonlySet<Feature>

export const efforts = (...levels: ReasoningEffort[]) => levels.map((level): Feature => `effort:${level}`)

/** The effort that was asked for, or the next above it that the model has. */
export function nearestEffort(
  wanted: ReasoningEffort | undefined,
  refused: RefusedFeatures,
): ReasoningEffort | undefined {
  if (!wanted) return undefined
  return REASONING_EFFORTS.slice(REASONING_EFFORTS.indexOf(wanted)).find((level) => !refused.has(`effort:${level}`))
}

const IS_UNKNOWN =
  /unsupported|not (?:\w+ )?(?:support|permitted|allowed)|unrecognized|unknown|unexpected|unavailable|forbidden|deprecated/i

/** Each is about the field as such. The refusal of a value that is out of range must reach the step's author. */
const FIELDS: [Feature, RegExp][] = [
  ['max_tokens', /parameter: .?max_tokens|max_tokens\b.*\bmax_completion_tokens.? instead/i],
  ['max_completion_tokens', /\bmax_completion_tokens\b/],
  ['stream_options', /\bstream_options\b/],
  ['temperature', /unsupported (parameter|value): .?temperature|temperature.? is (deprecated|not supported)/i],
  ['earlier-reasoning', /\breasoning_(content|details)\b|messages\b.{0,200}\breasoning\b(?![ .]effort)/],
  ['json_schema', /\bjson_schema\b|response_format type/],
  ['thinkingLevel', /thinking.?level is not supported/i],
  ['cache_control', /\bcache_control\b|prompt caching/i],
]

const SCHEMA_RULES: [Feature, RegExp][] = [
  ['free-names', /property keys should match pattern/i],
  ['type-lists', /array schema missing items|items: missing field|cannot unmarshal array|field is not repeating/i],
]

const ABOUT_EFFORT =
  /reasoning.?effort|thinking.?(level|budget)|support thinking|thinking is not|only works in thinking|reasoning is mandatory|invalid (think|reasoning) value|'(none|minimal|low|medium|high)' is not supported/i
const LISTS_EFFORTS = /(?:supported values(?: are)?|one of|must be|should be)\b(.*)/is
const HAS_NO_EFFORT =
  /unsupported parameter|unrecognized request|support (thinking|parameter)|(thinking|effort.?) is not (supported|enabled)/i

/** What a provider's refusal says that it does not take. `effort` is what the request carried. */
export function refusedIn(message: string, effort: ReasoningEffort | undefined): Feature[] {
  const rules = [...SCHEMA_RULES, ...(IS_UNKNOWN.test(message) ? FIELDS : [])]
  const [feature] = rules.find(([, pattern]) => pattern.test(message)) ?? []
  if (feature) return [feature]
  // A model that refuses an effort only beside tools does have it, and the step's author must choose.
  if (!effort || !ABOUT_EFFORT.test(message) || /\btools\b/.test(message)) return []
  if (HAS_NO_EFFORT.test(message)) return efforts(...REASONING_EFFORTS)
  const listed = LISTS_EFFORTS.exec(message)?.[1]?.match(/\w+/g)
  return efforts(effort, ...REASONING_EFFORTS.filter((level) => listed && !listed.includes(level)))
}
