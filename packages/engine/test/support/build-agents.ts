// Turns recipes into documents. Every call has an address, `at`, by which the services tell it from all others:
// `/a0/[1]x/b2/send#0` is the tool `send`, asked for in the first reply to the step b2, in the member x of the loop a0.

export const SLUGS = ['a', 'b', 'c']

/** Every third or so gets a large input, and so passes references from step to step. */
export const inputOf = (documents) => ({ v: JSON.stringify(documents).length % 3 ? 'go' : 'go'.repeat(520), at: '' })

/** `UNSET[0]` has no value, so a condition on it cannot be decided. */
export const VARIABLES = { V: 'variable', UNSET: [] }

const TEXT = { type: 'string' }
const pick = (list, choice) => list[choice % list.length]
const urlOf = (name) => `https://service.test/${name}`

const urlFor = ({ isBroken, retry, continues }) =>
  urlOf(retry?.isFlaky ? 'flaky' : isBroken || continues?.isBroken ? 'broken' : 'sound')

function referenceOf({ first, second, hasFallback, filter }, { values }) {
  const paths = [first, second].filter((one) => one !== undefined).map((one) => pick(values, one))
  return `<<${[...paths, ...(hasFallback ? ['"none"'] : [])].join(' ?? ')}${filtersOf(filter, values)}>>`
}

/** With an argument that is a reference, which the step must wait for and is skipped with. */
function filtersOf(filter, values) {
  if (!filter) return ''
  if (filter.argument === undefined) return ' | text | upper'
  return ` | text | split("1") | concat(${pick(values, filter.argument)} | text | split("2")) | join("-")`
}

const templateOf = (references, scope) => references.map((one) => referenceOf(one, scope)).join('+')

const requestTool = (name, method, { isBroken }) => ({
  kind: 'http',
  name,
  method,
  url: urlOf(isBroken ? 'broken' : 'sound'),
  params: { at: TEXT, v: TEXT },
  query: { at: '<<arg.at>>', v: '<<arg.v>>' },
})

const TOOLS = {
  code: ({ isBroken }) => ({
    kind: 'code',
    name: 'compute',
    params: { at: TEXT, v: TEXT },
    source: isBroken ? 'broken' : 'sound',
  }),
  get: (recipe) => requestTool('look', 'GET', recipe),
  post: (recipe) => requestTool('send', 'POST', recipe),
  agent: ({ callee }, { callees }) => callees.length > 0 && { kind: 'agent', agent: pick(callees, callee) },
  memory: () => ({ kind: 'memory' }),
  mcp: () => ({ kind: 'mcp', server: 'tickets' }),
  delegation: () => false,
}

function modelSettings({ tools: recipes, retry }, { at, v }, scope) {
  const tools = recipes.flatMap((recipe) => {
    const tool = TOOLS[recipe.kind](recipe, scope)
    const approval = recipe.kind === 'memory' ? true : { message: '<<arg.at>>' }
    return tool ? { ...tool, approval: recipe.needsApproval && approval } : []
  })
  const delegated = scope.callees.length > 0 && recipes.find(({ kind }) => kind === 'delegation')
  return {
    model: 'fast',
    system: at,
    prompt: `${retry?.isFlaky ? 'flaky' : 'sound'} ${v}`,
    tools,
    delegation: delegated ? { templates: { helper: { agent: pick(scope.callees, delegated.callee) } } } : undefined,
    output: { v: TEXT },
  }
}

const HOUR_MS = 3_600_000
const WAITS = {
  moment: { arms: ['elapsed'], settings: () => ({ forMs: 0 }) },
  hour: { arms: ['elapsed'], settings: () => ({ forMs: HOUR_MS }) },
  event: {
    field: 'data.v',
    arms: ['received', 'elapsed'],
    settings: (_, { at }) => ({ event: at, forMs: HOUR_MS, output: { v: TEXT } }),
  },
}

/** For each kind: its own settings, the field of its result that later steps read, and its arms. */
const KINDS = {
  transform: { field: 'v', settings: (_, { v }) => ({ value: { v } }) },
  state: {
    field: 'value.v',
    settings: ({ isPending }, { at, v }) => ({
      op: 'set',
      key: at,
      value: { v },
      keep: isPending ? 'on-success' : undefined,
    }),
  },
  llm: { field: 'v', settings: modelSettings },
  subagent: {
    field: 'v',
    settings: ({ callee }, { at, v }, { callees }) => ({ agent: pick(callees, callee), input: { v, at } }),
  },
  http: {
    field: 'body.v',
    settings: (recipe, { at, v }) => ({ method: recipe.method, url: urlFor(recipe), query: { at, v } }),
  },
  action: {
    field: 'body.v',
    settings: (recipe, { at, v }) => ({
      connection: 'service',
      operation: `${recipe.method} ${urlFor(recipe)}`,
      input: { at, v },
    }),
  },
  branch: {
    field: 'arm',
    arms: ['p', 'q', 'otherwise'],
    settings: ({ needles }, { v }) => ({
      arms: ['p', 'q'].map((name, i) => ({ name, if: { left: `${v}.`, op: 'contains', right: needles[i] } })),
    }),
  },
  group: { field: 'v', settings: groupSettings },
  approval: { field: 'data.v', arms: [], settings: (_, { at, v }) => ({ message: at, data: { v } }) },
}

