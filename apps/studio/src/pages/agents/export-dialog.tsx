import { documentToYaml } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { client } from '../../api/trpc.ts'
import { flush } from '../../editor/draft/saving.ts'
import { DependentList } from '../../shared/agents/dependents.tsx'
import { ConfirmDialog, downloadText, ErrorState, LoadingState, Notice } from '../../ui/index.ts'
import { NeededList } from './needed-list.tsx'

/** Says what the file holds and what it does not, before it is downloaded. */
export function ExportDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  const { data, error, refetch } = useQuery({
    queryKey: ['export', slug],
    gcTime: 0,
    queryFn: () => flush().then(() => client.agents.previewExport.query({ slug })),
  })
  const held = data && [...data.slugs, ...data.pins.map(({ agent, revision }) => `${agent} r${revision} (pinned)`)]
  return (
    <ConfirmDialog
      size="md"
      title={`Export ${slug}`}
      description="One YAML file with the draft and every agent that it calls."
      confirmLabel="Download"
      disabled={!data && 'Looking for what it holds'}
      onConfirm={() => downloadText(`${slug}.yaml`, documentToYaml(data?.bundle), 'application/yaml')}
      onClose={onClose}
    >
      {!data && (error ? <ErrorState error={error} onRetry={() => refetch()} /> : <LoadingState />)}
      {held && (
        <Notice title="In the file">
          <code className="text-ink">{held.join(', ')}</code>
        </Notice>
      )}
      {data && data.needs.length > 0 && (
        <Notice tone="warn" title="Only named in the file, and needed where it is imported">
          <NeededList namesOf={({ kind }) => data.needs.filter((one) => one.kind === kind).map(({ name }) => name)} />
        </Notice>
      )}
      {data && data.staying.length > 0 && (
        <Notice tone="warn" title="Not in the file">
          <DependentList dependents={data.staying} />
        </Notice>
      )}
    </ConfirmDialog>
  )
}
