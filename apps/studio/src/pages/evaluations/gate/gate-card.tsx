import { useQuery } from '@tanstack/react-query'
import { Shield, ShieldCheck } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../../api/rights.ts'
import { type RouterOutputs, trpc } from '../../../api/trpc.ts'
import { type Dataset, formatRate } from '../../../shared/evaluations/queries.ts'
import { useCommands } from '../../../ui/commands.ts'
import { Button, Popover, plural, RelativeTime } from '../../../ui/index.ts'
import { GateDialog } from './gate-dialog.tsx'

type Gate = RouterOutputs['evals']['gate']
type Props = { slug: string; datasets: readonly Dataset[] }

export function GateCard({ slug, datasets }: Props) {
  const { data } = useQuery(trpc.evals.gate.queryOptions({ slug }))
  const [open, setOpen] = useState(false)
  const whyNot = lacks('agents:deploy')
  useCommands(
    whyNot
      ? []
      : [
          {
            id: 'gate.edit',
            title: 'Set the deploy gate…',
            group: 'Evaluations',
            icon: Shield,
            run: () => setOpen(true),
          },
        ],
  )
  if (!data) return null

  const { gate, overrides } = data
  const rules = gate && [
    gate.minPassRate !== null && `${formatRate(gate.minPassRate)} of ${gate.dataset} passing`,
    gate.noRegression && `No regression on ${gate.dataset}`,
    gate.callers && "No regression on callers' datasets",
  ]
  return (
    <section
      aria-label="Deploy gate"
      className="flex gap-x-4 gap-y-2 border-t px-4.5 py-2.5 max-lg:flex-wrap max-lg:items-center lg:flex-col lg:py-3.5"
    >
      <h2 className="flex items-center gap-1.5 font-medium">
        {gate ? <ShieldCheck className="text-ok" /> : <Shield className="text-soft" />}
        Deploy gate
      </h2>
      {rules ? (
        <ul className="wrap-anywhere text-body text-sm">{rules.map((rule) => rule && <li key={rule}>{rule}</li>)}</ul>
      ) : (
        <p className="text-sm text-soft">None, so a worse revision can be deployed.</p>
      )}
      <div className="flex items-center justify-between gap-3">
        <Button size="sm" disabled={whyNot} onClick={() => setOpen(true)}>
          {gate ? 'Change…' : 'Set a gate…'}
        </Button>
        {overrides.length > 0 && <Overrides overrides={overrides} />}
      </div>
      {open && <GateDialog {...{ slug, datasets }} stored={data} onClose={() => setOpen(false)} />}
    </section>
  )
}

function Overrides({ overrides }: Pick<Gate, 'overrides'>) {
  const trigger = (
    <button type="button" className="link text-sm">
      {plural(overrides.length, 'override')}
    </button>
  )
  return (
    <Popover
      trigger={trigger}
      label="Overrides"
      side="top"
      className="flex w-96 max-w-[calc(100vw-1rem)] flex-col gap-3"
    >
      {overrides.map(({ revision, by, at, reason, refusals }) => (
        <div key={at} className="wrap-anywhere">
          <p className="font-medium">{reason}</p>
          <p className="text-body">
            r{revision}, <RelativeTime at={at} /> by {by}
          </p>
          <p className="text-soft text-xs">{refusals.join('. ')}.</p>
        </div>
      ))}
    </Popover>
  )
}
