import { isEqual } from '@skein/flow'
import { useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { refreshPage } from '../../api/refresh.ts'
import { lacks } from '../../api/rights.ts'
import { client, trpc } from '../../api/trpc.ts'
import { FIGURE_COLUMNS, percentOf, type RevisionFigures } from '../../shared/revisions/revision-figures.tsx'
import { ShareInput, shareProblem } from '../../shared/revisions/share-input.tsx'
import {
  Badge,
  Button,
  type Column,
  Notice,
  PageSection,
  QueryState,
  RelativeTime,
  Table,
  toastError,
} from '../../ui/index.ts'
import type { ReleaseActions } from './use-release.tsx'
import type { Revision } from './versions.ts'

const REFRESH_MS = 5000

type Row = { revision: number; role: 'deployed' | 'canary'; percent: number; figures: RevisionFigures | undefined }

const COLUMNS: Column<Row>[] = [
  {
    header: 'Revision',
    cell: ({ revision, role }) => (
      <Badge tone={role === 'canary' ? 'warn' : 'ok'}>
        r{revision} {role}
      </Badge>
    ),
  },
  { header: 'Share', align: 'right', cell: ({ percent }) => percentOf(percent, 100) },
  ...FIGURE_COLUMNS,
]

type Props = { slug: string; deployed: number; canary: Revision; percent: number; release: ReleaseActions }

/** The page's own copy of the release holds still, or Promote could become another revision's under the pointer. */
function useHasReleaseChanged(slug: string, seen: ReleaseActions['releases']): boolean {
  const { data } = useQuery({
    queryKey: ['release has changed', seen],
    async queryFn() {
      const { id, deployed, canary } = await client.agents.get.query({ slug })
      return !isEqual({ [slug]: { id, deployed, canary } }, seen)
    },
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  })
  return data === true
}

export function Canary({ slug, deployed, canary: { revision, createdAt }, percent, release }: Props) {
  const [typed, setTyped] = useState<string>()
  const share = typed ?? String(percent)
  const filter = { agent: slug, from: Date.parse(createdAt), reruns: false }
  const stats = useQuery(trpc.stats.byRevision.queryOptions(filter, { refetchInterval: REFRESH_MS }))
  const hasChanged = useHasReleaseChanged(slug, release.releases)
  const resize = useMutation({
    mutationFn: (to: number) => client.agents.setCanaryShare.mutate({ slug, percent: to, releases: release.releases }),
    onSuccess: () => setTyped(undefined),
    onError: toastError,
  })

  const actions = (
    <>
      <form
        className="mr-2 flex gap-2"
        onSubmit={(event) => {
          event.preventDefault()
          if (Number(share) !== percent) resize.mutate(Number(share))
        }}
      >
        <ShareInput value={share} onChange={setTyped} />
        {Number(share) !== percent && (
          <Button type="submit" disabled={lacks('agents:deploy') || shareProblem(share)} loading={resize.isPending}>
            Apply
          </Button>
        )}
      </form>
      <Button
        disabled={lacks('agents:deploy')}
        loading={resize.isPending && resize.variables === 0}
        onClick={() => resize.mutate(0)}
      >
        Withdraw
      </Button>
      <Button
        variant="primary"
        disabled={lacks('agents:deploy')}
        loading={release.deploying === revision}
        onClick={() => release.deploy(revision)}
      >
        Promote r{revision}
      </Button>
    </>
  )
  const rows = [
    { revision: deployed, role: 'deployed', percent: 100 - percent },
    { revision, role: 'canary', percent },
  ] as const
  return (
    <PageSection
      title="Canary"
      description={
        <>
          Runs since it began, <RelativeTime at={createdAt} />, without test runs and re-runs
        </>
      }
      actions={actions}
    >
      <QueryState query={stats}>
        {(all) => (
          <Table
            label="Canary figures"
            rows={rows.map((row) => ({ ...row, figures: all.find((each) => each.revision === row.revision) }))}
            rowKey={({ role }) => role}
            columns={COLUMNS}
          />
        )}
      </QueryState>
      {hasChanged && !resize.isPending && !release.deploying && (
        <Notice tone="warn" action={<Button onClick={refreshPage}>Show what is live</Button>}>
          The release has changed since this page loaded, so these shares are out of date.
        </Notice>
      )}
    </PageSection>
  )
}
