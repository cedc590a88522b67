import { Undo2 } from 'lucide-react'
import { AgentLink } from '../../../shared/links/agent-link.tsx'
import { Badge, Button, Notice, plural, RelativeTime } from '../../../ui/index.ts'
import { labelOf, PlaceLink } from './place-link.tsx'
import type { ComparedSteps } from './types.ts'

type Step = ComparedSteps['steps'][number]

const all = new Intl.ListFormat('en', { type: 'conjunction' })

export const canChange = ({ state }: Step) => state === 'present' || state === 'chosen'

function stateOf({ state, model, pinned }: Step): string {
  switch (state) {
    case 'present':
      return `uses ${model}`
    case 'chosen':
      return `now uses ${model}`
    case 'changed':
      return `left alone: its model has been changed to ${model}`
    case 'gone':
      return 'left alone: it is no longer in a draft that this agent uses, or has an error there'
    case 'pinned':
      return `left alone: a caller pins r${pinned}, which cannot change`
    case 'added':
      return `left alone: it uses ${model}, but was not in what was compared`
  }
}

function Agents({ slugs }: { slugs: readonly string[] }) {
  return all
    .formatToParts(slugs)
    .map(({ type, value }) =>
      type === 'element' ? <AgentLink key={value} slug={value} className="underline" /> : value,
    )
}

export function SharedAgents({ shared }: Pick<ComparedSteps, 'shared'>) {
  return shared.map(({ slug, usedBy }) => (
    <Notice key={slug} tone="warn">
      {slug} is also used by <Agents slugs={usedBy} />. Once it is deployed with another model, that changes{' '}
      {usedBy.length === 1 ? 'that agent' : 'those agents'} too, which this comparison did not measure.
    </Notice>
  ))
}

type ChoiceProps = { compared: ComparedSteps; whyNot: string | false | undefined; onUndo(): Promise<unknown> }

export function ChoiceNotice({ compared: { choice, steps, toDeploy }, whyNot, onUndo }: ChoiceProps) {
  const changed = steps.filter(({ state }) => state === 'chosen')
  if (!choice || changed.length === 0) return null
  const left = steps.length - changed.length
  const undo = (
    <Button size="sm" icon={Undo2} disabled={whyNot} onClick={onUndo}>
      Undo
    </Button>
  )
  return (
    <Notice tone="accent" title={`The drafts use ${choice.model} in ${plural(changed.length, 'place')}`} action={undo}>
      {choice.by} changed {all.format(changed.map(labelOf))} <RelativeTime at={choice.at} />.
      {left > 0 && ` ${plural(left, 'other')} below ${left === 1 ? 'was' : 'were'} left alone.`}
      <p>
        {toDeploy.length > 0 ? (
          <>
            Left to deploy: <Agents slugs={toDeploy} />. A gate needs a new evaluation of these drafts.
          </>
        ) : (
          'All of that is deployed. An undo changes only the drafts.'
        )}
      </p>
    </Notice>
  )
}

/** `reached` are the steps in which a candidate was asked, if that is known. */
export function StepList({ steps, reached }: { steps: readonly Step[]; reached: readonly string[] | null }) {
  return (
    <section aria-label="Steps" className="card flex flex-col gap-2 p-4">
      <h3 className="font-medium">Steps</h3>
      <ul className="wrap-anywhere flex flex-col gap-1">
        {steps.map((step) => (
          <li key={`${labelOf(step)} ${step.state}`}>
            <PlaceLink place={step} /> <span className="text-soft">{stateOf(step)}</span>{' '}
            {step.isEdited && canChange(step) && <Badge tone="warn">Its draft differs from what was compared</Badge>}{' '}
            {reached && step.comparedAs && !reached.includes(step.comparedAs) && (
              <Badge tone="warn">No case reached it</Badge>
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}