/** The loop's setting, what it adds to the step's address and value, and how a later step reaches its results. */
function loopOf({ forEach, repeat } = {}, field, scope) {
  if (forEach) {
    const { items, computedItem, concurrency, collects } = forEach
    const list = [...items, ...(computedItem ? [`w${referenceOf(computedItem, scope)}`] : [])]
    const setting = { forEach: { in: list, concurrency, onError: collects ? 'collect' : 'fail' } }
    return { setting, at: '/[<<index>>]<<item>>', v: '<<item>>', results: 'items[*].' }
  }
  if (!repeat) return { at: '', v: '', results: '' }
  const setting = { repeat: { until: { left: '<<index>>', op: 'gte', right: repeat.lastIndex }, max: repeat.max } }
  const v = repeat.readsPrevious ? `<<index>><<loop.previous.${field} ?? "first">>` : '<<index>>'
  return { setting, at: '/[<<index>>]', v, results: 'last.' }
}

function whenOf(when, scope) {
  if (!when || scope.arms.length === 0) return undefined
  const [first, ...others] = new Set(when.arms.map((arm) => pick(scope.arms, arm)))
  if (others.length === 0) return first
  return when.needsAll ? { all: [first, others.length > 1 ? { any: others } : others[0]] } : { any: [first, ...others] }
}

function conditionOf({ if: recipe, continues }, scope) {
  if (!recipe) return undefined
  const left = recipe.isUndecidable && continues ? '<<var.UNSET[0]>>' : `${templateOf(recipe.value, scope)}.`
  const test = { left, op: 'contains', right: recipe.needle }
  return recipe.isNegated ? { not: test } : test
}

/** Its first step keeps the address and the loop's value, which a loop further in would hide. */
function groupSettings({ id, inner, value, loop }, { at, v }, outside) {
  const first = { name: `${outside.slug}${id}at`, kind: 'transform', value: { at, v: loop ? v : 'once' } }
  const { names, values, arms } = outside
  const own = [`step.${first.name}.v`, ...(loop?.forEach ? ['item'] : [])]
  const scope = {
    ...outside,
    at: `<<step.${first.name}.at>>`,
    names: [...names],
    values: [...values, ...own],
    arms: [...arms],
  }
  const steps = [first, ...allStepsOf(inner, scope)]
  return { steps, outputs: { v: `<<${scope.values.at(-1)} ?? "none">>+${templateOf(value, scope)}` } }
}

function allStepsOf(recipes, scope) {
  const [recipe, ...later] = recipes
  if (!recipe) return []
  const { id, kind, holds, loop, when, if: condition, continues, retry, ...settings } = recipe
  const inner = kind === 'group' && [
    { ...settings, id: `${id}in`, kind: holds.kind, holds },
    ...later.splice(0, holds.following),
  ]
  return [...stepsOf({ ...recipe, inner }, scope), ...allStepsOf(later, scope)]
}

/** Gives the steps of one recipe, and adds to `scope` what later steps may name. */
function stepsOf(recipe, scope) {
  const name = `${scope.slug}${recipe.id}`
  const kind = recipe.kind === 'subagent' && scope.callees.length === 0 ? 'http' : recipe.kind
  const { field, arms, settings } = kind === 'wait' ? WAITS[recipe.waitsFor] : KINDS[kind]
  const loop = loopOf(arms ? undefined : recipe.loop, field, scope)
  const read = kind === 'group' ? '' : templateOf(recipe.value, scope)
  const texts = { at: `${scope.at}/${name}${loop.at}`, v: loop.v + read }
  const step = {
    name,
    kind,
    ...settings(recipe, texts, scope),
    ...loop.setting,
    when: whenOf(recipe.when, scope),
    if: conditionOf(recipe, scope),
    after: recipe.after !== undefined && scope.names.length > 0 ? [pick(scope.names, recipe.after)] : undefined,
    retry: recipe.retry && { attempts: 2, backoffMs: 0 },
    timeoutMs: recipe.hasTimeout && 600_000,
  }
  if (kind === 'approval') {
    // A step may name an approval only through its arms, so later ones see it behind a transform.
    const value = { v: `<<step.${name}.${field}>>` }
    scope.names.push(`${name}ok`)
    scope.values.push(`step.${name}ok.v`)
    return [step, { name: `${name}ok`, kind: 'transform', when: `${name}.approved`, value }]
  }
  scope.names.push(name)
  if (field) scope.values.push(`step.${name}.${loop.results}${field}`)
  scope.arms.push(...(arms ?? []).map((arm) => `${name}.${arm}`))
  if (!recipe.continues) return [step]
  scope.arms.push(`${name}.failed`)
  scope.values.push(`error.${name}.${recipe.continues.read}`)
  return [{ ...step, onError: 'continue' }]
}

function documentOf(recipe, depth) {
  const slug = SLUGS[depth]
  const scope = {
    slug,
    callees: SLUGS.slice(depth + 1),
    at: '<<input.at>>',
    names: [],
    values: ['input.v', 'var.V'],
    arms: [],
  }
  const steps = allStepsOf(recipe.steps, scope)
  const v = recipe.hasDefault ? { ...TEXT, default: 'default' } : { ...TEXT, required: false }
  const outputs = { v: templateOf(recipe.output, scope), w: `<<${scope.values.at(-1)}>>` }
  return { format: 1, slug, inputs: { v, at: TEXT }, steps, outputs }
}

/** The root agent and those that it may call. The way through JSON drops the settings that are `undefined`. */
export function buildAgents(recipes) {
  const texts = []
  for (const [depth, recipe] of recipes.entries()) {
    const isCalled = depth === 0 || texts.some((text) => text.includes(`"agent":"${SLUGS[depth]}"`))
    if (isCalled) texts.push(JSON.stringify(documentOf(recipe, depth)))
  }
  return texts.map((text) => JSON.parse(text))
}
