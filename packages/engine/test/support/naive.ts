// The format's rules as plainly as they can be written, sharing no code with the engine: one step at a time, on demand.
import { approves, hash } from './random-agents.ts'

const SKIP = Symbol('skip')
const text = (value) => (value === null ? '' : typeof value === 'string' ? value : JSON.stringify(value))

function walk(value, keys) {
  if (keys.length === 0 || value === null) return value
  return keys[0] === '*' ? value.map((member) => walk(member, keys.slice(1))) : walk(value[keys[0]], keys.slice(1))
}

/** Gives the outputs, or throws the code of a failure that nothing caught. */
export function interpret(documents, slug, input) {
  const document = documents.find((one) => one.slug === slug)
  const outcomes = new Map()

  function read(path, local) {
    if (path.startsWith('"')) return JSON.parse(path)
    const [root, ...keys] = path.replace('[*]', '.*').split('.')
    if (root === 'input') return input[keys[0]]
    if (root === 'item' || root === 'index') return local[root]
    const { result, code } = settle(keys[0])
    if (root === 'error') return code ?? SKIP
    return result === undefined ? SKIP : walk(result, keys.slice(1))
  }

  function resolve(source, local) {
    const values = source.split(' ?? ').map((path) => read(path, local))
    return values.find((value) => value !== SKIP && value !== null) ?? (values.includes(null) ? null : SKIP)
  }

  const isSkipped = (value) =>
    [
      ...JSON.stringify(value)
        .replaceAll('\\"', '"')
        .matchAll(/<<(.*?)>>/g),
    ].some(([, source]) => resolve(source, { item: 0, index: 0 }) === SKIP)
  const fill = (template, local) =>
    /^<<[^>]*>>$/.test(template)
      ? resolve(template.slice(2, -2), local)
      : template.replace(/<<(.*?)>>/g, (_, source) => text(resolve(source, local)))

  function once(step, local) {
    if (step.kind === 'transform') return { v: fill(step.value.v, local) }
    if (step.kind === 'branch')
      return { arm: step.arms.find((arm) => fill(arm.if.left).includes(arm.if.right))?.name ?? 'otherwise' }
    if (step.kind === 'approval')
      return { arm: approves(fill(step.message)) ? 'approved' : 'rejected', data: { v: fill(step.data.v) } }
    if (step.kind === 'subagent') {
      const v = fill(step.input.v, local)
      return interpret(documents, step.agent, { v: v === null ? null : text(v), at: fill(step.input.at, local) })
    }
    if (step.url.endsWith('broken')) throw 'http-error'
    const [first = null] = [fill(step.query.v, local)].flat().filter((one) => one !== null)
    return { body: { v: String(hash(first === null ? '' : text(first))) } }
  }

  function execute(step) {
    if (step.repeat)
      return {
        last: [0, 1]
          .slice(0, step.repeat.until.right + 1)
          .map((index) => once(step, { index }))
          .at(-1),
      }
    if (!step.forEach) return once(step, {})
    const items = step.forEach.in.map((item, index) => {
      try {
        return once(step, { item, index })
      } catch (code) {
        if (step.forEach.onError === 'collect') return null
        throw code
      }
    })
    return { items }
  }

  function settle(name) {
    if (outcomes.has(name)) return outcomes.get(name)
    const step = document.steps.find((one) => one.name === name)
    const isTaken = (arm) => settle(arm.split('.')[0]).arm === arm.split('.')[1]
    const { when } = step
    const holds = (part) => part.any?.some(holds) ?? part.all?.every(holds) ?? isTaken(part)
    const isOpen = !when || holds(when)
    let outcome = {}
    if (isOpen && !isSkipped(step)) {
      try {
        const result = execute(step)
        outcome = { result, arm: result.arm }
      } catch (code) {
        if (step.onError !== 'continue') throw code
        outcome = { code, arm: 'failed' }
      }
    }
    outcomes.set(name, outcome)
    return outcome
  }

  for (const { name } of document.steps) settle(name)
  return Object.fromEntries(
    Object.entries(document.outputs).map(([name, value]) => [name, isSkipped(value) ? null : fill(value, {})]),
  )
}
