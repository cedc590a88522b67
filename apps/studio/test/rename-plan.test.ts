import { expect, test } from 'vitest'
import { planRename } from '../src/editor/refactor/rename-plan.ts'

const callee = { format: 1, slug: 'callee', inputs: { text: { type: 'string' } }, outputs: { said: '<<input.text>>' } }
const caller = (slug, call = {}) => ({
  format: 1,
  slug,
  steps: [{ name: 'ask', kind: 'subagent', agent: 'callee', input: { text: 'hi' }, ...call }],
  outputs: { whole: '<<step.ask>>' },
})

/** Each agent is its deployed document, if any, and its draft. */
function plan(agents, rename = { side: 'input', from: 'text', to: 'message' }) {
  const all = [[callee, callee], ...agents]
  const catalog = {
    models: [],
    knowledge: [],
    mcpServers: [],
    agents: all.map(([document, { slug }]) => ({
      slug,
      deployed: document ? 1 : null,
      revisions: document ? [{ revision: 1, document }] : [],
    })),
  }
  const drafts = all.map(([, draft]) => ({ slug: draft.slug, draft, version: 1 }))
  return planRename(catalog, drafts, 'callee', rename)
}
const unchanged = (document) => [document, document]
const outline = ({ agents }) => agents.map((one) => [one.slug, one.changes.length > 0, one.deploys])

test('live callers deploy, new ones are only rewritten, and pinned ones are only listed', () => {
  const planned = plan([unchanged(caller('live')), [null, caller('new')], unchanged(caller('pinned', { revision: 1 }))])
  expect(outline(planned)).toEqual([
    ['callee', true, true],
    ['live', true, true],
    ['pinned', false, false],
    ['new', true, false],
  ])
  expect(planned.agents[2].pins).toEqual([1])
})

test('a caller whose draft has dropped the call must still deploy, with its other edits', () => {
  const planned = plan([[caller('live'), { format: 1, slug: 'live' }]])
  expect(outline(planned)[1]).toEqual(['live', false, true])
  expect(planned.agents[1].otherEdits.map(({ node }) => node)).toContain('ask')
})

test('an output is followed through an agent that hands it up whole', () => {
  const top = { ...caller('top', { agent: 'middle', input: {} }), outputs: { said: '<<step.ask.whole.said>>' } }
  const planned = plan([unchanged(caller('middle')), unchanged(top)], { side: 'output', from: 'said', to: 'reply' })
  expect(outline(planned).slice(1)).toEqual([
    ['middle', false, false],
    ['top', true, true],
  ])
  expect(planned.agents[2].draft.outputs.said).toBe('<<step.ask.whole.reply>>')
})

test('a caller whose draft cannot be read stops the rename', () => {
  expect(plan([[caller('live'), { slug: 'live', steps: 5 }]]).reason).toMatch(/draft of live/)
})
