import { useState } from 'react'
import type { RouterOutputs } from '../../api/trpc.ts'
import { Badge, Button, plural } from '../../ui/index.ts'
import { lineOf } from '../evaluations/queries.ts'
import { describeScorer, SCORER_KINDS } from '../evaluations/scorer-kinds.ts'

type Drafted = NonNullable<RouterOutputs['assistant']['proposal']>['draftedCases'][number]

const SHOWN_AT_FIRST = 5

/** As in "3 cases and 1 scorer". Empty if there is neither. */
export const describeAdditions = (cases: number, scorers: number) =>
  [cases > 0 && plural(cases, 'case'), scorers > 0 && plural(scorers, 'scorer')].filter(Boolean).join(' and ')

function DraftedCase({ drafted: { case: given, misfit } }: { drafted: Drafted['cases'][number] }) {
  const { input, expected, ...extras } = given
  const lines = (values: Record<string, unknown>, prefix = '') =>
    Object.entries(values).map(([name, value]) => (
      <p key={name} className="wrap-anywhere">
        <span className="text-soft">{`${prefix}${name}: `}</span>
        {lineOf(value)}
      </p>
    ))
  return (
    <li className="px-3 py-2">
      {lines(input)}
      {lines(expected, 'Expected ')}
      {lines(extras)}
      {misfit && <p className="wrap-anywhere text-warn">It no longer fits, and will be left out. {misfit}</p>}
    </li>
  )
}

function DraftedDataset({ drafted: { dataset, isNewDataset, cases, scorers } }: { drafted: Drafted }) {
  const [showsAll, setShowsAll] = useState(false)
  const shown = showsAll ? cases : cases.slice(0, SHOWN_AT_FIRST)
  return (
    <section aria-label={`Cases for ${dataset}`} className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-2">
        <h3 className="wrap-anywhere font-medium">
          {describeAdditions(cases.length, scorers.length)} for {isNewDataset ? `a new dataset, ${dataset}` : dataset}
        </h3>
        {cases.length > 0 && <Badge title="A model wrote these cases and their expected outputs">Model-labelled</Badge>}
      </div>
      {shown.length > 0 && (
        <ul className="card divide-y text-xs">
          {shown.map((one) => (
            <DraftedCase key={one.id} drafted={one} />
          ))}
        </ul>
      )}
      {shown.length < cases.length && (
        <Button size="sm" className="self-start" onClick={() => setShowsAll(true)}>
          Show all {cases.length}
        </Button>
      )}
      {scorers.map((scorer) => (
        <p key={JSON.stringify(scorer)} className="wrap-anywhere text-xs">
          <span className="text-soft">
            New scorer{'field' in scorer && ` of ${scorer.field}`} ({SCORER_KINDS[scorer.type].label}):{' '}
          </span>
          {describeScorer(scorer)}
        </p>
      ))}
    </section>
  )
}

/** What a proposal would add to the agent's datasets. */
export function DraftedCases({ drafted }: { drafted: Drafted[] }) {
  return drafted.map((one) => <DraftedDataset key={one.dataset} drafted={one} />)
}
