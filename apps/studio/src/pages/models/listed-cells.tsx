import { Badge, formatCount } from '../../ui/index.ts'
import { describePrice, describeTable, describeTiers } from './listing.ts'
import type { Model } from './providers.ts'

const Sourced = ({ value, source, title }: { value: string; source: string; title?: string }) => (
  <div title={title} className="py-1">
    {value}
    <div className="text-soft text-xs">{source}</div>
  </div>
)

export function PriceCell({ model: { price, listed, provider } }: { model: Model }) {
  if (price) return <Sourced value={describePrice(price)} source="Set here" />
  if (provider === 'simulated') return <span className="text-soft">Free</span>
  if (!listed?.price) return <Badge tone="warn">Not set</Badge>
  const from = listed.tiers.length > 0 ? 'From ' : ''
  const title = `${listed.vendor}'s price for ${listed.model}. ${describeTiers(listed)}`
  return <Sourced value={from + describePrice(listed.price)} source={describeTable(listed)} title={title} />
}

export function WindowCell({ model: { contextWindow, listed } }: { model: Model }) {
  if (contextWindow) return <Sourced value={formatCount(contextWindow)} source="Set here" />
  if (!listed?.contextWindow) return <span className="text-soft">Not known</span>
  return <Sourced value={formatCount(listed.contextWindow)} source={describeTable(listed)} />
}
