import { ENTRY, EXIT, errorsOf, isEqual, presentPath, readDocument, type UsedName } from '@skein/flow'
import type { NodeDiff } from '@skein/flow/refactor'
import { problemInWords } from '@skein/flow/wording'
import { useMutation, useQuery } from '@tanstack/react-query'
import { refreshAfter, withoutRefresh } from '../../api/refresh.ts'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { DependentList } from '../../shared/agents/dependents.tsx'
import { LeftBehind, toastDeployed } from '../../shared/agents/left-behind.tsx'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { Badge, Button, Dialog, messageOf, Notice, plural, QueryState, toast } from '../../ui/index.ts'
import { flush, pullDraft, useSlug, withOperationsOf } from '../draft/index.ts'
import { closeRefactoring, type FieldRename } from './open.ts'
import { recordRenameAcross, renameFieldHere } from './rename.ts'
import { documentsConcerned, type PlannedAgent, planRename, type SavedDraft } from './rename-plan.ts'

const editsOf = (agents: PlannedAgent[]) => agents.map(({ id, slug, draft, version }) => ({ id, slug, draft, version }))

async function prepare(slug: string, rename: FieldRename) {
  await flush()
  const [catalog, drafts, uses] = await Promise.all([
    client.agents.catalog.query(),
    client.agents.drafts.query(),
    client.agents.namesUsed.query({ slug }),
  ])
  const plan = planRename(
    await withOperationsOf(documentsConcerned(catalog, drafts, slug), catalog),
    drafts,
    slug,
    rename,
    uses.flatMap(({ names }) => names),
  )
  if (!plan.ok) return { refusal: plan.reason }
  const deployed = plan.agents.filter(({ deploys }) => deploys)
  const preview =
    deployed.length > 0 ? await client.agents.previewDeploy.query({ drafts: editsOf(deployed) }) : undefined
  const documentIn = (all: SavedDraft[]) => readDocument(all.find((one) => one.slug === slug)?.draft).document
  const [before, after] = [documentIn(drafts), documentIn(plan.agents)]
  const isRenamed = ({ part, path }: UsedName) =>
    !isEqual(presentPath(before, part, path), presentPath(after, part, path))
  const followers = uses.filter(({ names }) => names.some(isRenamed)).map(({ dependent }) => dependent)
  return { agents: plan.agents, deployed, followers, problems: preview?.problems }
}

/** The caller refreshes, once the editor has recorded the rename. */
async function applyRename(agents: PlannedAgent[], deployed: PlannedAgent[], note: string) {
  const draftsOnly = agents.filter((agent) => agent.changes.length > 0 && !deployed.includes(agent))
  const released =
    deployed.length > 0 ? await client.agents.deploy.mutate({ drafts: editsOf(deployed), note }, withoutRefresh) : null
  try {
    if (draftsOnly.length > 0) await client.agents.saveDrafts.mutate({ drafts: editsOf(draftsOnly) }, withoutRefresh)
  } catch (error) {
    if (deployed.length === 0) throw error
    const slugs = draftsOnly.map(({ slug }) => slug).join(', ')
    toast.error(`The rename is deployed, but the drafts of ${slugs} still use the old name. ${messageOf(error)}`)
  }
  await pullDraft()
  return released?.warnings
}

