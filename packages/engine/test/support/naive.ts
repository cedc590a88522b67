// The format's rules as plainly as they can be written, sharing no code with the engine: one step at a time, in the order written.
import { VARIABLES } from './build-agents.ts'
import { approves, eventOf, hash, modelReply } from './scripted-services.ts'

const SKIP = Symbol('skip')
const text = (value) => (value === null ? '' : typeof value === 'string' ? value : JSON.stringify(value))

const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]))

function walk(value, keys) {
  if (keys.length === 0 || value === null) return value
  return keys[0] === '*' ? value.map((member) => walk(member, keys.slice(1))) : walk(value[keys[0]], keys.slice(1))
}

function request({ url, retry }, { at, v }, log) {
  const [first = null] = [v].flat().filter((one) => one !== null)
  const call = { at, v: text(first) }
  log.calls.push(...(retry && !url.endsWith('sound') ? [call, call] : [call]))
  if (url.endsWith('broken')) throw 'http-error'
  return { status: 200, headers: {}, body: { v: String(hash(call.v)) } }
}

function useTool(documents, tool, args, log) {
  if (tool.approval && !approves(args.at)) return 'rejected'
  try {
    if (tool.kind === 'http') return text(request(tool, args, log))
    if (tool.kind === 'agent') return text(interpret(documents, tool.agent, args, log))
    log.calls.push(args)
    return tool.source === 'broken' ? 'failed' : text({ v: `code${args.v}` })
  } catch (code) {
    if (code instanceof Error) throw code
    return 'failed'
  }
}

function converse(documents, step, system, prompt, log) {
  const tools = new Map(step.tools.map((tool) => [tool.name ?? tool.agent, tool]))
  for (const results = []; ; ) {
    const call = { at: `${system} call ${results.length + 1}`, v: prompt }
    const { v, calls } = modelReply({ system, prompt, tools: [...tools.keys()], results })
    log.calls.push(...(calls.length === 0 && prompt.startsWith('flaky') ? [call, call] : [call]))
    if (calls.length === 0) return { v }
    results.push(calls.map(([name, args]) => useTool(documents, tools.get(name), args, log)))
  }
}

/**
 * Gives the outputs, or throws the code of a failure that nothing caught. `log.calls` gathers what the services are
 * asked, which is certain unless a failure has cancelled other work (`log.isCutShort`).
 */
export function interpret(documents, slug, given, log) {
  const document = documents.find((one) => one.slug === slug)
  const input = { ...given, v: given.v ?? document.inputs.v.default ?? null }
  return runSteps(document, { documents, input, log }, new Map(), {})
}

