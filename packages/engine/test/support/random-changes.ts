import { Compiler, errorsOf } from '@skein/flow'
import { hash } from './random-agents.ts'
import { catalogOf } from './world.ts'

/** `pick(n)` gives the next of a seeded series of numbers below `n`. */
export function pickerOf(seed) {
  let next = seed
  return (count) => Math.floor(Math.abs(Math.sin(++next)) * 1e6) % count
}

const compiles = (documents) => {
  const compiler = new Compiler(catalogOf(documents))
  return documents.every((document) => errorsOf(compiler.check(document).problems).length === 0)
}

/** Adds state writes, and turns some transforms into models with tools of every kind that has an effect. */
export function withMoreEffects(documents, pick) {
  return documents.map((document, place) => {
    const callees = documents.slice(place + 1).map(({ slug }) => slug)
    const steps = document.steps.flatMap(({ value, ...step }) => {
      if (step.kind !== 'transform') return step
      const { name, when } = step
      if (name.endsWith('ok') || pick(2)) {
        const keep = { name: `${name}keep`, kind: 'state', op: 'set', key: 'k', value: `<<step.${name}>>`, when }
        return pick(3) ? { ...step, value } : [{ ...step, value }, keep]
      }
      const params = { at: { type: 'string' } }
      const send = { kind: 'http', name: 'send', method: 'POST', url: 'https://service.test/sound', params }
      const tools = [
        { ...send, query: { at: '<<arg.at>>' }, approval: pick(4) === 0 },
        { kind: 'memory' },
        { kind: 'mcp', server: 'tickets' },
        ...callees.map((agent) => ({ kind: 'agent', agent })),
      ].filter(() => pick(2))
      const system = `<<input.at>>/${name}${step.forEach || step.repeat ? '.<<index>>' : ''}`
      return {
        ...step,
        kind: 'llm',
        model: 'fast',
        system,
        prompt: `${value.v}.`,
        tools,
        output: { v: { type: 'string' } },
      }
    })
    return { ...document, steps: JSON.parse(JSON.stringify(steps)) }
  })
}

/** Calls some of its tools in each of two turns. Which ones hangs on all that it was told, and on `salt`. */
export const modelOf =
  (salt) =>
  ({ messages, tools }) => {
    const said = hash(JSON.stringify(messages.map(({ text }) => text)) + salt)
    const turn = messages.filter(({ role }) => role === 'assistant').length
    const chosen = tools.filter((_, i) => turn < 2 && (said >> i) & 1)
    const argsOf = (name) => ({ at: `${messages[0].text}/${name}${turn}`, v: String(said), text: 'x', id: 'x' })
    return { text: JSON.stringify({ v: String(said) }), calls: chosen.map(({ name }) => [name, argsOf(name)]) }
  }

const EDITS = [
  (step) => ({ ...step, when: undefined }),
  (step) => ({ ...step, onError: undefined }),
  (step) => ({ ...step, method: 'POST' }),
  (step) => ({ ...step, url: 'https://service.test/sound' }),
  (step) => ({ ...step, query: { ...step.query, more: 1 } }),
  (step) => ({ ...step, value: { v: 'edited' } }),
  (step) => ({ ...step, prompt: 'edited' }),
  (step) => ({ ...step, input: { ...step.input, v: 'edited' } }),
  (step) => ({ ...step, arms: step.arms?.toReversed() }),
  (step) => ({ ...step, forEach: step.forEach && { ...step.forEach, in: [...step.forEach.in, 'w'] } }),
  (step) => ({ ...step, forEach: step.forEach && { ...step.forEach, in: step.forEach.in.map((item) => `${item}2`) } }),
  (step) => ({ ...step, forEach: step.forEach && { ...step.forEach, onError: 'fail' } }),
  (step) => ({ ...step, repeat: step.repeat && { until: { left: '<<index>>', op: 'gte', right: 2 }, max: 3 } }),
  (step) => [step, { name: `${step.name}new`, kind: 'state', op: 'set', key: 'new', value: 1, after: [step.name] }],
]

/** Up to `count` edits that leave the agents free of errors. */
export function edited(documents, pick, count) {
  let result = documents
  for (let left = count, tries = 0; left > 0 && tries < 12; tries++) {
    const place = pick(2) ? 0 : pick(result.length)
    const document = result[place]
    const [index, edit] = [pick(document.steps.length), EDITS[pick(EDITS.length + 1)]]
    const changed = edit
      ? { ...document, steps: document.steps.flatMap((step, i) => (i === index ? edit(step) : step)) }
      : { ...document, inputs: { ...document.inputs, v: { type: 'string', default: 'default' } } }
    const text = JSON.stringify(changed)
    const next = result.with(place, JSON.parse(text))
    if (text === JSON.stringify(document) || !compiles(next)) continue
    result = next
    left--
  }
  return result
}
