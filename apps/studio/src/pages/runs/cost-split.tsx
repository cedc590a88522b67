import { formatCost } from '../../ui/index.ts'

type Cost = { costUsd: number; partial: boolean }
type Props = { title: string; shares: readonly (Cost & { name: string | null })[]; total: Cost; unnamed?: string }

export function CostSplit({ title, shares, total, unnamed }: Props) {
  return (
    <figure aria-label={title} className="card flex flex-col gap-2.5 p-4">
      <figcaption className="font-medium">{title}</figcaption>
      {shares.length === 0 && <p className="text-soft">No model was called.</p>}
      <ul className="flex flex-col gap-2">
        {shares.map((share) => {
          const percent = total.costUsd > 0 ? (share.costUsd / total.costUsd) * 100 : 0
          return (
            <li key={share.name ?? ''}>
              <div className="flex gap-2">
                <span className={share.name === null ? 'grow truncate text-soft' : 'grow truncate'}>
                  {share.name ?? unnamed}
                </span>
                {formatCost(share)}
                {total.costUsd > 0 && <span className="w-10 text-right text-soft">{Math.round(percent)}%</span>}
              </div>
              <div className="mt-1 h-1.25 rounded-full bg-muted">
                <div className="h-full rounded-full bg-kind-llm/75" style={{ width: `${percent}%` }} />
              </div>
            </li>
          )
        })}
      </ul>
    </figure>
  )
}
