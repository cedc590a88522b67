// What other tools call the keys, kinds and choices of the format. It only words a refusal: none of it is accepted.
import { likelyMeant } from '../nearest.ts'

/** Each of ours with its other names, in lower case and without `_` or `-`. The first that the place takes is meant. */
const OTHER_NAMES: Record<string, string> = {
  // Keys
  name: 'id key',
  kind: 'type uses',
  slug: 'id',
  format: 'version',
  steps: 'nodes jobs tasks body do',
  after: 'dependson needs requires',
  if: 'condition when',
  onError: 'continueonerror',
  retry: 'retries maxretries',
  attempts: 'max maxattempts count',
  max: 'maxiterations times',
  forEach: 'loop for each map',
  in: 'items over list',
  note: 'description label title',
  system: 'systemprompt instructions',
  prompt: 'messages message user input',
  maxOutputTokens: 'maxtokens',
  output: 'schema outputschema responseformat',
  input: 'with params parameters args',
  params: 'parameters args input inputs inputschema',
  source: 'code script run',
  query: 'sql statement params',
  body: 'json data',
  forMs: 'duration durationms delay timeout seconds',
  arms: 'branches cases routes conditions',
  message: 'prompt question',
  value: 'values fields set output outputs input',
  fields: 'properties',
  enum: 'options choices',
  // Kinds
  branch: 'condition conditional switch router if',
  transform: 'set template map merge',
  subagent: 'agent workflow call',
  agent: 'subagent',
  llm: 'model prompt ai chat',
  code: 'javascript js script function',
  action: 'email mail smtp slack tool',
  sql: 'postgres mysql database db query',
  http: 'request httprequest fetch api',
  wait: 'delay sleep',
  approval: 'human review',
  search: 'knowledge retrieve rag',
  // Choices
  eq: '== === = equals equal is',
  ne: '!= !== <> neq notequals',
  gt: '> greaterthan',
  gte: '>= ge',
  lt: '< lessthan',
  lte: '<= le',
  contains: 'includes',
  empty: 'isempty',
  notEmpty: 'exists isnotempty',
  string: 'str text date datetime enum',
  number: 'float decimal',
  integer: 'int',
  boolean: 'bool',
  array: 'list',
  object: 'dict map json',
  continue: 'skip ignore',
  collect: 'continue skip ignore',
}

const plain = (name: string) => name.toLowerCase().replace(/[_-]/g, '')
const lookUp = (table: [names: string, says: string][], name: string) =>
  table.find(([names]) => names.split(' ').includes(plain(name)))?.[1]

/** The one of `ours` that another tool calls by this name, or else that it is a typo for. */
export function meantAmong(name: string, ours: readonly string[]): string | undefined {
  const known = Object.entries(OTHER_NAMES).filter(([one]) => ours.includes(one))
  const renamed = lookUp(
    known.map(([one, names]) => [names, one]),
    name.endsWith('[]') ? 'list' : name,
  )
  // Any short word is near to `if`, `in` or `eq`.
  return renamed ?? likelyMeant(name, name.length > 2 ? ours : ours.filter((one) => plain(one) === plain(name)))
}

const KEYS_WITH_NO_MATCH: [string, string][] = [
  ['edges connections next then goto', 'Order follows from references, when and after, on the later step.'],
  ['trigger triggers on schedule', 'Triggers are added in the studio, and are no part of the document.'],
  ['with config settings parameters', 'Settings stand beside name and kind.'],
  ['else otherwise default', 'A branch always has the arm otherwise, which a step asks for with when.'],
  ['steps', 'Only a group holds steps. The steps of an arm stand beside the branch, with when: BRANCH.ARM.'],
  ['optional nullable', 'Write required: false.'],
  ['as', 'The member is always <<item>>.'],
  ['params values', 'Write each reference where its value is needed.'],
]

export const adviceOnKey = (key: string) => lookUp(KEYS_WITH_NO_MATCH, key)

const KINDS_WITH_NO_MATCH: [string, string][] = [
  ['loop foreach for while repeat', 'A loop is the setting forEach or repeat, of any step or of a group.'],
  ['start end input output return', 'An agent begins with its inputs and ends with its outputs, which are no steps.'],
  ['parallel', 'Steps that do not name each other already run at once.'],
]

export const adviceOnKind = (kind: string) => lookUp(KINDS_WITH_NO_MATCH, kind)
