import { Compiler } from '../src/index.ts'

export const string = { type: 'string' }
export const agent = (slug, document = {}) => ({ format: 1, slug, ...document })
export const transform = (name, value = {}, more = {}) => ({ name, kind: 'transform', value, ...more })
export const call = (name, slug, input = {}, more = {}) => ({ name, kind: 'subagent', agent: slug, input, ...more })
export const branch = (name, arms, more = {}) => ({
  name,
  kind: 'branch',
  arms: arms.map((arm) => ({ name: arm, if: { left: 1, op: 'empty' } })),
  ...more,
})

/** Several documents with one slug are its revisions in order, and the last is deployed. */
export function catalogOf(...documents) {
  const agents = [...new Set(documents.map(({ slug }) => slug))].map((slug) => {
    const revisions = documents.filter((one) => one.slug === slug).map((document, i) => ({ revision: i + 1, document }))
    return { slug, deployed: revisions.length, revisions }
  })
  return { agents, models: ['fast'], knowledge: [], mcpServers: [] }
}

export const check = (document, ...others) => new Compiler(catalogOf(...others)).check(document)
export const codesOf = (...documents) => check(...documents).problems.map(({ code }) => code)
export const group = (name, steps, outputs = {}, more = {}) => ({ name, kind: 'group', steps, outputs, ...more })

/** What the gestures need to know of a document. */
export function contextOf(document) {
  const agents = new Compiler(catalogOf())
  return { checked: agents.check(document), agents }
}
