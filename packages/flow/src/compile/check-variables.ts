import type { AgentDocument } from '../document/agent.ts'
import { faultOfArgumentValue } from '../filters/apply.ts'
import { type Json, type JsonObject, toText, valueAt } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import type { Reference } from '../references/parse.ts'
import { describeReference, valueFromVariables } from '../references/reference-value.ts'
import { urlParts, WRITTEN_HOST } from '../references/url.ts'
import { ValueError } from '../references/value-error.ts'
import type { Catalog } from './catalog.ts'
import { neededThroughConnections } from './needs-of-connections.ts'
import { type ParsedSlot, parseStep, slotKey } from './parsed-step.ts'
import { groupsAround, planOf } from './plan.ts'
import type { ReportProblem } from './problem.ts'

/** What the types of variables do not tell: those that connections need, and those that begin a URL. */
export function checkVariables(document: AgentDocument, step: Step, catalog: Catalog, report: ReportProblem): void {
  const { variables, variablesByConnection } = catalog
  if (!variables) return
  checkVariableArguments(parseStep(step).slots.values(), catalog, report)
  for (const { name: variable, path, neededBy } of neededThroughConnections(step, variablesByConnection)) {
    if (!Object.hasOwn(variables, variable))
      report('unknown-variable', path, `There is no variable ${variable}, which ${neededBy}.`, { variable })
  }
  for (const [key, { slot }] of parseStep(step).slots) {
    if (!slot.request || slotKey(slot.request) !== key) continue
    const { base, rest } = urlParts(String(valueAt(step, slot.request)))
    const value = base && knownValue(base, variables)
    if (!base || value === undefined) continue
    // A condition may keep the step from running where the address is not set.
    if ((value === null || value === '') && hasCondition(document, step)) continue
    const start = toText(value).trim() + (typeof rest[0] === 'string' ? rest[0] : '')
    if (WRITTEN_HOST.test(start) && URL.canParse(start)) continue
    const message = `${describeReference(base)} begins the URL, so it must hold an address such as https://example.com`
    report('type-mismatch', slot.path, message, { range: base.range })
  }
}

/** A variable as a filter's argument is held to what a written value would be, so that a change of it breaks nothing. */
export function checkVariableArguments(
  slots: Iterable<ParsedSlot>,
  { variables }: Catalog,
  report: ReportProblem,
): void {
  for (const { reference, path } of variables ? [...slots].flatMap(({ references }) => references) : []) {
    for (const { name, args } of reference.filters ?? []) {
      for (const [place, argument] of args.entries()) {
        const value = 'paths' in argument ? knownValue(argument, variables ?? {}) : undefined
        const fault = value === undefined ? undefined : faultOfArgumentValue(name, place, value)
        if (fault) report('type-mismatch', path, `In ${name}, ${fault}`, { range: argument.range })
      }
    }
  }
}

/** `undefined` if it reads more than variables, or has a fault that is reported elsewhere. */
function knownValue(reference: Reference, variables: JsonObject): Json | undefined {
  try {
    return valueFromVariables(reference, variables)
  } catch (error) {
    if (error instanceof ValueError) return undefined
    throw error
  }
}

function hasCondition(document: AgentDocument, { name }: Step): boolean {
  const planned = planOf(document).byName.get(name)
  const around = planned ? [planned, ...groupsAround(planned)] : []
  return around.some(({ step }) => step.if !== undefined || step.when !== undefined)
}
