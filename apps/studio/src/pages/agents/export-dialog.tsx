import { bundleToYaml } from '@skein/flow'
import { type Bundle, type Item, PARTS, type PartName } from '@skein/server/bundle'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client } from '../../api/trpc.ts'
import { flush } from '../../editor/draft/saving.ts'
import { DependentList } from '../../shared/agents/dependents.tsx'
import { Checkbox, ConfirmDialog, downloadText, ErrorState, LoadingState, Notice, plural } from '../../ui/index.ts'
import { ItemRow, LeftOutLines, titleOf } from './bundle-items.tsx'
import { NeededList } from './needed-list.tsx'

const LABELS: Record<PartName, string> = {
  triggers: 'Triggers',
  datasets: 'Datasets',
  gates: 'Gates',
  connections: 'Connections',
}

function partsIn({
  triggers = [],
  datasets = [],
  gates = [],
  connections = [],
}: Bundle): (Item & { summary: string })[] {
  return [
    ...triggers.map(({ agent, name, kind }) => ({ kind: 'trigger' as const, agent, name, summary: kind })),
    ...datasets.map(({ agent, name, cases }) => ({
      kind: 'dataset' as const,
      agent,
      name,
      summary: plural(cases.length, 'case'),
    })),
    ...gates.map(({ agent, dataset }) => ({ kind: 'gate' as const, name: agent, summary: `on ${dataset}` })),
    ...connections.map(({ name, kind, description }) => ({
      kind: 'connection' as const,
      name,
      summary: description ? plural(description.operations.length, 'operation') : kind,
    })),
  ]
}

/** Says what the file holds and what it does not, before it is downloaded. */
export function ExportDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  const [parts, setParts] = useState<PartName[]>([...PARTS])
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['export', slug, parts],
    placeholderData: keepPreviousData,
    gcTime: 0,
    queryFn: () => flush().then(() => client.agents.previewExport.query({ slug, parts })),
  })
  const held = data && [...data.slugs, ...data.pins.map(({ agent, revision }) => `${agent} r${revision} (pinned)`)]
  const carried = data ? partsIn(data.bundle) : []
  const leftOut = data?.bundle.leftOut ?? []
  return (
    <ConfirmDialog
      size="md"
      title={`Export ${slug}`}
      description="One YAML file with the draft and every agent that it calls. It holds no secret, and no variable's value."
      confirmLabel="Download"
      disabled={(!data || isPlaceholderData) && 'Looking for what it holds'}
      onConfirm={() => data && downloadText(`${slug}.yaml`, bundleToYaml(data.bundle), 'application/yaml')}
      onClose={onClose}
    >
      <fieldset aria-label="With their" className="flex flex-wrap gap-x-5 gap-y-2">
        {PARTS.map((part) => (
          <Checkbox
            key={part}
            label={LABELS[part]}
            checked={parts.includes(part)}
            onChange={(isOn) => setParts(PARTS.filter((one) => (one === part ? isOn : parts.includes(one))))}
          />
        ))}
      </fieldset>
      {!data && (error ? <ErrorState error={error} onRetry={() => refetch()} /> : <LoadingState />)}
      {held && (
        <Notice title="In the file">
          <code className="text-ink">{held.join(', ')}</code>
        </Notice>
      )}
      {carried.length > 0 && (
        <ul aria-label="What comes with them" className="divide-y rounded-lg border">
          {carried.map((item) => (
            <ItemRow key={titleOf(item)} item={item}>
              <span className="shrink-0 text-soft">{item.summary}</span>
            </ItemRow>
          ))}
        </ul>
      )}
      {data && data.needs.length > 0 && (
        <Notice tone="warn" title="Only named in the file, and needed where it is imported">
          <NeededList namesOf={({ kind }) => data.needs.filter((one) => one.kind === kind).map(({ name }) => name)} />
        </Notice>
      )}
      {data && data.staying.length + leftOut.length > 0 && (
        <Notice tone="warn" title="Not in the file">
          <LeftOutLines items={leftOut} />
          {data.staying.length > 0 && <DependentList dependents={data.staying} />}
        </Notice>
      )}
    </ConfirmDialog>
  )
}
