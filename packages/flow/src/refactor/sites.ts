// What a reference means depends on where it stands: on its step, the groups around that, and their loops.
import type { Site } from '../compile/completion.ts'
import { loopOwner, loopValueReadBy } from '../compile/loop-owner.ts'
import type { Plan, PlannedStep } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import type { Step } from '../kinds/index.ts'
import { formatReference, type Reference, type ReferenceParts, type ReferencePath } from '../references/parse.ts'
import { mapStepTexts, mapTexts, replaceReferences } from '../references/rewrite.ts'

export type SiteRewrite = (text: string, site: Site) => string

export const mapTextsOfStep = <S extends Step>(step: S, rewrite: SiteRewrite): S =>
  mapStepTexts(step, (text, path) => rewrite(text, { step: step.name, path }))

/** Rewrites the texts of the steps at every depth, and of the outputs. */
export function mapTextsBySite(document: AgentDocument, rewrite: SiteRewrite): AgentDocument {
  const outputs = document.outputs && mapTexts(document.outputs, (text, path) => rewrite(text, { path }), ['outputs'])
  return {
    ...mapSteps(document, (step) => mapTextsOfStep(step, rewrite)),
    ...(outputs && { outputs: outputs as AgentDocument['outputs'] }),
  }
}

/** What a reference gives its filters: its paths, and its fallback. */
export type Alternatives = Omit<ReferenceParts, 'filters'>

/** Replaces the alternatives of references and of their arguments. The filters stay. `undefined` keeps them. */
export function rewriteAlternatives(text: string, replace: (reference: Reference) => Alternatives | undefined): string {
  function replaced(reference: Reference): ReferenceParts {
    const alternatives = replace(reference)
    let isChanged = alternatives !== undefined
    const filters = reference.filters?.map(({ name, args }) => {
      const given = args.map((one) => ('paths' in one ? replaced(one) : one))
      isChanged ||= given.some((one, i) => one !== args[i])
      return { name, args: given }
    })
    return isChanged ? { ...(alternatives ?? reference), filters } : reference
  }
  return replaceReferences(text, (reference) => {
    const next = replaced(reference)
    return next === reference ? undefined : formatReference(next)
  })
}

/** The step whose loop gives an `item`, `index` or `loop.` that stands at this site. */
export function loopReadBy({ root }: Pick<ReferencePath, 'root'>, site: Site, plan: Plan): PlannedStep | undefined {
  const planned = plan.byName.get(site.step ?? '')
  const value = loopValueReadBy({ root })
  const isBeforeItsLoop = site.path[0] === 'if' || site.path[0] === 'forEach'
  return planned && value && loopOwner(planned, isBeforeItsLoop ? 'list' : undefined, value)
}
