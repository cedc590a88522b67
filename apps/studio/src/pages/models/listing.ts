import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'
import { formatCount } from '../../ui/index.ts'
import { type ModelForm, toConfig } from './form.ts'
import type { Model } from './providers.ts'

export type Listing = NonNullable<Model['listed']>
type Price = NonNullable<Model['price']>

/** What the table says of the model in the form: `null` if nothing, and `undefined` until that is known. */
export function useListing(form: ModelForm): Listing | null | undefined {
  const { provider, preset, model, baseUrl, isProxy } = toConfig(form)
  const enabled = model.trim() !== '' && provider !== 'simulated'
  const options = { enabled, retry: false, placeholderData: keepPreviousData }
  const { data } = useQuery(trpc.models.listing.queryOptions({ provider, preset, model, baseUrl, isProxy }, options))
  return enabled ? data : undefined
}

/** The table holds some prices as the results of sums, such as 0.30000000000000004. */
export const amountOf = (dollars: number) => String(Number(dollars.toPrecision(6)))

export const describePrice = (price: Price) =>
  `$${amountOf(price.inputPerMTok)} in, $${amountOf(price.outputPerMTok)} out`

export const describeTiers = ({ tiers }: Listing) =>
  tiers
    .map((tier) => `Above ${formatCount(tier.aboveInputTokens)} input tokens: ${describePrice(tier.price)}.`)
    .join(' ')

export const describeTable = ({ table }: Listing) => `${table.name} ${table.version}`
