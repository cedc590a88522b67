import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'
import { useChecks } from '../../shared/evaluations/use-checks.ts'
import { useChangedSinceShown } from './use-changed-since-shown.ts'

/** What deploying these drafts would do, and their gates. `shown` is left out while the last answer stands in for the next. */
export function useDeployPreview(request: { slugs: string[]; canaryPercent?: number }) {
  const preview = useQuery(
    trpc.agents.previewDeploy.queryOptions(request, { gcTime: 0, placeholderData: keepPreviousData }),
  )
  const gate = useChecks(request, preview.data?.ok === true)
  const shown = preview.isPlaceholderData ? undefined : preview.data
  return { preview, gate, shown, ...useChangedSinceShown(shown) }
}
