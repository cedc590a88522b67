import { expect, test } from 'vitest'
import { Compiler, checkDeploy } from '../src/index.ts'
import { agent, call, catalogOf, string } from './support.ts'

const leaf = agent('leaf', { outputs: { v: 1 } })
const renamed = agent('leaf', { outputs: { w: 1 } })
const reader = (slug, callee, more = {}) =>
  agent(slug, { steps: [call('c', callee, {}, more)], outputs: { v: '<<step.c.v>>' } })
const broken = (catalog, document, options) =>
  checkDeploy(catalog, [{ document, revision: 9 }], options).map(({ code, agent, step }) => `${code} ${agent} ${step}`)

test('a caller that follows the deployed revision is protected, and one that pins needs no protection', () => {
  const catalog = catalogOf(leaf, reader('follows', 'leaf'), reader('pins', 'leaf', { revision: 1 }))
  expect(broken(catalog, renamed)).toEqual(['breaks-caller follows c'])
  expect(broken(catalog, renamed, { canary: true })).toEqual(['breaks-caller follows c'])
  expect(broken(catalog, { ...leaf, inputs: { needed: string } })).toEqual(['breaks-caller follows c'])
})

// top ──▶ middle (hands leaf's result on whole) ──▶ leaf
test('a break reaches callers through agents that are themselves unharmed', () => {
  const middle = agent('middle', { steps: [call('c', 'leaf')], outputs: { all: '<<step.c>>' } })
  const top = agent('top', { steps: [call('m', 'middle')], outputs: { v: '<<step.m.all.v>>' } })
  expect(broken(catalogOf(leaf, middle, top), renamed)).toEqual(['breaks-caller top m'])
})

test('an old revision counts only while a pin or a canary keeps it live', () => {
  const history = [leaf, reader('middle', 'leaf'), agent('middle', { outputs: { v: 1 } })]
  expect(broken(catalogOf(...history), renamed)).toEqual([])
  expect(broken(catalogOf(...history, reader('top', 'middle', { revision: 1 })), renamed)).toEqual([
    'breaks-caller middle c',
  ])
  const withCanary = catalogOf(...history)
  withCanary.agents[1].canary = 1
  expect(broken(withCanary, renamed)).toEqual(['breaks-caller middle c'])
})

test('a pin cannot bring back a revision that no longer fits what it calls', () => {
  const catalog = catalogOf(renamed, reader('middle', 'leaf'), agent('middle'))
  expect(broken(catalog, reader('top', 'middle', { revision: 1 }))).toEqual(['breaks-caller middle c'])
})

test("a new caller must suit its sub-agent's canary too", () => {
  const catalog = catalogOf(renamed, leaf)
  catalog.agents[0].canary = 1
  expect(broken(catalog, reader('top', 'leaf'))).toEqual(['unknown-field top undefined'])
})

test('a gradual check pauses after each agent below, and finds what the plain one finds, in a ring too', () => {
  const ring = [reader('ping', 'pong'), reader('pong', 'ping')]
  const catalog = catalogOf(leaf, reader('middle', 'leaf'), ...ring)
  function gradually(document) {
    const checking = new Compiler(catalog).checkGradually(document)
    for (let pauses = 0; ; pauses++) {
      const { done, value } = checking.next()
      if (done) return { pauses, problems: value.problems, outputs: value.outputs }
    }
  }
  for (const document of [reader('top', 'middle'), reader('top', 'ping')]) {
    const { problems, outputs } = new Compiler(catalog).check(document)
    expect(gradually(document)).toEqual({ pauses: 3, problems, outputs })
  }
})
