import { useQuery } from '@tanstack/react-query'
import { lacks } from '../../api/rights.ts'
import { trpc } from '../../api/trpc.ts'

/** Gives the reason why the person may not change a dataset of this agent, or without a name, make one. */
export function useWhyReadOnly(slug: string): (dataset?: string) => string | false {
  const [whyNotAny, whyNotGated] = [lacks('drafts:write'), lacks('agents:write')]
  const gates = useQuery(
    trpc.evals.gatesReading.queryOptions({ slug }, { enabled: !whyNotAny && Boolean(whyNotGated) }),
  )
  return (name) => {
    const reader = gates.data?.find(({ dataset }) => dataset === null || dataset === name)
    if (whyNotAny || !whyNotGated || !reader) return whyNotAny
    return `The gate of ${reader.gate} reads ${reader.dataset ?? `every dataset of ${slug}`}. ${whyNotGated}`
  }
}
