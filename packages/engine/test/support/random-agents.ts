import fc from 'fast-check'

export const hash = (text) => [...text].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 9973, 7)
export const approves = (message) => hash(message) % 3 > 0

/** Answers from the request alone, but for `flaky` addresses, which fail the first time that they see it. */
export function service() {
  const seen = new Set()
  return async (name, { url }) => {
    for (let i = hash(url) % 3; i > 0; i--) await new Promise(setImmediate)
    const isFirst = !seen.has(url)
    seen.add(url)
    const fails = name === 'broken' || (name === 'flaky' && isFirst)
    return { status: fails ? 500 : 200, body: { v: String(hash(new URL(url).searchParams.get('v') ?? '')) } }
  }
}

/** Every value is text. `at` is handed down so that each request and approval can be told from every other. */
function randomAgent(slug, callees, pick, features) {
  const steps = []
  const values = ['input.v']
  const arms = []
  const one = (list) => list[pick(list.length)]
  const reference = () => {
    const paths = [one(values), ...(pick(3) === 0 ? [one(values)] : []), ...(pick(4) === 0 ? ['"none"'] : [])]
    return `<<${paths.join(' ?? ')}>>`
  }
  const template = () => (pick(2) ? reference() : `${reference()}+${reference()}`)

  for (let i = 0, count = 1 + pick(6); i < count; i++) {
    const name = `${slug}${i}`
    const kind = one([...features, ...(callees.length > 0 ? ['subagent', 'subagent'] : [])])
    const step = { name, kind }
    const loop = kind === 'branch' || kind === 'approval' ? 0 : pick(6)
    const at = `<<input.at>>/${name}${loop > 3 ? '.<<index>>' : ''}`
    const v = loop === 4 ? `<<item>>${template()}` : loop === 5 ? `<<index>>${template()}` : template()
    if (loop === 4)
      step.forEach = { in: ['x', 'y', 'z'].slice(pick(4)), concurrency: 1 + pick(2), onError: one(['fail', 'collect']) }
    if (loop === 5) step.repeat = { until: { left: '<<index>>', op: 'gte', right: pick(3) }, max: 2 }
    if (arms.length > 0 && pick(2)) step.when = pick(3) ? one(arms) : { [one(['any', 'all'])]: [one(arms), one(arms)] }
    if (step.when?.all && i % 2) step.when.all[0] = { any: [...new Set([step.when.all[0], arms.at(-1)])] }
    const earlier = steps.filter((other) => other.kind !== 'approval')
    if (earlier.length > 0 && pick(5) === 0) step.after = [one(earlier).name]
    if (kind !== 'approval' && pick(4) === 0) step.onError = 'continue'
    if (pick(4) === 0) step.retry = { attempts: 2, backoffMs: 0 }
    if (pick(4) === 0) step.timeoutMs = 600_000

    let field = 'v'
    if (kind === 'transform') step.value = { v }
    if (kind === 'subagent') Object.assign(step, { agent: one(callees), input: { v, at } })
    if (kind === 'http') {
      const address = step.retry && pick(2) ? 'flaky' : pick(step.onError ? 2 : 10) ? 'sound' : 'broken'
      Object.assign(step, {
        url: `https://service.test/${address}`,
        method: one(['GET', 'GET', 'POST']),
        query: { at, v },
      })
      field = 'body.v'
    }
    if (kind === 'branch') {
      step.arms = ['p', 'q'].map((arm) => ({
        name: arm,
        if: { left: `${reference()}.`, op: 'contains', right: one(['1', '2', 'o', '+']) },
      }))
      arms.push(`${name}.p`, `${name}.q`, `${name}.otherwise`)
      field = 'arm'
    }
    if (kind === 'approval') {
      // A step may name an approval only through its arms, so later ones see it behind a step of each kind.
      steps.push({ ...step, message: at, data: { v } })
      steps.push({
        name: `${name}ok`,
        kind: 'transform',
        when: `${name}.approved`,
        value: { v: `<<step.${name}.data.v>>` },
      })
      values.push(`step.${name}ok.v`)
      continue
    }
    steps.push(step)
    values.push(`step.${name}.${loop === 4 ? 'items[*].' : loop === 5 ? 'last.' : ''}${field}`)
    if (step.onError) {
      arms.push(`${name}.failed`)
      values.push(`error.${name}.code`)
    }
  }
  const inputs = { v: { type: 'string', required: false }, at: { type: 'string' } }
  return { format: 1, slug, inputs, steps, outputs: { v: template(), w: reference() } }
}

/** Three agents, each free to call those after it. */
export function randomAgents(features) {
  return fc.noShrink(fc.array(fc.nat(10_000), { minLength: 600, maxLength: 600 })).map((numbers) => {
    let next = 0
    const pick = (count) => Math.floor(Math.abs(Math.sin(numbers[next++ % numbers.length] + next)) * 1e6) % count
    return ['a', 'b', 'c'].map((slug, i, slugs) => randomAgent(slug, slugs.slice(i + 1), pick, features))
  })
}

export const INPUT = { v: 'go', at: '' }
