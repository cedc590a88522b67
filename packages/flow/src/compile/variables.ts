import type { AgentDocument } from '../document/agent.ts'
import { allSteps } from '../document/nested-steps.ts'
import { valueAt } from '../json.ts'
import { pathsReadBy, type Reference } from '../references/parse.ts'
import { urlParts } from '../references/url.ts'
import { type ParsedSlot, parseOutputs, parseStep } from './parsed-step.ts'

/** The variables or the secrets that these references name, each once. */
export function namesUnder(root: 'var' | 'secret', references: readonly Reference[]): string[] {
  const paths = references.flatMap(pathsReadBy).filter((path) => path.root === root)
  return [...new Set(paths.map(({ segments }) => String(segments[0])))]
}

const referencesIn = (slots: Iterable<ParsedSlot>) =>
  [...slots].flatMap(({ references }) => references.map(({ reference }) => reference))

export const variablesInOutputs = ({ outputs }: AgentDocument) =>
  namesUnder('var', referencesIn(parseOutputs(outputs).values()))

const named = new WeakMap<AgentDocument, readonly string[]>()

/** The variables that a document names, in its steps and its outputs. */
export function variablesIn(document: AgentDocument): readonly string[] {
  let names = named.get(document)
  if (!names) {
    const references = allSteps(document).flatMap((step) => parseStep(step).references)
    names = [...new Set([...namesUnder('var', references), ...variablesInOutputs(document)])]
    named.set(document, names)
  }
  return names
}

/** Each secret that a request sends to an address which begins with a variable. */
export function secretsSentToVariables(document: AgentDocument): { variable: string; secret: string }[] {
  return allSteps(document).flatMap((step) =>
    [...parseStep(step).slots.values()].flatMap((parsed) => {
      const { request } = parsed.slot
      const base = request && urlParts(String(valueAt(step, request))).base
      const secrets = namesUnder('secret', referencesIn([parsed]))
      return namesUnder('var', base ? [base] : []).flatMap((variable) =>
        secrets.map((secret) => ({ variable, secret })),
      )
    }),
  )
}
