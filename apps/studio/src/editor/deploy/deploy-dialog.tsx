import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query'
import { useRouter } from '@tanstack/react-router'
import { useEffect, useState } from 'react'
import { beforeRefresh, refreshPage } from '../../api/refresh.ts'
import { client, trpc } from '../../api/trpc.ts'
import { reach } from '../../shared/agents/call-graph.ts'
import { toastDeployed } from '../../shared/agents/left-behind.tsx'
import { type AgentSummary, useAgents } from '../../shared/agents/queries.ts'
import { DeployChecks } from '../../shared/evaluations/deploy-checks.tsx'
import { useChecks } from '../../shared/evaluations/use-checks.ts'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { ShareInput, shareProblem } from '../../shared/revisions/share-input.tsx'
import { Button, Checkbox, Dialog, DialogError, Field, Input, Notice, QueryState, Switch } from '../../ui/index.ts'
import { getDraftOverrides } from '../draft/catalog.ts'
import { DeployCallers, DeployChanges, DeployProblems } from './deploy-preview.tsx'
import { useChangedSinceShown } from './use-changed-since-shown.ts'

/** The sub-agents and callers that have edits of their own. Those that the draft was checked against start ticked. */
function relatedDraftsOf(slug: string, agents: readonly AgentSummary[]) {
  const bySlug = new Map(agents.map((agent) => [agent.slug, agent]))
  const below = reach(slug, (each) => bySlug.get(each)?.calls ?? [])
  const above = reach(slug, (each) => bySlug.get(each)?.usedBy ?? [])
  return agents
    .filter((agent) => agent.changed && agent.slug !== slug && (below.has(agent.slug) || above.has(agent.slug)))
    .map((agent) => ({
      slug: agent.slug,
      hint: `${below.has(agent.slug) ? 'A sub-agent' : 'A caller'}, ${agent.deployed ? `edited since r${agent.deployed}` : 'never deployed'}`,
      ticked: below.has(agent.slug) && (agent.deployed === null || getDraftOverrides().includes(agent.slug)),
    }))
}

export function DeployDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  const router = useRouter()
  // A problem's link may lead to a step of this very page.
  useEffect(() => router.history.subscribe(({ action }) => action.type === 'PUSH' && onClose()), [router, onClose])
  const agents = useAgents().data ?? []
  const agent = agents.find((each) => each.slug === slug)
  const [related] = useState(() => relatedDraftsOf(slug, agents))
  const [together, setTogether] = useState(related.filter(({ ticked }) => ticked).map((each) => each.slug))
  const [note, setNote] = useState('')
  const [canary, setCanary] = useState(false)
  const [share, setShare] = useState('10')
  const whyNoCanary =
    canary &&
    together.length > 0 &&
    `A canary is of one agent alone. Untick ${together.join(', ')}, or turn off "As a canary" to give them all every run.`
  const slugs = [slug, ...together]

  // The size of the share changes no check.
  const request = { slugs, canaryPercent: canary && !whyNoCanary ? 1 : undefined }
  const preview = useQuery(
    trpc.agents.previewDeploy.queryOptions(request, { gcTime: 0, placeholderData: keepPreviousData }),
  )
  const gate = useChecks(request, preview.data?.ok === true)
  const { changed, accept } = useChangedSinceShown(preview.isPlaceholderData ? undefined : preview.data)
  const { versions, releases } = preview.data ?? {}
  const remarks = { note, override: gate.override, versions, releases }
  const deploy = useMutation({
    // The refusal has told of the change already.
    onError: () => refreshPage().then(accept),
    async mutationFn() {
      if (!canary) return client.agents.deploy.mutate({ slugs, ...remarks }, beforeRefresh(onClose))
      const started = await client.agents.startCanary.mutate(
        { slug, percent: Number(share), ...remarks },
        beforeRefresh(onClose),
      )
      return { agents: [started], warnings: started.warnings }
    },
    onSuccess({ agents: released, warnings }) {
      const names = released.map((each) => `${each.slug} r${each.revision}`).join(', ')
      toastDeployed(canary ? `${names} gets ${Number(share)}% of runs` : `Deployed ${names}`, warnings)
    },
  })

  const planned = preview.data?.agents ?? []
  const reason =
    whyNoCanary ||
    ((!preview.data || preview.isPlaceholderData) && 'The draft has not been checked yet') ||
    (changed.length > 0 && 'Look at what has changed first') ||
    (!preview.data?.ok && 'Mend the problems first') ||
    (planned.every((each) => each.revision === each.deployed?.revision) &&
      'Nothing has changed since the last deploy') ||
    gate.whyNot ||
    (canary && shareProblem(share))
  const subject = planned.length > 1 ? `${planned.length} agents` : planned[0] ? `r${planned[0].revision}` : ''
  const footer = (
    <>
      {(canary || Boolean(agent?.deployed)) && <Switch label="As a canary" checked={canary} onChange={setCanary} />}
      {canary && <ShareInput value={share} onChange={setShare} />}
      <Button className="ml-auto" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" variant="primary" disabled={reason} loading={deploy.isPending}>
        {canary ? 'Start canary' : 'Deploy'} {!whyNoCanary && subject}
      </Button>
    </>
  )
  const running = releases?.[slug]?.canary
  const staying = running?.revision !== planned[0]?.revision && running
  return (
    <Dialog
      size="lg"
      title={`Deploy ${agent?.name ?? slug}`}
      onClose={onClose}
      onSubmit={() => deploy.mutate()}
      footer={footer}
    >
      <Field label="Note" aside="optional">
        <Input
          placeholder="What changed, and why"
          maxLength={2000}
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
      </Field>
      {deploy.error && (
        <DialogError>
          <Refusal error={deploy.error} title="Nothing was deployed" />
        </DialogError>
      )}
      {changed.length > 0 && !deploy.isPending && (
        <DialogError>
          <Notice tone="warn" action={<Button onClick={accept}>I have looked</Button>}>
            Someone changed the draft or the release of {changed.join(', ')} while this was open. What is shown below
            has changed with it.
          </Notice>
        </DialogError>
      )}
      {preview.data && <DeployProblems preview={preview.data} />}
      {staying && (
        <Notice tone="warn">
          {canary
            ? `This replaces the canary r${staying.revision}.`
            : `The canary r${staying.revision} keeps its ${staying.percent}% of runs until it is withdrawn.`}
        </Notice>
      )}
      {related.length > 0 && (
        <fieldset className="grid grid-cols-2 gap-2">
          <legend className="mb-1.5 font-medium">Deploy together, or not at all</legend>
          {related.map((other) => (
            <Checkbox
              key={other.slug}
              label={other.slug}
              hint={other.hint}
              checked={together.includes(other.slug)}
              onChange={(on) =>
                setTogether(on ? [...together, other.slug] : together.filter((each) => each !== other.slug))
              }
            />
          ))}
        </fieldset>
      )}
      {whyNoCanary && <Notice tone="warn">{whyNoCanary}</Notice>}
      <DeployChecks state={gate} />
      <QueryState query={preview}>
        {(data) => (
          <>
            <DeployCallers preview={data} />
            {data.agents.map((each) => (
              <DeployChanges key={each.slug} agent={each} named={data.agents.length > 1} />
            ))}
          </>
        )}
      </QueryState>
    </Dialog>
  )
}
