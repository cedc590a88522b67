import type { ReactNode } from 'react'
import type { ModelForm } from './form.ts'
import { amountOf, describeTable, describeTiers, type Listing } from './listing.ts'

const PRICES = [
  ['inputPerMTok', 'Input price'],
  ['outputPerMTok', 'Output price'],
  ['cacheReadPerMTok', 'Cache read'],
  ['cacheWritePerMTok', 'Cache write'],
] as const

type Key = (typeof PRICES)[number][0]
type Props = {
  form: ModelForm
  listing: Listing | null | undefined
  field(key: Key, label: string, props: { type: string; min: number; step: string; placeholder?: string }): ReactNode
}

/** The table's prices are only placeholders, so that saving the form does not fix them. */
export function PriceFields({ form, listing, field }: Props) {
  const isTyped = PRICES.some(([key]) => form[key] !== '')
  const listed = isTyped ? undefined : listing?.price
  function placeholderOf(key: Key) {
    if (listed?.[key] !== undefined) return amountOf(listed[key])
    return key.startsWith('cache') && (listed || isTyped) ? 'As input' : undefined
  }
  return (
    <div className="flex flex-col gap-1.5">
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {PRICES.map(([key, label]) => (
          <div key={key}>
            {field(key, label, { type: 'number', min: 0, step: 'any', placeholder: placeholderOf(key) })}
          </div>
        ))}
      </div>
      <p className="text-soft text-xs">Dollars for a million tokens. {sourceOf(form, listing, isTyped)}</p>
    </div>
  )
}

function sourceOf({ host }: ModelForm, listing: Props['listing'], isTyped: boolean): string {
  if (listing?.price) {
    const source = `${listing.vendor}'s prices for ${listing.model}, from ${describeTable(listing)}`
    return isTyped ? `Yours apply in place of ${source}.` : `Left empty, they are ${source}. ${describeTiers(listing)}`
  }
  if (isTyped) return ''
  if (host === 'simulated') return 'Left empty, the model is free.'
  if (listing === undefined) return 'Known models need none.'
  return 'Skein knows none for this model at this host. Without prices, costs show as partial.'
}
