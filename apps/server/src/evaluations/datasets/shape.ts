import { finishInSlices } from '@skein/engine'
import {
  type AgentDocument,
  ANY,
  type Catalog,
  Compiler,
  type Fields,
  mapValues,
  originalName,
  own,
  presentName,
  type Type,
} from '@skein/flow'
import type { Org } from '../../agents/context.ts'
import { catalogOf } from '../../agents/registry/catalog.ts'
import { findAgent } from '../../agents/registry/drafts.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { mapKeys, type Translation } from './names.ts'

/** The fields that a case may name. */
export type Shape = { inputs: Fields; outputs: Record<string, Type> }

/** The deployed names of fields that the draft has renamed, each with the draft's name. */
type Renamed = Record<keyof Shape, Map<string, string>>

/**
 * The draft's fields and the deployed revision's, since a dataset serves both, in the draft's names. An input that only
 * one of them has is optional.
 */
async function shapeAndRenamesOf(org: Org, slug: string): Promise<{ shape: Shape; renamed: Renamed }> {
  const { draft } = await findAgent(org, slug)
  return shapeAndRenamesIn(org, await catalogOf(org, await registryOf(org), { documents: [draft] }), slug, draft)
}

async function shapeAndRenamesIn(org: Org, catalog: Catalog, slug: string, draft: unknown) {
  const agent = catalog.agents.find((one) => one.slug === slug)
  const deployed = agent?.revisions.find(({ revision }) => revision === agent.deployed)?.document
  const compiler = new Compiler(catalog, org.app.settings.limits)
  const now = await finishInSlices(compiler.checkGradually(draft))
  const before = deployed ? await finishInSlices(compiler.checkGradually(deployed)) : now
  const renamed: Renamed = { inputs: new Map(), outputs: new Map() }
  function inDraftNames<T>(part: keyof Shape, fields: Record<string, T> = {}): Record<string, T> {
    const entries = Object.entries(fields).map(([name, field]) => {
      const inDraft = presentName(now.document, part, originalName(before.document, part, name))
      if (own<unknown>(now.document[part], name) === undefined && inDraft !== name) renamed[part].set(name, inDraft)
      return [inDraft, field]
    })
    return Object.fromEntries(entries)
  }
  const [inputs, oldInputs] = [now.inputs, inDraftNames('inputs', before.inputs)]
  const shape: Shape = {
    inputs: mapValues({ ...inputs, ...oldInputs }, (field, name) => {
      const [current, old] = [own(inputs, name), own(oldInputs, name)]
      return current && old ? current : { ...field, required: false }
    }),
    outputs: mapValues({ ...now.outputs.fields, ...inDraftNames('outputs', before.outputs.fields) }, (old, name) => {
      // A draft with a broken reference knows less about an output than the revision does.
      const current = own(now.outputs.fields, name) ?? ANY
      return current.type === 'any' ? old : current
    }),
  }
  return { shape, renamed }
}

export const shapeOf = async (org: Org, slug: string) => (await shapeAndRenamesOf(org, slug)).shape

/** For a draft that is not saved yet. */
export const shapeWith = async (org: Org, catalog: Catalog, draft: AgentDocument) =>
  (await shapeAndRenamesIn(org, catalog, draft.slug, draft)).shape

/** Until a rename is deployed, a program's file may name the field either way. `toDraft` then gives it one name. */
export async function shapeForImport(org: Org, slug: string) {
  const { shape, renamed } = await shapeAndRenamesOf(org, slug)
  const accepted: Shape = { inputs: { ...shape.inputs }, outputs: { ...shape.outputs } }
  for (const [old, name] of renamed.inputs) {
    accepted.inputs[old] = accepted.inputs[name] = { type: 'any', ...shape.inputs[name], required: false }
  }
  for (const [old, name] of renamed.outputs) accepted.outputs[old] = shape.outputs[name] ?? ANY
  const inDraft = (part: keyof Shape) => (name: string) => renamed[part].get(name) ?? name
  const toDraft: Translation = {
    ofCase: (given) => ({
      ...given,
      input: mapKeys(given.input, inDraft('inputs')),
      expected: mapKeys(given.expected, inDraft('outputs')),
    }),
    ofScorer: (scorer) => ('field' in scorer ? { ...scorer, field: inDraft('outputs')(scorer.field) } : scorer),
  }
  return { shape, accepted, toDraft }
}