/** Of an agent, or of a group, which sees the `outcomes` and the loops around it. */
function runSteps({ steps, outputs }, run, outside, around) {
  const { documents, input, log } = run
  const outcomes = new Map(outside)

  function read(path, own) {
    const local = { ...around, ...own }
    if (path.startsWith('"')) return JSON.parse(path)
    const [root, ...keys] = path.replace('[*]', '.*').split('.')
    if (root === 'input') return input[keys[0]]
    if (root === 'var') return VARIABLES[keys[0]] ?? null
    if (root === 'item' || root === 'index') return local[root]
    // Only a tool reads these, and `useTool` hands them over.
    if (root === 'arg') return null
    if (root === 'loop') return walk(local.previous ?? null, keys.slice(1))
    const { result, code } = outcomes.get(keys[0])
    if (root === 'error') return code ? { code, status: code === 'http-error' ? 500 : null }[keys[1]] : SKIP
    return result === undefined || (keys[1] === 'data' && result.arm === 'elapsed') ? SKIP : walk(result, keys.slice(1))
  }

  function resolve(source, local) {
    const [alternatives, ...filters] = source.split(' | ')
    const values = alternatives.split(' ?? ').map((path) => read(path, local))
    const value = values.find((one) => one !== SKIP && one !== null) ?? (values.includes(null) ? null : SKIP)
    const argument = /concat\((\S+)/.exec(source)?.[1]
    const other = argument ? read(argument, local) : null
    if (value === SKIP || other === SKIP) return SKIP
    if (filters.length === 0 || value === null) return value
    const split = (whole, mark) => (text(whole) === '' ? [] : text(whole).split(mark))
    return argument ? [...split(value, '1'), ...split(other, '2')].join('-') : text(value).toUpperCase()
  }

  const isSkipped = (value) =>
    [
      ...JSON.stringify(value)
        .replaceAll('\\"', '"')
        .matchAll(/<<(.*?)>>/g),
    ].some(([, source]) => resolve(source, { item: 0, index: 0, previous: null }) === SKIP)
  const fill = (template, local) =>
    /^<<[^>]*>>$/.test(template)
      ? resolve(template.slice(2, -2), local)
      : template.replace(/<<(.*?)>>/g, (_, source) => text(resolve(source, local)))

  function once(step, local) {
    if (step.kind === 'group') return runSteps(step, run, outcomes, { ...around, ...local })
    if (step.kind === 'transform') return mapValues(step.value, (value) => fill(value, local))
    if (step.kind === 'branch')
      return { arm: step.arms.find((arm) => fill(arm.if.left).includes(arm.if.right))?.name ?? 'otherwise' }
    if (step.kind === 'approval')
      return { arm: approves(fill(step.message)) ? 'approved' : 'rejected', data: { v: fill(step.data.v) } }
    if (step.kind === 'wait') {
      const data = step.event && eventOf(fill(step.event))
      return data ? { arm: 'received', data } : { arm: 'elapsed' }
    }
    if (step.kind === 'subagent') {
      const v = fill(step.input.v, local)
      return interpret(documents, step.agent, { v: v === null ? null : text(v), at: fill(step.input.at, local) }, log)
    }
    if (step.kind === 'state') {
      const v = fill(step.value.v, local)
      log.calls.push({ at: fill(step.key, local), v })
      return { value: { v } }
    }
    if (step.kind === 'llm') return converse(documents, step, fill(step.system, local), fill(step.prompt, local), log)
    const { at, v } = step.query ?? step.input
    return request({ url: step.operation, ...step }, { at: fill(at, local), v: fill(v, local) }, log)
  }

  function execute(step) {
    if (step.repeat) {
      const rounds = Math.min(step.repeat.until.right + 1, step.repeat.max)
      let last = null
      for (let index = 0; index < rounds; index++) last = once(step, { index, previous: last })
      return { last }
    }
    if (!step.forEach) return once(step, {})
    const items = step.forEach.in.map((written, index) => {
      const item = fill(written, {})
      try {
        return once(step, { item, index })
      } catch (code) {
        if (step.forEach.onError === 'collect') return null
        log.isCutShort = true
        throw code
      }
    })
    return { items }
  }

  function isMet({ not, left, right }) {
    if (not) return !isMet(not)
    if (left.includes('UNSET')) throw 'missing-value'
    return fill(left).includes(right)
  }

  function settle(step) {
    const isTaken = (arm) => outcomes.get(arm.split('.')[0]).arm === arm.split('.')[1]
    const holds = (part) => part.any?.some(holds) ?? part.all?.every(holds) ?? isTaken(part)
    if ((step.when && !holds(step.when)) || isSkipped({ ...step, steps: [], outputs: {} })) return {}
    try {
      if (step.if && !isMet(step.if)) return {}
      const result = execute(step)
      return { result, arm: result.arm }
    } catch (code) {
      if (code instanceof Error) throw code
      log.isCutShort ||= step.onError !== 'continue'
      if (step.onError !== 'continue') throw code
      return { code, arm: 'failed' }
    }
  }

  for (const step of steps) outcomes.set(step.name, settle(step))
  return mapValues(outputs, (value) => (isSkipped(value) ? null : fill(value, {})))
}