export function RenameDialog({ rename }: { rename: FieldRename }) {
  const { side, from, to } = rename
  const slug = useSlug()
  const plan = useQuery({
    queryKey: ['rename', slug, rename],
    queryFn: () => prepare(slug, rename),
    gcTime: 0,
    retry: false,
    // What is confirmed must be what was shown.
    refetchOnWindowFocus: false,
    structuralSharing: false,
  })
  const { agents = [], deployed = [], followers = [], problems = [], refusal } = plan.data ?? {}
  const errors = errorsOf(problems)
  const noun = side === 'step' || rename.within ? 'field' : side
  const action = useMutation({
    mutationFn: (together: PlannedAgent[]) =>
      applyRename(agents, together, `Rename the ${noun} ${from} of ${slug} to ${to}`),
    onSuccess(warnings, together) {
      toastDeployed(
        `Renamed ${from} to ${to}${together.length > 0 ? `, and deployed ${plural(together.length, 'agent')}` : ''}.`,
        warnings,
      )
      recordRenameAcross(rename)
      closeRefactoring()
      void refreshAfter('agents.deploy')
    },
    onError: () => plan.refetch(),
  })
  const waiting = (!plan.data || plan.isFetching || action.isPending) && 'One moment'
  const cannotDeploy = lacks('agents:deploy')

  function hereOnly() {
    renameFieldHere(rename)
    closeRefactoring()
  }

  const footer = (
    <>
      <Button onClick={closeRefactoring}>Cancel</Button>
      {refusal || plan.error ? (
        <Button onClick={hereOnly}>Rename here only</Button>
      ) : (
        <Button
          variant={deployed.length > 0 && !cannotDeploy ? 'secondary' : 'primary'}
          disabled={waiting}
          onClick={() => action.mutate([])}
        >
          Rename in drafts
        </Button>
      )}
      {deployed.length > 0 && (
        <Button
          variant={cannotDeploy ? 'secondary' : 'primary'}
          loading={action.isPending}
          disabled={cannotDeploy || waiting || (errors.length > 0 && 'The errors above would stop the deploy')}
          onClick={() => action.mutate(deployed)}
        >
          Rename and deploy {plural(deployed.length, 'agent')}
        </Button>
      )}
    </>
  )

  return (
    <Dialog
      title={`Rename the ${noun} ${from} to ${to}`}
      description="Other agents call this one. Their drafts are rewritten with it, and they deploy together or not at all."
      onClose={closeRefactoring}
      footer={footer}
    >
      <QueryState query={plan}>
        {() =>
          refusal ? (
            <Notice tone="bad" title="The callers cannot be rewritten">
              {refusal}
            </Notice>
          ) : (
            <ul aria-label="Agents" className="divide-y rounded-lg border">
              {agents.map((agent) => (
                <AgentRow key={agent.slug} agent={agent} isSelf={agent.slug === slug} />
              ))}
            </ul>
          )
        }
      </QueryState>
      {followers.length > 0 && (
        <Notice title="These follow the new name by themselves">
          <DependentList dependents={followers} />
        </Notice>
      )}
      <LeftBehind problems={problems} />
      {errors.length > 0 && (
        <Notice tone="bad" title="These cannot be deployed yet">
          {errors.map(problemInWords).join('\n')}
        </Notice>
      )}
      {action.error && (
        <Notice tone="bad" title="Nothing was changed">
          {messageOf(action.error)}
        </Notice>
      )}
    </Dialog>
  )
}

const NODE_NAMES = new Map([
  [ENTRY, 'Entry'],
  [EXIT, 'Exit'],
])
const listNodes = (changes: NodeDiff[]) =>
  changes.map(({ node }) => (node === null ? 'its settings' : (NODE_NAMES.get(node) ?? node))).join(', ')

function AgentRow({
  agent: { slug, changes, deploys, otherEdits, pins },
  isSelf,
}: {
  agent: PlannedAgent
  isSelf: boolean
}) {
  return (
    <li className="flex gap-2.5 px-3 py-2.5">
      <KindIcon kind="subagent" />
      <div className="wrap-anywhere flex min-w-0 grow flex-col gap-0.5">
        <p>
          <b className="font-medium">{slug}</b> {isSelf && <span className="text-soft">this agent</span>}
        </p>
        <p className="text-sm text-soft">
          {changes.length > 0 ? `Rewrites ${listNodes(changes)}.` : 'Its draft needs no change.'}
          {pins.length > 0 && ` Calls pinned to ${pins.map((pin) => `r${pin}`).join(', ')} keep the old name.`}
        </p>
        {otherEdits.length > 0 && (
          <Notice tone="warn" className="mt-1 text-sm">
            Deploying also releases other edits in its draft, to {listNodes(otherEdits)}.
          </Notice>
        )}
      </div>
      {(deploys || changes.length > 0) && (
        <Badge tone={deploys ? 'accent' : 'neutral'} className="self-start">
          {deploys ? 'deploys' : 'draft only'}
        </Badge>
      )}
    </li>
  )
}
